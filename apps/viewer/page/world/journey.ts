// The answers about one mob's way to its goal, and how they are told and drawn.
import { colours } from "../colours";
import { ask, type Keys } from "../server";
import type { LegendEntry } from "../ui/legend";
import { counted, inWords, ticksASecond } from "../words";
import type { BlockEdit, TimedChange } from "./answers";
import { above, baseOf, boxOf, cellOf, cellText, type Point } from "./geometry";
import type { Mark } from "./scene/marks";

interface PathAnswer {
  from: Point;
  to: Point[];
  reached?: boolean;
  target?: Point;
  nodes?: Point[];
  visited?: number;
  searched: Point[];
  notes?: string[];
}

interface WhyAnswer {
  message?: string;
  blocks?: { at: Point; block: string; rule: string }[];
  fix?: { edits: BlockEdit[] } | null;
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
  why: WhyAnswer;
}

export async function loadJourney(name: string, keys: Keys, signal: AbortSignal): Promise<Journey> {
  const [path, why] = await Promise.all([
    ask<PathAnswer>("path", { ...keys, details: true, searched: true }, signal),
    ask<WhyAnswer>("why", keys, signal).catch(() => ({})),
  ]);
  return { name, path, why };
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

export function walkInWords({ ending, ticks, end }: WalkAnswer): string {
  return `Its walk ends after ${counted(ticks / ticksASecond, "second")}, at ${cellText(cellOf(end))}: ${inWords(ending)}.`;
}

export const editInWords = ({ at, block }: BlockEdit) =>
  block === "air" ? `remove the block at ${cellText(at)}` : `put ${inWords(block)} at ${cellText(at)}`;

export function drawJourney({ path, why }: Journey, width: number, showsSearch: boolean) {
  const marks: Mark[] = [{ kind: "pin", at: path.from, label: "Start", colour: colours.blue, isBelow: true }];
  const legend: LegendEntry[] = [];
  const goal = path.target ?? path.to[0];
  if (goal) {
    marks.push({ kind: "pin", at: baseOf(goal), label: "Goal", colour: colours.ink });
  }
  if (path.nodes) {
    marks.push({ kind: "route", cells: path.nodes, offset: Math.floor(width + 1) / 2, colour: colours.blue });
    legend.push({ label: "path", colour: colours.blue, shape: "line" });
  }
  if (showsSearch && path.searched.length > 0) {
    marks.push({ kind: "tiles", cells: path.searched, colour: colours.white, opacity: 0.5 });
    legend.push({ label: "cell searched", colour: colours.white, shape: "plain" });
  }
  if (why.blocks?.length) {
    marks.push({ kind: "boxes", boxes: why.blocks.map(({ at }) => boxOf(at)), colour: colours.vermilion });
    legend.push({
      label: path.reached ? "cause of the detour" : "block in the way",
      colour: colours.vermilion,
      shape: "box",
    });
  }
  return { marks, legend };
}
