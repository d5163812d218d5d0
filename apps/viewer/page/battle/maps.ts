// The maps that can be laid over the board.
import type { Grid, Round, Side, Spot } from "./answers";

export interface MapCell {
  at: Spot;
  /** Without one, the cell shows the initials of its note. */
  value?: number;
  note?: string;
}

interface BoardMap {
  label: string;
  about: string;
  sides: readonly Side[];
  /** The key that asks for it, with a unit's id. */
  key: string;
  cells: (round: Round) => MapCell[];
}

function cellsOf(grid: Grid | undefined, least: number) {
  const all = (grid ?? []).flatMap((row, y) => row.map((value, x) => ({ at: [x, y] as const, value })));
  return all.filter(({ value }) => value >= least);
}

const driven: Side[] = ["ally", "enemy"];

export const boardMaps = {
  threats: {
    label: "Threats",
    about: "troops that it could lose on each cell, if every enemy in range struck",
    sides: ["player", "ally"],
    key: "threats",
    cells: ({ threats = [] }) =>
      threats
        .filter(({ hits }) => hits.length > 0)
        .map(({ at, damage, hits }) => ({
          at,
          value: damage,
          note: hits.map((hit) => `${hit.unit} ${hit.damage}`).join(", "),
        })),
  },
  what_if: {
    label: "What if",
    about: "troops that your side loses this round, for each cell that it can move to",
    sides: ["player"],
    key: "what_if",
    cells: ({ what_if = [] }) =>
      what_if.map(({ to, side_loss, enemy_loss }) => ({
        at: to,
        value: side_loss,
        note: `the enemy loses ${enemy_loss}`,
      })),
  },
  value: {
    label: "Value",
    about: "the sum for each cell where it could stop; it takes the highest",
    sides: driven,
    key: "unit",
    cells: ({ maps }) => cellsOf(maps?.value_map, 0),
  },
  coordinate: {
    label: "Coordinate",
    about: "the pull of each cell, which is the first part of the sum",
    sides: driven,
    key: "unit",
    cells: ({ maps }) => cellsOf(maps?.coordinate_map, 1),
  },
  forward: {
    label: "Forward",
    about: "the cost of moving to each cell",
    sides: ["player", ...driven],
    key: "unit",
    cells: ({ maps }) => cellsOf(maps?.forward_map, 0),
  },
  reverse: {
    label: "Reverse",
    about: "the cost from each cell to its goal, if it is heading for one",
    sides: driven,
    key: "unit",
    cells: ({ maps }) => cellsOf(maps?.reverse_map, 0),
  },
  strike: {
    label: "Strike",
    about: "the cells from which it could strike, and whom",
    sides: ["player", ...driven],
    key: "unit",
    cells: ({ maps, board }) =>
      cellsOf(maps?.strike_map, 0).map(({ at, value }) => ({ at, note: board.units[value]?.id })),
  },
} satisfies Record<string, BoardMap>;

export type MapName = keyof typeof boardMaps;

export function mapsFor(side: Side): MapName[] {
  const all: [string, BoardMap][] = Object.entries(boardMaps);
  return all.filter(([, map]) => map.sides.includes(side)).map(([name]) => name as MapName);
}
