import { ask, type Keys } from "../../server";
import type { LegendEntry, Pattern } from "../../ui/legend";
import type { WorldContext } from "../context";
import type { Finding } from "../findings";
import { above, type CellBox, type Point, windowIn } from "../geometry";
import type { Mark } from "../scene/marks";

export interface Drawn {
  title: string;
  findings?: Finding[];
  assumptions?: string[];
  /** Each mark with its entry in the legend, if it has one. */
  layers: (readonly [Mark, LegendEntry?])[];
}

export interface Overlay {
  label: string;
  about: string;
  /** What it reads of the question. */
  needs?: "mob" | "start";
  /** The operation and its keys; the command that gives the same answer; and how the answer is shown. */
  plan: (world: WorldContext) => Plan;
}

export interface Plan {
  request: unknown;
  command: string;
  load: (signal: AbortSignal) => Promise<Drawn>;
}

export function planned(op: string, keys: Keys, command: string, draw: (answer: never) => Drawn): Plan {
  return { request: [op, keys], command, load: async (signal) => draw(await ask<never>(op, keys, signal)) };
}

/** All of a build of usual size; else the part around the camera. */
export function nearCamera({ area, centre }: WorldContext): CellBox {
  return windowIn({ from: area.from, to: above(area.to) }, centre, [160, 128, 160]);
}

type Layer = Drawn["layers"][number];

export function tileLayer(label: string, cells: readonly Point[], colour: string, pattern: Pattern = "plain"): Layer[] {
  return cells.length === 0
    ? []
    : [
        [
          { kind: "tiles", cells, colour, pattern },
          { label, colour, shape: pattern },
        ],
      ];
}

export function boxLayer(label: string, boxes: readonly CellBox[], colour: string): Layer[] {
  return boxes.length === 0
    ? []
    : [
        [
          { kind: "boxes", boxes, colour },
          { label, colour, shape: "box" },
        ],
      ];
}

export function lineLayer(label: string, lines: readonly Point[][], colour: string, isDashed = false): Layer[] {
  const mark: Mark = { kind: "lines", lines, colour, isDashed, width: 3 };
  return lines.length === 0 ? [] : [[mark, { label, colour, shape: isDashed ? "dashes" : "line" }]];
}
