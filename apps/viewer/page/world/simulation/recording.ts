// A simulation is fetched in takes of a few seconds, each going on from the last, as the playback needs them.
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, type Keys, sentenceOf } from "../../server";
import { inWords } from "../../words";
import type { TimedChange } from "../answers";
import { type Body, poseOn } from "../figures";
import type { Point } from "../geometry";

export interface Creature extends Body {
  id: number;
  name?: string;
  from: Point;
  stays_put?: string;
  positions?: Point[];
  joined?: number;
  left_world?: boolean;
  /** These are as at the end of the take. */
  goals?: string[];
  activity?: string;
}

export interface Happening {
  tick: number;
  id: number;
  event: string;
  detail?: string;
  other?: number;
}

export interface Take {
  since: number;
  ticks: number;
  every: number;
  time: number;
  assumptions: string[];
  creatures: Creature[];
  events: Happening[];
  changed_blocks?: TimedChange[];
  phrases?: Record<string, [does: string, doing: string]>;
}

export const takeTicks = 200;
const positionsATake = 40_000;
const keptTakes = 24;

/** Ticks between positions: as few as the size of a take allows, and a divisor of its length. */
function intervalFor(creatures: number): number {
  return [1, 2, 4, 10, 20, 40, 100].find((every) => (creatures * takeTicks) / every <= positionsATake) ?? takeTicks;
}

export class Recording {
  error?: string;
  private readonly takes = new Map<number, Take>();
  private readonly control = new AbortController();
  private every?: number;
  private wanted: number[] = [];
  private isLoading = false;

  constructor(
    private readonly keys: Keys,
    private readonly onTake: () => void,
  ) {}

  takeAt(tick: number): Take | undefined {
    return this.takes.get(Math.floor(tick / takeTicks));
  }

  /** The last tick that can be shown without waiting, going on from this one. */
  readonly readyUntil = (tick: number): number => {
    let index = Math.floor(tick / takeTicks);
    while (this.takes.has(index)) {
      ++index;
    }
    return index * takeTicks - 0.001;
  };

  /** The events of the takes at hand that lead up to the tick, oldest first. */
  eventsUpTo(tick: number): Happening[] {
    const takes = [3, 2, 1, 0].flatMap((back) => this.takeAt(tick - back * takeTicks) ?? []);
    return takes.flatMap(({ events }) => events).filter((event) => event.tick <= tick);
  }

  /** Fetches that take, and then the next. */
  want(index: number): void {
    this.wanted = [index, index + 1, index + 2];
    if (!this.isLoading) {
      this.isLoading = true;
      this.fetchWanted()
        .catch((error: unknown) => {
          this.error = sentenceOf(error);
          this.onTake();
        })
        .finally(() => (this.isLoading = false));
    }
  }

  close(): void {
    this.control.abort();
  }

  private async fetchWanted(): Promise<void> {
    const run = (keys: Keys) => ask<Take>("simulate", { ...this.keys, ...keys }, this.control.signal);
    this.every ??= intervalFor((await run({ ticks: 0 })).creatures.length);
    const missing = () => this.wanted.find((index) => !this.takes.has(index));
    for (let index = missing(); index !== undefined; index = missing()) {
      this.takes.set(index, await run({ since: index * takeTicks, ticks: takeTicks, every: this.every }));
      const unwanted = [...this.takes.keys()].filter((other) => !this.wanted.includes(other));
      unwanted.slice(0, -keptTakes).forEach((other) => this.takes.delete(other));
      this.onTake();
    }
  }
}

export function useRecording(keys: Keys): Recording {
  const [, setCount] = useState(0);
  const recording = useMemo(() => new Recording(keys, () => setCount((count) => count + 1)), [JSON.stringify(keys)]);
  useEffect(() => () => recording.close(), [recording]);
  return recording;
}

/** Nothing before it is born, or after it is gone. */
export function poseOf({ positions, joined, from, left_world }: Creature, { since, every }: Take, tick: number) {
  if (!positions) {
    return { at: from, heading: 0 };
  }
  const index = (tick - since) / every - Math.ceil(((joined ?? since) - since) / every);
  return index < 0 || (left_world && index > positions.length - 1) ? undefined : poseOn(positions, index);
}

export const isGoalEvent = ({ event }: Happening) => ["started", "ended", "interrupted"].includes(event);

/** Those at the end of the take, with every later start and end undone. */
export function goalsOf({ id, goals = [] }: Creature, { events }: Take, tick: number): string[] {
  const running = new Set(goals);
  const later = events.filter((event) => event.id === id && event.tick > tick && isGoalEvent(event));
  for (const { event, detail = "" } of later.reverse()) {
    if (event === "started") {
      running.delete(detail);
    } else {
      running.add(detail);
    }
  }
  return [...running];
}

export const titleOf = ({ name, mob, baby, id }: Creature) => name ?? `${baby ? "baby " : ""}${inWords(mob)} ${id}`;
