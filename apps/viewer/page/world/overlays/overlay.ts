import { colours } from "../../colours";
import { ask, type Keys } from "../../server";
import type { LegendEntry, Pattern } from "../../ui/legend";
import type { WorldContext } from "../context";
import type { Finding } from "../findings";
import { above, type CellBox, type Point, windowIn } from "../geometry";
import type { Mark } from "../scene/marks";

/** A mark, with its entry in the legend if it has one. */
export type Layer = readonly [Mark, LegendEntry?];

export interface Drawn {
  title: string;
  findings?: Finding[];
  assumptions?: string[];
  layers: Layer[];
}

export interface Overlay {
  label: string;
  about: string;
  /** What it reads of the question: the mob, also its start, or the mob only if the user adds it to the file's. */
  needs?: "mob" | "start" | "extra";
  hasGoal?: boolean;
  plan: (world: WorldContext, addsMob: boolean) => Plan;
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

export function tileLayer(label: string, cells: readonly Point[], colour: string, pattern: Pattern = "plain"): Layer[] {
  const mark: Mark = { kind: "tiles", cells, colour, pattern, opacity: colour === colours.white ? 0.5 : 0.88 };
  return cells.length === 0 ? [] : [[mark, { label, colour, shape: pattern }]];
}

export function boxLayer(label: string, boxes: readonly CellBox[], colour: string): Layer[] {
  const mark: Mark = { kind: "boxes", boxes, colour };
  return boxes.length === 0 ? [] : [[mark, { label, colour, shape: "box" }]];
}

export function lineLayer(label: string, lines: readonly Point[][], colour: string, isDashed = false): Layer[] {
  const mark: Mark = { kind: "lines", lines, colour, isDashed, width: 3 };
  return lines.length === 0 ? [] : [[mark, { label, colour, shape: isDashed ? "dashes" : "line" }]];
}

export const pinLayer = (label: string, at: Point, colour: string): Layer => [{ kind: "pin", at, label, colour }];
