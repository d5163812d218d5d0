import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { useLoad } from "../hooks";
import { Check, ErrorNote, FinePrint, Switch } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { useFigures, useMarks, worldCommand, type WorldContext } from "./context";
import { legendOf } from "./figures";
import { Findings } from "./findings";
import { MobFields, StartPrompt } from "./mob-fields";
import { farm } from "./overlays/farm";
import { nodeTypes } from "./overlays/node-types";
import { reach } from "./overlays/reach";
import { snags } from "./overlays/snags";
import { village } from "./overlays/village";
import { nextStroll, wanderHeat } from "./overlays/wander";

const overlays = {
  "node-types": nodeTypes,
  reach,
  snags,
  farm,
  "wander-heat": wanderHeat,
  "next-stroll": nextStroll,
  village,
};
type Name = keyof typeof overlays;
const choices = Object.entries(overlays).map(([value, { label, about }]) => ({
  value: value as Name,
  label,
  hint: about,
}));

function ChosenOverlay({ world, name, children }: { world: WorldContext; name: Name; children: ComponentChildren }) {
  const { stage } = world;
  const overlay = overlays[name];
  const [addsMob, setAddsMob] = useState(false);
  const plan = overlay.needs === "start" && !world.question.from ? undefined : overlay.plan(world, addsMob);
  const { value: drawn, error, isPending } = useLoad(plan?.request, plan?.load);
  useMarks(
    stage,
    useMemo(() => drawn?.layers.map(([mark]) => mark), [drawn]),
  );
  useFigures(stage, world.bystanders);
  const caption = {
    title: drawn?.title ?? overlay.label,
    legend: [...(drawn?.layers.flatMap(([, entry]) => entry ?? []) ?? []), ...legendOf(world.bystanders)],
    command: plan?.command ?? worldCommand(world, "view", {}),
  };
  return (
    <Sheet caption={caption} draw={() => stage.draw()} pictureName={name} isPending={isPending}>
      {children}
      <p class="faint">{overlay.about}</p>
      {overlay.needs === "extra" && (
        <Check label="Add a mob, to scare or to be lured" value={addsMob} onChange={setAddsMob} />
      )}
      {(overlay.needs === "extra" ? addsMob : overlay.needs) && <MobFields world={world} hasGoal={overlay.hasGoal} />}
      {!plan && <StartPrompt world={world} />}
      <ErrorNote error={error} />
      {drawn && (
        <section class="verdict" role="status">
          <h2>{drawn.title}</h2>
          <Findings stage={stage} findings={drawn.findings ?? []} />
        </section>
      )}
      <FinePrint title="What is assumed" sentences={drawn?.assumptions} />
    </Sheet>
  );
}

export function OverlayPanel({ world }: { world: WorldContext }) {
  const [name, setName] = useState<Name>("node-types");
  return (
    <ChosenOverlay key={name} world={world} name={name}>
      <Switch look="chips" label="Overlay" value={name} choices={choices} onChange={setName} />
    </ChosenOverlay>
  );
}
