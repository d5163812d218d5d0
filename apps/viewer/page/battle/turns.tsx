// Moves and units in words.
import { useState } from "preact/hooks";
import { Select } from "../ui/controls";
import { capitalised, inWords } from "../words";
import { type Board, isSame, type Move, type Order, type Spot, type Turn, type Unit } from "./answers";

export function moveInWords({ to, target, stratagem }: Move, from: Spot | undefined): string {
  const going = isSame(from, to) ? "stays" : `moves to ${to.join()}`;
  if (stratagem) {
    return `${going} and uses ${inWords(stratagem)}${target ? ` on ${target}` : ""}`;
  }
  return target ? `${going} and attacks ${target}` : going;
}

/** As `--order` takes it. */
export function orderText({ unit, to, target, stratagem }: Order): string {
  return [`${unit}=${to.join()}`, stratagem ?? (target && "attack"), target].filter(Boolean).join(" ");
}

function effectsInWords({ effects }: Turn): string {
  const told = effects.filter(({ troops, left }) => troops !== 0 || left);
  const change = (troops: number) => `${troops < 0 ? "loses" : "gains"} ${Math.abs(troops)}`;
  return told.map(({ unit, troops, left }) => `${unit} ${change(troops)}${left ? " and is routed" : ""}`).join("; ");
}

export function TurnList({ turns, onChoose }: { turns: readonly Turn[]; onChoose: (id: string) => void }) {
  return (
    <ol class="findings">
      {turns.map((turn) => (
        <li key={turn.unit}>
          <button class="link" onClick={() => onChoose(turn.unit)}>
            {turn.unit}
          </button>{" "}
          {moveInWords(turn, turn.path[0])}. <span class="faint">{effectsInWords(turn)}</span>
        </li>
      ))}
    </ol>
  );
}

/** The sum that won, and those of the runners-up. */
export function Reasons({ turn }: { turn: Turn }) {
  const parts = ["coordinate", "terrain", "action", "stay"] as const;
  const other = turn.other_rules;
  return (
    <>
      <p>It {moveInWords(turn, turn.path[0])}.</p>
      {turn.parts && (
        <table aria-label="The sums behind its choice">
          <thead>
            <tr>
              {["cell", ...parts, "sum"].map((heading) => (
                <th key={heading}>{heading}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {[turn, ...(turn.runners_up ?? [])].map((move) => (
              <tr key={move.to.join()} class={move === turn ? "winner" : ""}>
                {[move.to.join(), ...parts.map((part) => move.parts?.[part]), move.value].map((entry, column) => (
                  <td key={column}>{entry}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {other && (
        <p class="faint">
          By the {other.rules} rules it {moveInWords(other, turn.path[0])}.
        </p>
      )}
    </>
  );
}

interface OrderProps {
  unit: Unit;
  board: Board;
  onOrder: (action: Pick<Order, "target" | "stratagem">) => void;
}

/** For what a drag cannot say: a stratagem, and its target. */
export function StratagemForm({ unit, board, onOrder }: OrderProps) {
  const [stratagem, setStratagem] = useState(unit.stratagems[0] ?? "");
  const [target, setTarget] = useState("");
  const targets = board.units.filter(({ at }) => at).map(({ id }) => ({ value: id, label: id }));
  return (
    <div class="row order">
      <Select
        label="Stratagem"
        value={stratagem}
        choices={unit.stratagems.map((value) => ({ value, label: capitalised(inWords(value)) }))}
        onChange={setStratagem}
      />
      <Select label="On" value={target} choices={[{ value: "", label: "—" }, ...targets]} onChange={setTarget} />
      <button onClick={() => onOrder({ stratagem, target: target || undefined })}>Use</button>
    </div>
  );
}
