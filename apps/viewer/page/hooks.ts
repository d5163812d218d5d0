import { useLayoutEffect, useState } from "preact/hooks";
import { ask, type Keys, sentenceOf } from "./server";

export interface Loaded<Value> {
  /** The last one stays while the next is awaited, so that nothing flickers. */
  value?: Value;
  error?: string;
  isPending: boolean;
}

/** Loads again whenever the JSON of `inputs` changes, and gives up a load that is no longer wanted. */
export function useLoad<Value>(
  inputs: unknown,
  load: ((signal: AbortSignal) => Promise<Value>) | undefined,
): Loaded<Value> {
  const key = load && JSON.stringify(inputs);
  const [settled, settle] = useState<{ key?: string; value?: Value; error?: string }>({});
  useLayoutEffect(() => {
    const control = new AbortController();
    const keep = (outcome: { value?: Value; error?: string }) => {
      if (!control.signal.aborted) {
        settle({ key, ...outcome });
      }
    };
    (load?.(control.signal) ?? Promise.resolve(undefined)).then(
      (value) => keep({ value }),
      (error: unknown) => keep({ error: sentenceOf(error) }),
    );
    return () => control.abort();
  }, [key]);
  return load ? { ...settled, isPending: settled.key !== key } : { isPending: false };
}

export function useAnswer<Answer>(op: string, keys: Keys | undefined): Loaded<Answer> {
  return useLoad([op, keys], keys && ((signal) => ask<Answer>(op, keys, signal)));
}

/** A keyboard shortcut that leaves typing alone. */
export function useShortcuts(onKey: (event: KeyboardEvent) => void): void {
  useLayoutEffect(() => {
    const listen = (event: KeyboardEvent) => {
      const isTyping = event.target instanceof Element && event.target.matches("select, input[type=text]");
      if (!isTyping) {
        onKey(event);
      }
    };
    addEventListener("keydown", listen);
    return () => removeEventListener("keydown", listen);
  });
}

export interface History<State> {
  now: State;
  set: (state: State) => void;
  /** Each is absent when there is nothing to do. */
  undo?: () => void;
  redo?: () => void;
}

/** State with undo and redo, also by Ctrl-Z, Ctrl-Shift-Z and Ctrl-Y. */
export function useHistory<State>(first: State): History<State> {
  const [{ states, index }, update] = useState({ states: [first], index: 0 });
  const stepTo = (other: number) => (other in states ? () => update({ states, index: other }) : undefined);
  const history = {
    now: states[index] ?? first,
    set: (state: State) => update({ states: [...states.slice(0, index + 1), state], index: index + 1 }),
    undo: stepTo(index - 1),
    redo: stepTo(index + 1),
  };
  useShortcuts((event) => {
    const letter = event.ctrlKey || event.metaKey ? event.key.toLowerCase() : "";
    if (letter === "z" || letter === "y") {
      event.preventDefault();
      (letter === "y" || event.shiftKey ? history.redo : history.undo)?.();
    }
  });
  return history;
}
