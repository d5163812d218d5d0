import { useMemo, useRef, useState } from "preact/hooks";
import { batchLine, commandLine } from "../command";
import { useAnswer, useHistory, useLoad } from "../hooks";
import { ask, sentenceOf } from "../server";
import type { BattleSubject } from "../subject";
import { ErrorNote, Select, Switch, UndoButtons } from "../ui/controls";
import { Sheet } from "../ui/sheet";
import { capitalised, inWords } from "../words";
import { isSame, type Order, type Round, type SavedBattle, type Spot, type Unit } from "./answers";
import { BoardCanvas } from "./board-canvas";
import { legendOf, type Picture } from "./drawing";
import { boardMaps, type MapName, mapsFor } from "./maps";
import { orderText, Reasons, StratagemForm, TurnList } from "./turns";

interface Position {
  /** The file's path until a unit is put elsewhere or a round is played. */
  battle: string | SavedBattle;
  orders: readonly Order[];
  rules?: string;
}

const ruleSets = [
  { value: "dos", label: "DOS game" },
  { value: "forum", label: "Forum text" },
];

const without = (position: Position, id?: string) => ({
  ...position,
  orders: position.orders.filter(({ unit }) => unit !== id),
});

function withOrder(position: Position, order: Order): Position {
  return { ...position, orders: [...without(position, order.unit).orders, order] };
}

/** One of the player's units attacks what it is dropped on, or moves if it can. Any other drop just puts a unit there. */
function afterDrag(position: Position, round: Round, stops: readonly Spot[], unit: Unit, to: Spot): Position {
  const other = round.board.units.find(({ id, at }) => id !== unit.id && isSame(at, to));
  if (unit.side === "player" && unit.at && other?.side === "enemy") {
    return withOrder(position, { unit: unit.id, to: unit.at, target: other.id });
  }
  if (unit.side === "player" && stops.some((stop) => isSame(stop, to))) {
    return withOrder(position, { unit: unit.id, to });
  }
  const units = round.battle.units.map((each) => (each.id === unit.id ? { ...each, at: to } : each));
  return { ...without(position, unit.id), battle: { ...round.battle, units } };
}

function commandFor({ file }: BattleSubject, position: Position, asked: Record<string, string>): string {
  const { battle, orders, rules } = position;
  const options = Object.fromEntries(Object.entries(asked).map(([key, id]) => [key.replace("_", "-"), id]));
  return typeof battle === "string"
    ? commandLine("tactics", file, { order: orders.map(orderText), ...options, rules })
    : batchLine("tactics", { ...position, ...asked });
}

