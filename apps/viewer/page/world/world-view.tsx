import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { useAnswer, useHistory } from "../hooks";
import type { WorldSubject } from "../subject";
import { ErrorNote, FinePrint, Switch } from "../ui/controls";
import { counted } from "../words";
import type { BlockEdit, FileMob, MobKind, Outline } from "./answers";
import { AskPanel } from "./ask-panel";
import { CameraBar, CutSlider } from "./camera-bar";
import { keysWith, type Question, type WorldContext } from "./context";
import { figureOf } from "./figures";
import { cellText, positionText } from "./geometry";
import { HoverCard } from "./hover-card";
import { OverlayPanel } from "./overlay-panel";
import { Stage } from "./scene/stage";
import type { Take } from "./simulation/recording";
import { SimulationPanel } from "./simulation/simulation-panel";
import { Toolbar } from "./tools";
import { useScenery } from "./use-scenery";

const tabs = {
  ask: { label: "Ask", hint: "Will it get there, and why not?", Panel: AskPanel, tools: ["start", "goal"] },
  overlays: { label: "Overlays", hint: "Maps of the whole build", Panel: OverlayPanel, tools: ["start", "goal"] },
  simulate: { label: "Simulate", hint: "Let the creatures live", Panel: SimulationPanel, tools: ["select"] },
} as const;
type Tab = keyof typeof tabs;
const tabChoices = Object.entries(tabs).map(([value, { label, hint }]) => ({ value: value as Tab, label, hint }));

function firstQuestion({ mob = "zombie", baby, from, to }: Outline): Question {
  return {
    mob,
    state: { baby: baby || undefined },
    from: from ? positionText(from) : "",
    to: to?.[0] ? cellText(to[0]) : "",
  };
}

function questionAbout({ mob, at, baby, breaks_doors, size, follow_range }: FileMob) {
  const state = {
    baby: baby || undefined,
    can_open_doors: breaks_doors || undefined,
    size: size ?? undefined,
    follow_range: follow_range === null ? undefined : Number(follow_range.toPrecision(7)),
  };
  return { mob, from: positionText(at), state };
}

export function WorldView({ subject }: { subject: WorldSubject }) {
  const { outline } = subject;
  const stage = useMemo(() => new Stage(), []);
  const holder = useRef<HTMLDivElement>(null);
  const [tab, setTab] = useState<Tab>(outline.rules ? "simulate" : "ask");
  const [question, setQuestion] = useState(firstQuestion(outline));
  const history = useHistory<readonly BlockEdit[]>([]);
  const scenery = useScenery(stage, subject, history.now);
  const { terrain, fileMobs } = scenery;
  useLayoutEffect(() => {
    if (holder.current) {
      stage.attach(holder.current);
      scenery.reset();
    }
    return () => stage.close();
  }, []);

  const kinds = useAnswer<{ mobs: MobKind[] }>("mobs", {}).value?.mobs;
  const cast = useAnswer<Take>(
    "simulate",
    outline.rules
      ? { ...subject.keys, ticks: 0, file_mobs: outline.rules === "wildlife" ? undefined : false }
      : undefined,
  ).value;
  const bystanders = useMemo(() => {
    const choose = (choice: Partial<Question>) => () => setQuestion((before) => ({ ...before, ...choice }));
    const stored = fileMobs.map((mob) => ({
      ...figureOf(mob, mob.at, kinds ?? []),
      onClick: choose(questionAbout(mob)),
    }));
    const listed = (cast?.creatures ?? []).map((creature) => {
      const { mob, baby, from } = creature;
      const isMob = kinds?.some(({ name }) => name === mob);
      const choice = { mob, from: positionText(from), state: { baby: baby || undefined } };
      return { ...figureOf(creature, from, kinds ?? []), onClick: isMob ? choose(choice) : undefined };
    });
    return [...stored, ...listed];
  }, [fileMobs, cast, kinds]);

  const world: WorldContext = {
    ...scenery,
    subject,
    stage,
    kinds: kinds ?? [],
    keys: keysWith(subject, history.now),
    edits: history.now,
    addEdits: (edits) => history.set([...history.now, ...edits]),
    question,
    setQuestion,
    bystanders,
  };
  const { Panel, tools } = tabs[tab];
  const warnings = terrain.warnings ?? outline.warnings ?? [];
  return (
    <>
      <Switch look="tabs" label="View" value={tab} choices={tabChoices} onChange={setTab} />
      <div class="view" ref={holder} aria-busy={terrain.isLoading}>
        <div class="top-left">
          <Toolbar
            world={world}
            key={tab}
            tools={[...tools, "place", "remove"]}
            isStepwise={tab === "ask"}
            history={history}
          />
          <ErrorNote error={terrain.error} />
          {!terrain.isLoading && terrain.top === -Infinity && !terrain.error && (
            <p class="card">There are no blocks here.</p>
          )}
          {warnings.length > 0 && (
            <div class="card">
              <FinePrint title={`${counted(warnings.length, "warning")} about this file`} sentences={warnings} />
            </div>
          )}
          <HoverCard world={world} />
        </div>
        <CutSlider {...scenery.cutting} />
        <CameraBar stage={stage} onMove={scenery.follow} onReset={scenery.reset} />
      </div>
      <Panel world={world} />
    </>
  );
}
