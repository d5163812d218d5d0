import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { colours } from "../colours";
import { useAnswer, useLoad } from "../hooks";
import { Check, ErrorNote } from "../ui/controls";
import { Player, usePlayback, wantsMotion } from "../ui/player";
import { Sheet } from "../ui/sheet";
import { counted } from "../words";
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
import { ShowLink } from "./findings";
import { baseOf, pointIn } from "./geometry";
import {
  drawJourney,
  type Journey,
  loadJourney,
  loadWalk,
  reasonIn,
  verdictOf,
  type Walk,
  walkInWords,
  type Why,
} from "./journey";
import { MobFields, StartPrompt } from "./mob-fields";
import type { Mark } from "./scene/marks";

function Verdict({ world, journey, why }: { world: WorldContext; journey: Journey; why: Why | undefined }) {
  const { reached, notes = [] } = journey.path;
  const fix = why?.fix;
  const reason = reasonIn(journey, why);
  const culprit = reason?.blocks[0];
  return (
    <section class={`verdict ${reached && !why?.snag ? "good" : "bad"}`} role="status">
      <h2>{verdictOf(journey)}</h2>
      {notes.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {reason && (
        <p>
          {reason.message} {culprit && <ShowLink stage={world.stage} at={culprit.at} />}
        </p>
      )}
      {fix && (
        <div class="fix">
          <span>{fix.message}</span>
          <button class="primary" onClick={() => world.addEdits(fix.edits)}>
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
  useLayoutEffect(() => {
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
      <h3>
        The walk: <span>{walkInWords(walk)}</span>
      </h3>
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
  // The path is shown without waiting for its explanation, and never with that of an earlier one.
  const explained = useAnswer<Why>("why", keys);
  const why = explained.isPending === journey.isPending ? explained.value : undefined;
  const walk = useLoad(keys, keys && ((signal) => loadWalk(world.keys, keys, signal)));

  const width = figureOf({ mob: question.mob, ...question.state }, [0, 0, 0], world.kinds).width;
  const { marks, legend } = useMemo(
    () => (journey.value ? drawJourney(journey.value, why, width, showsSearch) : { marks: startPin(from), legend: [] }),
    [journey.value ?? from, why, showsSearch],
  );
  useMarks(stage, marks);

  const options = { ...mobOptions(question), to, reach };
  const isExplained = journey.value && reasonIn(journey.value, why);
  const caption = {
    title: journey.value ? verdictOf(journey.value) : world.subject.title,
    legend: [...legend, ...legendOf(world.bystanders)],
    command: keys ? worldCommand(world, isExplained ? "why" : "path", options) : worldCommand(world, "view", {}),
  };
  return (
    <Sheet
      caption={caption}
      draw={() => stage.draw()}
      pictureName="path"
      isPending={journey.isPending || explained.isPending || walk.isPending}
    >
      <MobFields world={world} hasGoal>
        <Check
          label="It must enter the goal's own cell"
          value={reach === 0}
          onChange={(must) => setQuestion({ ...question, reach: must ? 0 : undefined })}
        />
      </MobFields>
      {!keys && (from ? <p class="prompt">Now click where it should go.</p> : <StartPrompt world={world} />)}
      <ErrorNote error={journey.error ?? explained.error} />
      {journey.value && (
        <>
          <Verdict world={world} journey={journey.value} why={why} />
          {journey.value.path.searched.length > 0 && (
            <Check
              label={`Show the ${counted(journey.value.path.searched.length, "cell")} searched`}
              value={showsSearch}
              onChange={setShowsSearch}
            />
          )}
          {walk.error && <p class="faint">{walk.error}</p>}
        </>
      )}
      {walk.value ? <PlayedWalk world={world} walk={walk.value} /> : <Bystanders world={world} />}
    </Sheet>
  );
}
