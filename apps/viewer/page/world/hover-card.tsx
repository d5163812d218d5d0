import { useLayoutEffect, useState } from "preact/hooks";

import { useLoad } from "../hooks";
import { ask } from "../server";
import { capitalised, inWords } from "../words";
import { mobKeys, mobName, type WorldContext } from "./context";
import { above, byAxis, cellOf, cellText, type Point } from "./geometry";
import type { Hit } from "./scene/faces";
import type { Pointed, Stage } from "./scene/stage";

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

/** The side of the block that is pointed at. It is not in the 3D picture, which would have to be drawn again. */
function SideOutline({ hit: { cell, point, normal }, stage }: { hit: Hit; stage: Stage }) {
  const facing = normal.findIndex((step) => step !== 0);
  const corners = [0, 1, 3, 2].map((corner) =>
    byAxis((axis) => (axis === facing ? point[axis] : cell[axis] + Number((corner & ((axis - facing + 3) % 3)) !== 0))),
  );
  return (
    <svg class="pointed" aria-hidden="true">
      <polygon points={corners.map((corner) => stage.project(corner)).join(" ")} />
    </svg>
  );
}

/** What is under the pointer, and what it is to the chosen mob. */
export function HoverCard({ world }: { world: WorldContext }) {
  const [{ block, figure }, setPointed] = useState<Pointed>({});
  useLayoutEffect(() => {
    world.stage.listeners.onHover = (pointed) => {
      world.stage.canvas.style.cursor = pointed.figure?.onClick ? "pointer" : "";
      setPointed(pointed);
    };
  }, []);
  const cell = figure ? undefined : block?.cell;
  const { value } = useLoad([cell, world.edits, world.question], cell && ((signal) => describe(world, cell, signal)));
  if (figure) {
    return (
      <div class="hover card" role="tooltip">
        <strong>{capitalised(figure.label)}</strong> at {cellText(cellOf(figure.at))}
      </div>
    );
  }
  return (
    <>
      {block && <SideOutline hit={block} stage={world.stage} />}
      {value && (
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
      )}
    </>
  );
}
