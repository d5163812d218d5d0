// What a click on the build does.
import { useLayoutEffect, useState } from "preact/hooks";
import type { History } from "../hooks";
import { ask, sentenceOf } from "../server";
import { type Choice, ErrorNote, Switch, TextField, UndoButtons } from "../ui/controls";
import { counted } from "../words";
import type { BlockEdit } from "./answers";
import type { WorldContext } from "./context";
import { above, cellOf, cellText, plus, type Point } from "./geometry";
import type { Hit } from "./scene/faces";

export type Tool = "start" | "goal" | "select" | "place" | "remove";

const labels: Record<Tool, Omit<Choice<Tool>, "value">> = {
  start: { label: "Set start", hint: "Click where the mob stands, or on one of the file's mobs" },
  goal: { label: "Set goal", hint: "Click where the mob should go" },
  select: { label: "Select", hint: "Click a creature" },
  place: { label: "Place block", hint: "Your file is never changed" },
  remove: { label: "Remove block", hint: "Your file is never changed" },
};

/** Where a mob would stand: on a top, in the water, at the foot of a wall or, if that has no ground, on the wall. */
function standingCell({ cell, point, normal, kind }: Hit, { stage, area }: WorldContext): Point {
  if (normal[1] > 0) {
    return point[1] - cell[1] < 0.49 || kind === "water" ? cell : above(cell);
  }
  const beside = plus(cell, normal);
  for (let lower = beside; lower[1] > area.from[1]; lower = above(lower, -1)) {
    if (stage.terrain.floorIn(lower) !== undefined) {
      return lower;
    }
  }
  for (let higher = cell; higher[1] <= area.to[1] + 1; higher = above(higher)) {
    if (stage.terrain.floorIn(higher) !== undefined) {
      return higher;
    }
  }
  return beside;
}

interface Props {
  world: WorldContext;
  tools: readonly Tool[];
  history: History<readonly BlockEdit[]>;
  /** Whether the start is followed by the goal. */
  isStepwise: boolean;
}

export function Toolbar({ world, tools, history, isStepwise }: Props) {
  const { stage, question, setQuestion, subject } = world;
  const [chosen, setTool] = useState<Tool>(question.from && isStepwise ? "goal" : "start");
  const [block, setBlock] = useState("stone");
  const [error, setError] = useState<string>();
  const tool = tools.includes(chosen) ? chosen : (tools[0] ?? chosen);

  const place = (at: Point) => {
    // An edit that the program refuses would spoil every later request.
    ask("blocks", { ...subject.keys, edits: [{ at, block }], at }).then(
      () => world.addEdits([{ at, block }]),
      (failure: unknown) => setError(sentenceOf(failure)),
    );
  };
  const use: Record<Tool, (hit: Hit) => void> = {
    start: (hit) => setQuestion({ ...question, from: cellText(standingCell(hit, world)) }),
    goal: (hit) => setQuestion({ ...question, to: cellText(standingCell(hit, world)) }),
    select: () => undefined,
    place: (hit) => place(plus(hit.cell, hit.normal)),
    remove: (hit) => world.addEdits([{ at: hit.cell, block: "air" }]),
  };
  useLayoutEffect(() => {
    stage.listeners.onClick = ({ block: hit, figure }) => {
      setError(undefined);
      if (figure && tool === "goal") {
        setQuestion({ ...question, to: cellText(cellOf(above(figure.at, 0.2))) });
      } else if (figure?.onClick && (tool === "start" || tool === "select")) {
        figure.onClick();
      } else if (hit) {
        use[tool](hit);
      }
      if (tool === "start" && (hit || figure) && isStepwise) {
        setTool("goal");
      }
    };
  });

  return (
    <div class="toolbar">
      <Switch
        look="segments"
        label="A click will"
        value={tool}
        choices={tools.map((value) => ({ value, ...labels[value] }))}
        onChange={setTool}
      />
      {tool === "place" && (
        <>
          <TextField label="Block" list="blocks" value={block} onChange={setBlock} />
          <datalist id="blocks">
            {subject.outline.block_names.map((name) => (
              <option key={name} value={name} />
            ))}
          </datalist>
        </>
      )}
      <UndoButtons undo={history.undo} redo={history.redo} />
      {history.now.length > 0 && (
        <span class="faint">{counted(history.now.length, "edit")}, not saved to the file</span>
      )}
      <ErrorNote error={error} />
    </div>
  );
}
