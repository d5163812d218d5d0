import type { ComponentChildren } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import type { History } from "../hooks";

interface Labelled<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

export interface Choice<Value> {
  value: Value;
  label: string;
  hint?: string;
}

interface Choosing<Value> extends Labelled<Value> {
  choices: readonly Choice<Value>[];
}

export function Select<Value extends string | number>({ label, value, choices, onChange }: Choosing<Value>) {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        aria-label={label}
        value={value}
        onChange={({ currentTarget }) => onChange(choices[currentTarget.selectedIndex]?.value ?? value)}
      >
        {choices.map((choice) => (
          <option key={choice.value} value={choice.value}>
            {choice.label}
          </option>
        ))}
      </select>
    </label>
  );
}

/** Buttons of which one is pressed. */
export function Switch<Value extends string>(props: Choosing<Value> & { look: "tabs" | "segments" | "chips" }) {
  return (
    <div class={props.look} role="group" aria-label={props.label}>
      {props.choices.map(({ value, label, hint }) => (
        <button key={value} title={hint} aria-pressed={value === props.value} onClick={() => props.onChange(value)}>
          {label}
        </button>
      ))}
    </div>
  );
}

/** It reports its text on Enter, or on losing the focus. */
export function TextField({
  label,
  value,
  onChange,
  ...rest
}: Labelled<string> & { placeholder?: string; list?: string }) {
  const [typed, setTyped] = useState(value);
  useLayoutEffect(() => setTyped(value), [value]);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...rest}
        type="text"
        spellcheck={false}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onChange={({ currentTarget }) => onChange(currentTarget.value.trim())}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && onChange(currentTarget.value.trim())}
      />
    </label>
  );
}

export function Check({ label, value, onChange }: Labelled<boolean>) {
  return (
    <label class="check">
      <input type="checkbox" checked={value} onChange={({ currentTarget }) => onChange(currentTarget.checked)} />
      {label}
    </label>
  );
}

export function UndoButtons({ undo, redo }: Pick<History<unknown>, "undo" | "redo">) {
  return (
    <div class="segments">
      <button title="Ctrl-Z" disabled={!undo} onClick={undo}>
        Undo
      </button>
      <button title="Ctrl-Shift-Z" disabled={!redo} onClick={redo}>
        Redo
      </button>
    </div>
  );
}

export function ErrorNote({ error }: { error: string | undefined }) {
  return error === undefined ? null : (
    <p class="error" role="alert">
      {error}
    </p>
  );
}

export function Fold({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <details>
      <summary>{title}</summary>
      <div class="stack">{children}</div>
    </details>
  );
}

/** Sentences that few need, folded away. */
export function FinePrint({ title, sentences = [] }: { title: string; sentences?: readonly string[] }) {
  return sentences.length === 0 ? null : (
    <Fold title={title}>
      {sentences.map((sentence) => (
        <p key={sentence} class="faint">
          {sentence}
        </p>
      ))}
    </Fold>
  );
}
