import { useEffect, useMemo, useState } from "preact/hooks";
import { colours } from "../colours";
import { useLoad } from "../hooks";
import { Check, ErrorNote, TextField } from "../ui/controls";
import { Player, usePlayback, wantsMotion } from "../ui/player";
import { Sheet } from "../ui/sheet";
import { asSentence, counted } from "../words";
import {
  mobKeys,
  mobName,
  mobOptions,
  useChanges,
  useFigures,
  useMarks,
  worldCommand,
  type WorldContext,
} from "./context";
import { figureOf, legendOf, poseOn } from "./figures";
import { Findings } from "./findings";
import { baseOf, pointIn } from "./geometry";
import {
  drawJourney,
  editInWords,
  type Journey,
  loadJourney,
  loadWalk,
  verdictOf,
  type Walk,
  walkInWords,
} from "./journey";
import { MobFields } from "./mob-fields";
import type { Mark } from "./scene/marks";

function Verdict({ world, journey }: { world: WorldContext; journey: Journey }) {
  const { path, why } = journey;
  const fix = why.fix?.edits;
  return (
    <section class={`verdict ${path.reached ? "good" : "bad"}`} role="status">
      <h2>{verdictOf(journey)}</h2>
      {[...(path.notes ?? []), why.message].map((sentence) => sentence && <p key={sentence}>{sentence}</p>)}
      <Findings stage={world.stage} findings={(why.blocks ?? []).map(({ at, rule }) => ({ at, text: rule }))} />
      {fix && (
        <div class="fix">
          <span>{asSentence(fix.map(editInWords).join(", and "))}</span>
          <button class="primary" onClick={() => world.addEdits(fix)}>
            Try the fix
          </button>
        </div>
      )}
    </section>
  );
}

/** The walk played out. It is a component of its own, since it renders at every frame. */
function PlayedWalk({ world, walk }: { world: WorldContext; walk: Walk }) {
  const playback = usePlayback(walk.ticks);
  const track = useMemo(() => [walk.from, ...walk.positions], [walk]);
  useEffect(() => {
    playback.seek(0);
    playback.setPlaying(wantsMotion());
  }, [walk]);
  const { question, kinds, bystanders } = world;
  const figures = useMemo(() => {
    const walker = figureOf({ mob: question.mob, ...question.state }, walk.from, kinds);
    const others = bystanders.filter(
      ({ at }) => Math.hypot(at[0] - walk.from[0], at[1] - walk.from[1], at[2] - walk.from[2]) > 0.2,
    );
    return [...others, { ...walker, ...poseOn(track, playback.tick) }];
  }, [track, playback.tick, bystanders]);
  useFigures(world.stage, figures);
  useChanges(world, walk.changes, playback.tick);
  return (
    <section class="stack">
      <h3>The walk</h3>
      <p>{walkInWords(walk)}</p>
      {walk.ticks > 0 && <Player playback={playback} />}
    </section>
  );
}

function Bystanders({ world }: { world: WorldContext }) {
  useFigures(world.stage, world.bystanders);
  return null;
}

function startPin(from: string): Mark[] {
  const at = pointIn(from);
  const isCell = !from.includes(".");
  return at ? [{ kind: "pin", at: isCell ? baseOf(at) : at, label: "Start", colour: colours.blue, isBelow: true }] : [];
}

export function AskPanel({ world }: { world: WorldContext }) {
  const { stage, question, setQuestion } = world;
  const { from, to, reach } = question;
  const [showsSearch, setShowsSearch] = useState(true);
  const keys = from && to ? { ...world.keys, ...mobKeys(question), to, reach } : undefined;
  const journey = useLoad(keys, keys && ((signal) => loadJourney(mobName(question), keys, signal)));
  const walk = useLoad(keys, keys && ((signal) => loadWalk(world.keys, keys, signal)));

  const width = figureOf({ mob: question.mob, ...question.state }, [0, 0, 0], world.kinds).width;
  const { marks, legend } = useMemo(
    () => (journey.value ? drawJourney(journey.value, width, showsSearch) : { marks: startPin(from), legend: [] }),
    [journey.value ?? from, showsSearch],
  );
  useMarks(stage, marks);

  const options = { ...mobOptions(question), to, reach };
  const caption = {
    title: journey.value ? verdictOf(journey.value) : world.subject.title,
    legend: [...legend, ...legendOf(world.bystanders)],
    command: keys ? worldCommand(world, "path", options) : worldCommand(world, "view", {}),
  };
  const goal = (
    <TextField
      label="Goal"
      placeholder="click, x y z, or bed"
      value={to}
      onChange={(text) => setQuestion({ ...question, to: text })}
    />
  );
  return (
    <Sheet
      caption={caption}
      draw={() => stage.draw()}
      pictureName="path"
      isPending={journey.isPending || walk.isPending}
    >
      <MobFields world={world} goal={goal}>
        <Check
          label="It must enter the goal's own cell"
          value={reach === 0}
          onChange={(must) => setQuestion({ ...question, reach: must ? 0 : undefined })}
        />
      </MobFields>
      {!keys && <p class="prompt">{from ? "Now click where it should go." : "Click where the mob starts."}</p>}
      <ErrorNote error={journey.error} />
      {journey.value && (
        <>
          <Verdict world={world} journey={journey.value} />
          <Check
            label={`Show the ${counted(journey.value.path.searched.length, "cell")} searched`}
            value={showsSearch}
            onChange={setShowsSearch}
          />
          {walk.error && <p class="faint">{walk.error}</p>}
        </>
      )}
      {walk.value ? <PlayedWalk world={world} walk={walk.value} /> : <Bystanders world={world} />}
    </Sheet>
  );
}
