import { colours } from "../colours";
import type { LegendEntry } from "../ui/legend";
import { inWords } from "../words";
import type { MobKind } from "./answers";
import { between, type Point } from "./geometry";
import type { Figure } from "./scene/crowd";

export interface Body {
  mob: string;
  baby?: boolean;
  width?: number;
  height?: number;
}

const groups = {
  monster: colours.vermilion,
  "villager or golem": colours.blue,
  animal: colours.yellow,
  player: colours.white,
};

function groupOf(mob: string, kind: MobKind | undefined): keyof typeof groups {
  if (mob === "player") {
    return "player";
  }
  if (kind?.category === "monster") {
    return "monster";
  }
  return kind?.category === "misc" ? "villager or golem" : "animal";
}

export function figureOf(body: Body, at: Point, kinds: readonly MobKind[]): Figure {
  const kind = kinds.find(({ name }) => name === body.mob);
  const scale = body.baby ? 0.5 : 1;
  return {
    at,
    heading: 0,
    width: body.width ?? (kind?.width ?? 0.6) * scale,
    height: body.height ?? (kind?.height ?? 1.8) * scale,
    colour: groups[groupOf(body.mob, kind)],
    label: (body.baby ? "baby " : "") + inWords(body.mob),
  };
}

export function legendOf(figures: readonly Figure[]): LegendEntry[] {
  return Object.entries(groups)
    .filter(([, colour]) => figures.some((figure) => figure.colour === colour))
    .map(([label, colour]) => ({ label, colour, shape: "plain" }));
}

/** Where a track is at a fractional index, facing the way that it last moved. */
export function poseOn(track: readonly Point[], index: number): { at: Point; heading: number } | undefined {
  const whole = Math.max(0, Math.min(Math.floor(index), track.length - 1));
  const [here, next] = [track[whole], track[whole + 1] ?? track[whole]];
  if (!here || !next) {
    return undefined;
  }
  const isElsewhere = ([x, , z]: Point) => Math.hypot(x - next[0], z - next[2]) > 0.05;
  let earlier = whole;
  while (earlier > 0 && !isElsewhere(track[earlier] ?? next)) {
    --earlier;
  }
  const [x, , z] = track[earlier] ?? here;
  return { at: between(here, next, Math.min(index - whole, 1)), heading: Math.atan2(next[0] - x, next[2] - z) };
}
