import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { colours, series } from "../../colours";
import type { Keys } from "../../server";
import { Check, ErrorNote, FinePrint, Fold, Select, TextField } from "../../ui/controls";
import type { LegendEntry } from "../../ui/legend";
import { Player, usePlayback } from "../../ui/player";
import { Sheet } from "../../ui/sheet";
import { capitalised, clockTime, counted, inWords } from "../../words";
import type { MobKind } from "../answers";
import { boxOptions, mobName, useChanges, useFigures, useMarks, worldCommand, type WorldContext } from "../context";
import { figureOf } from "../figures";
import { ShowLink } from "../findings";
import { above, type CellBox } from "../geometry";
import type { Mark } from "../scene/marks";
import { Bids, Chronicle, Goals } from "./minds";
import { poseOf, type Take, takeTicks, titleOf, useRecording } from "./recording";

const usualTicks = 6000;
const mostListed = 300;
const times = ["", "day", "noon", "night", "midnight"].map((value) => ({
  value,
  label: capitalised(value) || "As it is",
}));
const ruleSets = [
  { value: "mobs", label: "Mobs of 1.21" },
  { value: "village", label: "Village of 1.12" },
];

interface Setup {
  time: string;
  seed: string;
  rules: string;
  addsMob: boolean;
  /** Fixed, so that moving the camera does not start it again. */
  area: CellBox;
}

function requestFor(world: WorldContext, { time, seed, rules, addsMob, area }: Setup) {
  const { question, subject, isPartial } = world;
  const isWild = rules === "wildlife";
  const within = isPartial && !isWild ? area : undefined;
  const added = addsMob && question.from ? { mob: question.mob, from: question.from } : undefined;
  const shared = {
    time: time || undefined,
    seed: /^-?\d+$/.test(seed) ? Number(seed) : seed || undefined,
    rules: rules === (subject.outline.rules ?? "mobs") ? undefined : rules,
    ...added,
  };
  const baby = added && question.state.baby;
  return {
    keys: {
      ...world.keys,
      ...shared,
      within,
      state: baby ? { baby } : undefined,
      log_goals: isWild ? undefined : true,
    },
    options: { ...shared, baby, ...(within && boxOptions("within", within)) },
  };
}

/** Each kind of creature has a colour: its usual one, unless an earlier kind has taken that. */
function paletteOf(take: Take | undefined, kinds: readonly MobKind[]): Map<string, string> {
  const palette = new Map<string, string>();
  for (const mob of new Set(take?.creatures.map((creature) => creature.mob))) {
    const taken = [...palette.values()];
    const isKnown = mob === "player" || kinds.some(({ name }) => name === mob);
    const wishes = isKnown ? [figureOf({ mob }, [0, 0, 0], kinds).colour, ...series.toReversed()] : series;
    palette.set(mob, wishes.find((colour) => !taken.includes(colour)) ?? colours.grey);
  }
  return palette;
}

