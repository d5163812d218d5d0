// Which part of the world is loaded, and who stands in it.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { useAnswer } from "../hooks";
import type { WorldSubject } from "../subject";
import type { BlockEdit, FileMob } from "./answers";
import { keysWith } from "./context";
import { byAxis, type CellBox, cellOf, middleOf, plus, type Point, windowIn } from "./geometry";
import type { Stage } from "./scene/stage";
import { type TerrainState, tileSide, withEdits } from "./scene/terrain";

/** Blocks across what is loaded at once. A schematic may be mostly air; a world never is. */
const spans = { schematic: 12 * tileSide, world: 6 * tileSide };
/** Of a world's depths, only this many layers are drawn below the sea, the ground or the cut. */
const shownDepth = 32;
const seaLevel = 62;

const rounded = (value: number, step: number) => Math.round(value / step) * step;

export function useScenery(stage: Stage, subject: WorldSubject, edits: readonly BlockEdit[]) {
  const { look_at: home, has_roof: hasRoof } = subject.outline;
  const ownBounds: CellBox = subject.outline.bounds ?? { from: [0, 0, 0], to: [0, 0, 0] };
  const span = home ? spans.world : spans.schematic;
  const first = home ?? cellOf(middleOf(ownBounds));
  const snapped = (point: Point) => byAxis((axis) => rounded(point[axis], axis === 1 ? 16 : tileSide));
  const [centre, setCentre] = useState(snapped(first));
  const [cut, setCut] = useState(home && hasRoof ? home[1] + 2 : Infinity);
  const [changes, showChanges] = useState<readonly BlockEdit[]>([]);
  const [terrain, setTerrain] = useState<TerrainState>({ isLoading: true, top: -Infinity });

  const bounds = withEdits(ownBounds, [...edits, ...changes]);
  const column = windowIn(bounds, centre, [span, Infinity, span]);
  const floor = home
    ? Math.max(bounds.from[1], rounded(Math.min(cut, home[1], seaLevel) - shownDepth, 16))
    : bounds.from[1];
  const area: CellBox = { from: [column.from[0], floor, column.from[2]], to: column.to };
  const isPartial = column.from.join() !== bounds.from.join() || column.to.join() !== bounds.to.join();

  useLayoutEffect(() => {
    stage.listeners.onTerrain = setTerrain;
    stage.terrain.show({ keysWith: (some) => keysWith(subject, some), edits: [...edits, ...changes], area, cut });
  }, [JSON.stringify([area, edits, changes]), cut]);

  const within = isPartial ? column : undefined;
  const stored = useAnswer<{ mobs: FileMob[] }>("file_mobs", { ...subject.keys, within }).value;
  return {
    area,
    isPartial,
    centre,
    terrain,
    showChanges,
    fileMobs: useMemo(() => stored?.mobs ?? [], [stored]),
    cutting: { lowest: bounds.from[1], highest: Math.max(terrain.top, bounds.from[1]), cut, onChange: setCut },
    follow: (target: Point) => setCentre((old) => (old.join() === snapped(target).join() ? old : snapped(target))),
    reset: () => {
      const around = { from: plus(first, [-36, -4, -36]), to: plus(first, [36, 4, 36]) };
      stage.fit(home ? around : windowIn(ownBounds, first, [span, Infinity, span]));
    },
  };
}
