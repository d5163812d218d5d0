import { colours } from "../../colours";
import { batchLine } from "../../command";
import type { Pattern } from "../../ui/legend";
import { inWords } from "../../words";
import { mobKeys, mobName } from "../context";
import { cellText, type Point } from "../geometry";
import { costInWords } from "../hover-card";
import { nearCamera, type Overlay, planned, tileLayer } from "./overlay";

interface NodeMap {
  types: { type: string; cost: number; cells: Point[] }[];
}

const { white, sky, green, blue, purple, yellow, orange, vermilion, grey } = colours;
/** The pattern tells what a type costs, and the colour tells those of one pattern apart. */
const looks: { applies: (cost: number) => boolean; pattern: Pattern; series: string[] }[] = [
  { applies: (cost) => cost === 0, pattern: "plain", series: [white, blue, purple, green, sky, yellow, orange] },
  { applies: (cost) => cost > 0, pattern: "dot", series: [sky, yellow, orange, purple, white, green, blue] },
  {
    applies: (cost) => cost < 0,
    pattern: "cross",
    series: [vermilion, purple, yellow, grey, sky, white, green, orange],
  },
];

export const nodeTypes: Overlay = {
  label: "Node types",
  about: "What each cell is to the mob's planner, and what it pays to enter.",
  needs: "mob",
  plan(world) {
    const box = nearCamera(world);
    const from = world.question.from || cellText(box.to);
    const keys = { ...world.keys, ...mobKeys({ ...world.question, from }), box };
    const command = batchLine("node_map", { ...keys, world: world.subject.file });
    return planned("node_map", keys, command, ({ types }: NodeMap) => ({
      title: `The cells as the ${mobName(world.question)} sees them`,
      findings: [{ text: "A dot marks a cell that costs extra, and a cross one that it will not enter" }],
      layers: looks.flatMap(({ applies, pattern, series }) =>
        types
          .filter(({ cost }) => applies(cost))
          .flatMap(({ type, cost, cells }, index) =>
            tileLayer(`${inWords(type)}: ${costInWords(cost)}`, cells, series[index % series.length] ?? grey, pattern),
          ),
      ),
    }));
  },
};
