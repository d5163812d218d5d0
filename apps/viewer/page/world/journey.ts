// The answers about one mob's way to its goal, and how they are told and drawn.
import { colours } from "../colours";
import { ask, type Keys } from "../server";
import type { LegendEntry } from "../ui/legend";
import { counted, ticksASecond } from "../words";
import type { BlockEdit, TimedChange } from "./answers";
import { above, baseOf, boxOf, cellOf, cellText, type Point } from "./geometry";
import type { Mark } from "./scene/marks";

interface PathAnswer {
  from: Point;
  to: Point[];
  reached?: boolean;
  target?: Point;
  nodes?: Point[];

  searched: Point[];
  notes?: string[];
}

interface Reason {
  message: string;
  blocks: { at: Point }[];
}

export interface Why extends Reason {
  fix?: { edits: BlockEdit[]; message: string };
  /** A way that it would take if it planned farther. */
  way?: Point[];
  snag?: unknown;
  detour?: Reason;
}

interface WalkAnswer {
  ending: string;
  ticks: number;
  from: Point;
  end: Point;
  positions: Point[];
  events: { tick: number; event: string; at: Point }[];
}

export interface Walk extends WalkAnswer {
  /** The doors that it opens and shuts. */
  changes: TimedChange[];
}

export interface Journey {
  /** The mob, in words. */
  name: string;
  path: PathAnswer;
}

export async function loadJourney(name: string, keys: Keys, signal: AbortSignal): Promise<Journey> {
  return { name, path: await ask<PathAnswer>("path", { ...keys, details: true, searched: true }, signal) };
}

export async function loadWalk(worldKeys: Keys, keys: Keys, signal: AbortSignal): Promise<Walk> {
  const walk = await ask<WalkAnswer>("walk", keys, signal);
  const halves = walk.events
    .filter(({ event }) => event.startsWith("door_"))
    .flatMap((event) => [-1, 0, 1].map((rise) => ({ ...event, at: above(cellOf(event.at), rise) })));
  const { states } = await ask<{ states: string[] }>(
    "blocks",
    { ...worldKeys, at: halves.map(({ at }) => at) },
    signal,
  );
  const changes = halves
    .map(({ tick, event, at }, index) => ({
      tick,
      at,
      block: (states[index] ?? "").replace(/open=\w+/, `open=${String(event === "door_opened")}`),
    }))
    .filter(({ block }) => block.includes("_door["));
  return { ...walk, changes };
}

export function verdictOf({ name, path: { nodes, reached, target } }: Journey): string {
  const last = nodes?.at(-1);
  if (!nodes || !last || !target) {
    return `The ${name} gets no path.`;
  }
  const steps = counted(nodes.length - 1, "step");
  if (!reached) {
    return `The ${name} falls short: it stops at ${cellText(last)}, after ${steps}.`;
  }
  return `The ${name} arrives ${cellText(last) === cellText(target) ? "at" : "beside"} the goal in ${steps}.`;
}

const endings: Record<string, string> = {
  arrived: "it gets to",
  fell_short: "it stops at",
  fell: "it falls off its path, down to",
  stuck: "it gets stuck at",
  timed_out: "it gives up at",
  left_world: "it falls out of the world at",
  still_walking: "it is still on its way, at",
};

export function walkInWords({ ending, ticks, end }: WalkAnswer): string {
  const seconds = counted(Math.floor((10 * ticks) / ticksASecond) / 10, "second");
  const place = cellText(cellOf(above(end, 0.25)));
  return ticks === 0 ? "it never sets out." : `${endings[ending] ?? "it stops at"} ${place} after ${seconds}.`;
}

/** What there is to say beyond the verdict: nothing, if it simply arrives. */
export function reasonIn({ path }: Journey, why: Why | undefined): Reason | undefined {
  return path.reached && !why?.snag ? why?.detour : why;
}

export function drawJourney(journey: Journey, why: Why | undefined, width: number, showsSearch: boolean) {
  const { path } = journey;
  const offset = Math.floor(width + 1) / 2;
  const marks: Mark[] = [{ kind: "pin", at: path.from, label: "Start", colour: colours.blue, isBelow: true }];
  const legend: LegendEntry[] = [];
  // The game may move a lone target far out of sight, which the notes tell.
  const goal = (path.to.length > 1 ? path.target : undefined) ?? path.to[0];
  if (goal) {
    marks.push({ kind: "pin", at: baseOf(goal), label: "Goal", colour: colours.ink });
  }
  if (path.nodes) {
    marks.push({ kind: "route", cells: path.nodes, offset, colour: colours.blue });
    legend.push({ label: "path", colour: colours.blue, shape: "line" });
  }
  if (showsSearch && path.searched.length > 0) {
    marks.push({ kind: "tiles", cells: path.searched, colour: colours.white, opacity: 0.5 });
    legend.push({ label: "cell searched", colour: colours.white, shape: "plain" });
  }
  if (why?.way?.length) {
    marks.push({ kind: "route", cells: why.way, offset, colour: colours.purple, isDashed: true });
    legend.push({ label: "way that it does not find", colour: colours.purple, shape: "dashes" });
  }
  const reason = reasonIn(journey, why);
  if (reason?.blocks.length) {
    const isDetour = reason !== why;
    const colour = isDetour ? colours.orange : colours.vermilion;
    marks.push({ kind: "boxes", boxes: reason.blocks.map(({ at }) => boxOf(at)), colour });
    legend.push({ label: isDetour ? "cause of the detour" : "block in the way", colour, shape: "box" });
  }
  return { marks, legend };
}
