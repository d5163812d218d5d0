// What one creature has in mind: a mob's goals, or the bids of a wild creature's behaviours.
import { useAnswer } from "../../hooks";
import type { Keys } from "../../server";
import { ErrorNote } from "../../ui/controls";
import { asSentence, clockTime, figure, inWords } from "../../words";
import { type Creature, goalsOf, type Happening, isGoalEvent, type Take, takeTicks, titleOf } from "./recording";

interface Props {
  creature: Creature;
  take: Take;
  tick: number;
}

interface Explained {
  explain: { id: number; complete: boolean; bids: Record<string, [tick: number, importance: number, wins: boolean][]> };
}

/** Bids run from 1 for a pastime to several hundred for life and death, so bars are on a scale of logarithms. */
const shareOf = (importance: number) => Math.min(1, Math.log1p(importance) / Math.log1p(1000));

export function Bids({ creature, take, tick, keys }: Props & { keys: Keys }) {
  // A take ahead, so that the bars do not wait at its end.
  const span = { since: take.since + takeTicks, ticks: takeTicks, every: 0 };
  const { value, error, isPending } = useAnswer<Explained>("simulate", { ...keys, ...span, explain: creature.id });
  const bids = Object.entries(value?.explain.id === creature.id ? value.explain.bids : {});
  return (
    <div class="bids" role="group" aria-label="Bids" aria-busy={isPending}>
      <ErrorNote error={error} />
      {bids.map(([name, changes]) => {
        const [, importance = 0, wins = false] = changes.findLast(([when]) => when <= tick) ?? [];
        return (
          <div key={name} class={wins ? "winner" : importance > 0 ? "" : "faint"}>
            <span title={take.phrases?.[name]?.[1]}>{inWords(name)}</span>
            <span class="bar" role="meter" aria-label={inWords(name)} aria-valuenow={importance}>
              <span style={{ width: `${100 * shareOf(importance)}%` }} />
            </span>
            <span>{figure(importance, importance < 10 ? 1 : 0)}</span>
          </div>
        );
      })}
      {value?.explain.complete === false && <p class="faint">Its bids changed too often to be followed this far.</p>}
    </div>
  );
}

export function Goals({ creature, take, tick }: Props) {
  if (creature.stays_put !== undefined) {
    return <p>It stays put: {creature.stays_put}.</p>;
  }
  const goals = goalsOf(creature, take, tick);
  return (
    <ul class="goals" aria-label="Goals">
      {goals.map((goal) => (
        <li key={goal}>{inWords(goal)}</li>
      ))}
      {goals.length === 0 && <li class="faint">no goal is running</li>}
    </ul>
  );
}

const phrases: Record<string, string> = {
  targeted: "goes after",
  chase_started: "goes after",
  lost_target: "gives up on",
  caught: "catches",
  injured: "is hurt",
  hurt: "is hurt",
  door_opened: "opens a door",
  door_closed: "shuts a door",
  egg_found: "finds an egg",
  egg_broken: "breaks an egg",
  left_world: "falls out of the world",
  stuck: "is stuck",
  timed_out: "gives up its path",
};
const unremarkable = ["searched", "behaviour_stopped", "chase_ended", "vanished", "ended", "interrupted"];

function eventInWords({ id, event, detail = "", other }: Happening, take: Take): string {
  const title = (number?: number) => {
    const creature = take.creatures[(number ?? 0) - 1];
    return creature ? titleOf(creature) : "";
  };
  if (event === "behaviour_started") {
    return `${title(id)} ${take.phrases?.[detail]?.[0] ?? inWords(detail)}`;
  }
  if (event === "started") {
    return `${title(id)} takes up the goal "${inWords(detail)}"`;
  }
  const isDone = phrases[event] === "is hurt" || event === "died";
  const whom = title(other) && (isDone ? `by ${title(other)}` : title(other));
  return [title(id), phrases[event] ?? inWords(event), whom || (detail && `(${inWords(detail)})`)].join(" ").trim();
}

/** The latest events: all of the chosen creature's, or else those of anybody that are more than a change of mind. */
export function Chronicle({ events, take, chosen }: { events: readonly Happening[]; take: Take; chosen?: number }) {
  const isTold = (event: Happening) =>
    !unremarkable.includes(event.event) &&
    (chosen === undefined ? !isGoalEvent(event) : event.id === chosen || event.other === chosen);
  const latest = events.filter(isTold).slice(-8).reverse();
  return latest.length === 0 ? null : (
    <section class="stack">
      <h3>Lately</h3>
      <ol class="chronicle">
        {latest.map((event, index) => (
          <li key={index}>
            <span class="faint">{clockTime(event.tick)}</span> {asSentence(eventInWords(event, take))}
          </li>
        ))}
      </ol>
    </section>
  );
}