export function BattleView({ subject }: { subject: BattleSubject }) {
  const history = useHistory<Position>({ battle: subject.path, orders: [] });
  const position = history.now;
  const [draft, setDraft] = useState<Position>();
  const [unchecked, setUnchecked] = useState(0);
  const [refusal, setRefusal] = useState<string>();
  const [chosenId, choose] = useState<string>();
  const [wantedMap, setMap] = useState<MapName | "none">();
  const canvas = useRef<HTMLCanvasElement>(null);

  const settled = useAnswer<Round>("tactics", { ...position });
  // While a unit is held, the prediction follows it over every cell that it may stand on.
  const foreseen = useAnswer<Round>("tactics", draft && { ...draft });
  // A dropped unit must not jump back while the answer for its new place is awaited.
  const shown = useRef<Round>(undefined);
  shown.current = foreseen.value ?? (settled.isPending ? shown.current : settled.value);
  const round = shown.current;
  const chosen = round?.board.units.find(({ id, at }) => id === chosenId && at);

  const offered = chosen ? mapsFor(chosen.side) : [];
  // The player's own units come with no map, so that the arrows stand out as one is dragged.
  const usualMap = offered.find((name) => name === "value") ?? "none";
  const mapName = wantedMap === "none" ? wantedMap : (offered.find((name) => name === wantedMap) ?? usualMap);
  const map = mapName === "none" ? undefined : boardMaps[mapName];
  const asked = chosen ? { unit: chosen.id, ...(map && { [map.key]: chosen.id }) } : {};
  // A player's unit is mapped as it stood before its own order.
  const mapped = { ...without(position, chosen?.id), ...asked };
  const loadMaps = (signal: AbortSignal) => ask<Round>("tactics", mapped, signal);
  const maps = useLoad(mapped, chosen && (async (signal) => ({ id: chosen.id, round: await loadMaps(signal) })));
  const ownMaps = maps.value?.id === chosen?.id ? maps.value?.round : undefined;

  const picture = useMemo<Picture | undefined>(
    () =>
      round && {
        board: round.board,
        turns: [...round.orders, ...round.turns],
        cells: (ownMaps && map?.cells(ownMaps)) ?? [],
        stops: ownMaps?.maps?.stops ?? [],
        chosen: chosen?.id,
      },
    [round, ownMaps, map, chosen?.id],
  );
  if (!round || !picture) {
    return <ErrorNote error={settled.error} />;
  }

  /** A position that the program refuses never enters the history. */
  const commit = (next: Position | Promise<Position>) => {
    setRefusal(undefined);
    setUnchecked((count) => count + 1);
    Promise.resolve(next)
      .then(async (ready) => {
        await ask("tactics", { ...ready });
        history.set(ready);
      })
      .catch((error: unknown) => setRefusal(sentenceOf(error)))
      .finally(() => {
        setDraft(undefined);
        setUnchecked((count) => count - 1);
      });
  };
  const dropped = async (unit: Unit, to: Spot) => {
    const before = await ask<Round>("tactics", { ...without(position, unit.id), unit: unit.id });
    return afterDrag(position, before, before.maps?.stops ?? [], unit, to);
  };
  const turn = round.turns.find(({ unit }) => unit === chosen?.id);
  const caption = {
    title:
      chosen && map
        ? `${subject.title}: ${map.label.toLowerCase()} map of ${chosen.id}`
        : `${subject.title}: the enemy's reply`,
    legend: legendOf(picture, map?.label ?? ""),
    command: commandFor(subject, mapName === "what_if" ? without(position, chosen?.id) : position, asked),
  };
  return (
    <>
      <BoardCanvas
        picture={picture}
        canvas={canvas}
        onPress={(unit) => choose(unit.id)}
        onDrag={(unit, to) => setDraft(to && ownMaps && afterDrag(position, ownMaps, picture.stops, unit, to))}
        onDrop={(unit, to) => commit(dropped(unit, to))}
      >
        <button
          class="primary"
          title="Make these moves, and go on to the next round"
          onClick={() => commit({ battle: round.next, orders: [] })}
        >
          Play this round
        </button>
        <UndoButtons undo={history.undo} redo={history.redo} />
        <Select
          label="Rules"
          value={round.board.rules}
          choices={ruleSets}
          onChange={(rules) => commit({ ...position, rules })}
        />
      </BoardCanvas>
      <Sheet
        caption={caption}
        draw={() => canvas.current ?? document.createElement("canvas")}
        pictureName="battle"
        isPending={settled.isPending || maps.isPending || draft !== undefined || unchecked > 0}
      >
        <ErrorNote error={refusal ?? settled.error ?? maps.error} />
        {chosen ? (
          <section class="verdict" role="status">
            <h2>{chosen.id}</h2>
            <p class="faint">
              {capitalised(inWords(chosen.class))}, level {chosen.level}; {chosen.troops} troops, morale {chosen.morale}
              {chosen.mode && `; mode: ${chosen.mode}`}
              {chosen.confused && "; confused"}
            </p>
            {turn && <Reasons turn={turn} />}
            {chosen.side === "player" && (
              <p>Drag it within its reach to move, or onto an enemy to attack. Any other cell just puts it there.</p>
            )}
            {chosen.side === "player" && chosen.stratagems.length > 0 && (
              <StratagemForm
                key={chosen.id}
                unit={chosen}
                board={round.board}
                onOrder={(action) =>
                  commit(withOrder(position, { unit: chosen.id, to: chosen.at ?? [0, 0], ...action }))
                }
              />
            )}
          </section>
        ) : (
          <p class="prompt">Drag a unit, and the enemy's reply follows. Click any unit to see its maps.</p>
        )}
        {chosen && (
          <Switch
            look="chips"
            label="Map"
            value={mapName}
            choices={[
              { value: "none", label: "Moves" },
              ...offered.map((value) => ({ value, label: boardMaps[value].label })),
            ]}
            onChange={setMap}
          />
        )}
        {map && <p class="faint">{capitalised(map.about)}.</p>}
        {round.orders.length > 0 && <h3>Your orders</h3>}
        {round.orders.length > 0 && <TurnList turns={round.orders} onChoose={choose} />}
        <h3>What follows</h3>
        <TurnList turns={round.turns} onChoose={choose} />
      </Sheet>
    </>
  );
}
