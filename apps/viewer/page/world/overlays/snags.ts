import { colours } from "../../colours";
import { counted } from "../../words";
import { boxOptions, mobKeys, mobOptions, worldCommand } from "../context";
import type { Finding } from "../findings";
import { above, baseOf, boxOf, cellText, type Point } from "../geometry";
import { boxLayer, lineLayer, nearCamera, type Overlay, planned } from "./overlay";

interface Snags {
  mob: string;
  count: number;
  message: string;
  snags: { at: Point; rule: string; from: Point; to: Point }[];
}

/** One finding for all the blocks that snag in the same way. */
function byRule(answer: Snags): Finding[] {
  const places = new Map<string, { at: Point; more: number }>();
  for (const { at, rule } of answer.snags) {
    const { at: first = at, more = -1 } = places.get(rule) ?? {};
    places.set(rule, { at: first, more: more + 1 });
  }
  return [...places].map(([rule, { at, more }]) => ({
    at,
    text: `At ${cellText(at)}${more > 0 ? ` and ${more} more` : ""}: ${rule}`,
  }));
}

export const snags: Overlay = {
  label: "Snags",
  about: "Steps that the mob plans and then cannot make; with a start, those within its reach.",
  needs: "mob",
  plan(world) {
    const within = world.isPartial ? nearCamera(world) : undefined;
    const command = worldCommand(world, "snags", {
      ...mobOptions(world.question),
      ...(within && boxOptions("within", within)),
    });
    return planned("snags", { ...world.keys, ...mobKeys(world.question), within }, command, (answer: Snags) => ({
      title: `${answer.count > 0 ? counted(answer.count, "snag") : "No snags"} for the ${answer.mob}`,
      findings: [{ text: answer.message }, ...byRule(answer)],
      layers: [
        ...boxLayer(
          "block that snags",
          answer.snags.map(({ at }) => boxOf(at)),
          colours.vermilion,
        ),
        ...lineLayer(
          "step that fails",
          answer.snags.map(({ from, to }) => [from, to].map((cell) => above(baseOf(cell), 0.15))),
          colours.ink,
        ),
      ],
    }));
  },
};
