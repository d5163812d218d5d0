import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { colours } from "../colours";
import { useLoad } from "../hooks";
import { ask } from "../server";
import { capitalised, inWords } from "../words";
import { mobKeys, mobName, useMarks, type WorldContext } from "./context";
import { above, boxOf, cellText, type Point } from "./geometry";
import type { Mark } from "./scene/marks";

export const costInWords = (cost: number) => (cost < 0 ? "will not enter" : `cost ${cost}`);

async function describe({ keys, question }: WorldContext, cell: Point, signal: AbortSignal) {
  const at = [cell, above(cell)];
  const mob = mobKeys({ ...question, from: question.from || cellText(above(cell)) });
  const [{ states }, nodes] = await Promise.all([
    ask<{ states: string[] }>("blocks", { ...keys, at }, signal),
    // A start that is mistyped has its error in the panel.
    ask<{ types: string[]; costs: number[] }>("node_types", { ...keys, ...mob, at }, signal).catch(() => undefined),
  ]);
  const [name = "", properties = ""] = (states[0] ?? "").split(/[[\]]/);
  const types = nodes?.types.map((type, index) => `${inWords(type)}, ${costInWords(nodes.costs[index] ?? 0)}`);
  return { cell, name, properties: properties.replaceAll(",", ", "), types };
}

/** What is under the pointer, and what it is to the chosen mob. */
export function HoverCard({ world }: { world: WorldContext }) {
  const [{ cell, creature }, setPointed] = useState<{ cell?: Point; creature?: string }>({});
  useLayoutEffect(() => {
    world.stage.listeners.onHover = ({ block, figure }) => {
      world.stage.canvas.style.cursor = figure?.onClick ? "pointer" : "";
      setPointed(figure ? { creature: figure.label } : { cell: block?.cell });
    };
  }, []);
  const { value } = useLoad([cell, world.edits, world.question], cell && ((signal) => describe(world, cell, signal)));
  const outline = useMemo<Mark[] | undefined>(
    () => cell && [{ kind: "boxes", boxes: [boxOf(cell)], colour: colours.ink, isHollow: true }],
    [cell?.join()],
  );
  useMarks(world.stage, outline);

  if (creature !== undefined) {
    return (
      <div class="hover card" role="tooltip">
        <strong>{capitalised(creature)}</strong>
      </div>
    );
  }
  return value ? (
    <div class="hover card" role="tooltip">
      <div>
        <strong>{capitalised(inWords(value.name))}</strong> at {cellText(value.cell)}
      </div>
      {value.properties && <div class="faint">{value.properties}</div>}
      {value.types && (
        <dl>
          <dt class="wide">To the {mobName(world.question)}</dt>
          <dt>in it</dt>
          <dd>{value.types[0]}</dd>
          <dt>on it</dt>
          <dd>{value.types[1]}</dd>
        </dl>
      )}
    </div>
  ) : null;
}
