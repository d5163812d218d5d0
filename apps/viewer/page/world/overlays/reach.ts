import { colours } from "../../colours";
import { counted } from "../../words";
import { mobKeys, mobOptions, worldCommand } from "../context";
import { baseOf, boxOf, type Point } from "../geometry";
import { boxLayer, type Layer, type Overlay, pinLayer, planned, tileLayer } from "./overlay";

type Row = [x: number, y: number, z: number, length: number];

interface Exit {
  at: Point;
  message: string;
}

interface Reach {
  mob: string;
  count: number;
  message: string;
  way?: Point[];
  to: Point | null;
  from: Point;
  rows: Row[];
  unplanned_rows: Row[];
  exits: Exit[];
  exits_if_pushed: Exit[];
}

/** As many as can be drawn at once. */
const limit = 200_000;

const cellsOf = (rows: Row[]) =>
  rows.flatMap(([x, y, z, length]) => Array.from({ length }, (_, step): Point => [x + step, y, z]));

function wayLayer(cells: Point[] | undefined): Layer[] {
  const mark = { kind: "route", cells: cells ?? [], colour: colours.blue } as const;
  return cells ? [[mark, { label: "a way to the goal", colour: colours.blue, shape: "line" }]] : [];
}

export const reach: Overlay = {
  label: "Reach",
  about: "Every cell that the mob can get to from its start, in any number of walks.",
  needs: "start",
  hasGoal: true,
  plan(world) {
    const to = world.question.to || undefined;
    const command = worldCommand(world, "reach", { ...mobOptions(world.question), to, limit });
    return planned("reach", { ...world.keys, ...mobKeys(world.question), to, limit }, command, (answer: Reach) => ({
      title: `The ${answer.mob} can get to ${counted(answer.count, "cell")}`,
      findings: [
        { text: answer.message },
        ...answer.exits.map(({ at, message }) => ({ at, text: message })),
        ...answer.exits_if_pushed.map(({ at, message }) => ({ at, text: `If it is pushed: ${message}` })),
      ],
      layers: [
        ...tileLayer("it can plan a way here", cellsOf(answer.rows), colours.purple),
        ...tileLayer("only its body gets here", cellsOf(answer.unplanned_rows), colours.yellow, "stripe"),
        ...boxLayer(
          "what lets it on",
          answer.exits.map(({ at }) => boxOf(at)),
          colours.vermilion,
        ),
        ...wayLayer(answer.way),
        ...(answer.to ? [pinLayer("Goal", baseOf(answer.to), colours.ink)] : []),
        pinLayer("Start", answer.from, colours.blue),
      ],
    }));
  },
};
