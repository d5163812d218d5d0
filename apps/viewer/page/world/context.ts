// What the panels about a world share.
import { useLayoutEffect, useMemo } from "preact/hooks";
import { commandLine, type Options } from "../command";
import type { Keys } from "../server";
import type { WorldSubject } from "../subject";
import { inWords } from "../words";
import type { BlockEdit, Edit, FileMob, MobKind, TimedChange } from "./answers";
import { cellText, type CellBox, type Point } from "./geometry";
import type { Figure } from "./scene/crowd";
import type { Mark } from "./scene/marks";
import type { Stage } from "./scene/stage";

export interface MobState {
  baby?: boolean;
  can_open_doors?: boolean;
  has_target?: boolean;
  size?: number;
  follow_range?: number;
}

/** Places are text, as a command line takes them; empty until they are chosen. */
export interface Question {
  mob: string;
  state: MobState;
  from: string;
  to: string;
  reach?: number;
}

export interface WorldContext {
  subject: WorldSubject;
  stage: Stage;
  kinds: readonly MobKind[];
  /** The keys for the world, with the user's edits. */
  keys: Keys;
  edits: readonly BlockEdit[];
  addEdits: (edits: readonly BlockEdit[]) => void;
  /** For blocks that a simulation changes: they are shown, but are no part of a request. */
  showChanges: (changes: readonly BlockEdit[]) => void;
  question: Question;
  setQuestion: (question: Question) => void;
  /** What is loaded, and whether the world goes on beyond it. */
  area: CellBox;
  isPartial: boolean;
  /** The cell that the camera looks at, roughly. */
  centre: Point;
  fileMobs: readonly FileMob[];
  /** Those that stand about before any simulation begins. */
  bystanders: readonly Figure[];
}

export function keysWith({ keys }: WorldSubject, edits: readonly Edit[]): Keys {
  const all = [...((keys.edits ?? []) as unknown[]), ...edits];
  return all.length > 0 ? { ...keys, edits: all } : keys;
}

export function mobKeys({ mob, from, state }: Question): Keys {
  return { mob, from: from || undefined, state };
}

export const mobName = ({ mob, state }: Question) => (state.baby ? "baby " : "") + inWords(mob);

export function mobOptions({ mob, from, state }: Question): Options {
  return {
    mob,
    from: from || undefined,
    baby: state.baby,
    adult: state.baby === false,
    doors: state.can_open_doors,
    "no-doors": state.can_open_doors === false,
    chasing: state.has_target,
    size: state.size,
    "follow-range": state.follow_range,
  };
}

export function boxOptions(name: string, { from, to }: CellBox): Options {
  return { [`${name}-from`]: cellText(from), [`${name}-to`]: cellText(to) };
}

interface WorldKeys {
  origin?: string;
  dimension?: string;
  block_map?: Record<string, string>;
  edits?: { at?: string | Point; from?: string; to?: string; block: string }[];
}

export function worldCommand({ subject, keys }: WorldContext, name: string, options: Options): string {
  const { origin, dimension, block_map = {}, edits = [] } = keys as WorldKeys;
  return commandLine(name, subject.file, {
    ...options,
    origin,
    dimension,
    map: Object.entries(block_map).map((pair) => pair.join("=")),
    edit: edits.map(({ at, from, to, block }) => `${at?.toString() ?? [from, to].join("..")}=${block}`),
  });
}

/** Shows the marks while the component lives. They are built again when the list is a new one. */
export function useMarks(stage: Stage, marks: readonly Mark[] | undefined): void {
  const layer = useMemo(() => Symbol(), []);
  useLayoutEffect(() => stage.setMarks(layer, marks ?? []), [marks]);
  useLayoutEffect(() => () => stage.setMarks(layer, []), []);
}

export function useFigures(stage: Stage, figures: readonly Figure[]): void {
  useLayoutEffect(() => stage.setFigures(figures), [figures]);
}

/** Shows the blocks as a walk or a simulation has left them by the tick. */
export function useChanges(world: WorldContext, changes: readonly TimedChange[] | undefined, tick: number): void {
  const made = changes?.filter((change) => change.tick <= tick) ?? [];
  useLayoutEffect(() => {
    const latest = new Map(made.map(({ at, block }) => [cellText(at), { at, block }]));
    world.showChanges([...latest.values()]);
  }, [changes, made.length]);
  useLayoutEffect(() => () => world.showChanges([]), []);
}