/** The game's day begins at six in the morning, and has 1,000 ticks an hour. */
function hourOf(dayTime: number): string {
  const minutes = Math.floor((((dayTime % 24000) + 30000) % 24000) * 0.06);
  return `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
}

function SetupFields({
  world,
  setup,
  onChange,
}: {
  world: WorldContext;
  setup: Setup;
  onChange: (setup: Setup) => void;
}) {
  const { question, subject } = world;
  const set = (change: Partial<Setup>) => onChange({ ...setup, area: world.area, ...change });
  return (
    <Fold title="Settings">
      <div class="row">
        <Select label="Time of day" value={setup.time} choices={times} onChange={(time) => set({ time })} />
        <TextField label="Seed" placeholder="as it is" value={setup.seed} onChange={(seed) => set({ seed })} />
      </div>
      {!subject.outline.rules && (
        <Select label="Rules" value={setup.rules} choices={ruleSets} onChange={(rules) => set({ rules })} />
      )}
      {setup.rules !== "wildlife" && question.from && !subject.outline.from && (
        <Check
          label={`Add the ${mobName(question)} at the start`}
          value={setup.addsMob}
          onChange={(addsMob) => set({ addsMob })}
        />
      )}
    </Fold>
  );
}

function useCast(world: WorldContext, take: Take | undefined, tick: number) {
  const [chosenId, choose] = useState(0);
  const palette = useMemo(() => paletteOf(take, world.kinds), [take, world.kinds]);
  const bodies = useMemo(
    () =>
      take?.creatures.map((creature) => ({
        ...figureOf(creature, creature.from, world.kinds),
        colour: palette.get(creature.mob) ?? colours.grey,
        label: titleOf(creature),
        onClick: () => choose(creature.id),
      })),
    [take, world.kinds],
  );
  const figures = useMemo(
    () =>
      take?.creatures.map((creature, index) => {
        const [body, pose] = [bodies?.[index], poseOf(creature, take, tick)];
        return body && pose && { ...body, ...pose };
      }) ?? [],
    [bodies, tick],
  );
  useFigures(
    world.stage,
    useMemo(() => figures.filter((figure) => figure !== undefined), [figures]),
  );
  const figure = figures[chosenId - 1];
  const pin = useMemo<Mark[] | undefined>(
    () =>
      figure && [
        {
          kind: "pin",
          at: above(figure.at, figure.height),
          label: capitalised(figure.label),
          colour: colours.ink,
          isBare: true,
        },
      ],
    [figure?.at.join(), figure?.label],
  );
  useMarks(world.stage, pin);
  const legend = [...palette].map(([mob, colour]): LegendEntry => ({ label: inWords(mob), colour, shape: "plain" }));
  return { chosen: take?.creatures[chosenId - 1], place: figure?.at, choose, legend };
}

export function SimulationPanel({ world }: { world: WorldContext }) {
  const { outline } = world.subject;
  const [setup, setSetup] = useState<Setup>({
    time: "",
    seed: "",
    rules: outline.rules ?? "mobs",
    addsMob: true,
    area: world.area,
  });
  const { keys, options } = requestFor(world, setup);
  const recording = useRecording({ ...keys, watch: setup.area } satisfies Keys);
  const playback = usePlayback(outline.ticks ?? usualTicks, recording.readyUntil);
  useLayoutEffect(
    () => recording.want(Math.floor(playback.tick / takeTicks)),
    [recording, Math.floor(playback.tick / takeTicks)],
  );

  // The last moment stays on show while another is fetched.
  const shown = useRef<{ take?: Take; tick: number }>({ tick: 0 });
  const wanted = recording.takeAt(playback.tick);
  if (wanted || recording.error) {
    shown.current = { take: wanted, tick: playback.tick };
  }
  const { take, tick } = shown.current;
  const { chosen, place, choose, legend } = useCast(world, take, tick);
  useChanges(world, take?.changed_blocks, tick);
  const events = useMemo(() => recording.eventsUpTo(tick), [take, Math.floor(tick / 5)]);

  const isWild = setup.rules === "wildlife";
  const isEmpty = !outline.rules && !world.question.from && world.fileMobs.length === 0;
  const explain = isWild ? chosen?.id : undefined;
  const caption = {
    title: `${world.subject.title} at ${clockTime(tick)}`,
    legend,
    command: worldCommand(world, "simulate", { ...options, ticks: Math.floor(tick), explain }),
  };
  const listed = take?.creatures.filter((creature, index) => index < mostListed || creature === chosen) ?? [];
  const choices = [
    { value: 0, label: "Click one, or choose here" },
    ...listed.map((each) => ({ value: each.id, label: capitalised(titleOf(each)) })),
  ];
  return (
    <Sheet
      caption={caption}
      draw={() => world.stage.draw()}
      pictureName="simulation"
      isPending={!wanted && !recording.error}
    >
      <Player playback={playback} />
      <SetupFields world={world} setup={setup} onChange={setSetup} />
      {isEmpty ? (
        <p class="prompt">Nobody is here. Under Ask, choose a mob and click its start.</p>
      ) : (
        <ErrorNote error={recording.error} />
      )}
      {take && (
        <>
          <Select
            label={`${counted(take.creatures.length, "creature")}; it is about ${hourOf(take.time)}`}
            value={chosen?.id ?? 0}
            choices={choices}
            onChange={choose}
          />
          {chosen && (
            <section class="verdict" role="status">
              <h2>
                {capitalised(titleOf(chosen))} {place && <ShowLink stage={world.stage} at={place} />}
              </h2>
              {!place && <p>It is not here at this moment.</p>}
              {place &&
                (isWild ? (
                  <Bids {...{ take, tick, keys }} creature={chosen} />
                ) : (
                  <Goals {...{ take, tick }} creature={chosen} />
                ))}
            </section>
          )}
          <Chronicle events={events} take={take} chosen={chosen?.id} />
          <FinePrint title="What is assumed" sentences={take.assumptions} />
        </>
      )}
    </Sheet>
  );
}
