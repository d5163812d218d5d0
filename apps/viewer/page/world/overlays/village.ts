import { colours } from "../../colours";
import { counted, figure, inWords } from "../../words";
import { boxOptions, worldCommand } from "../context";
import type { Finding } from "../findings";
import { above, baseOf, cellText, plus, type Point } from "../geometry";
import { boxLayer, lineLayer, type Overlay, pinLayer, planned, tileLayer } from "./overlay";

interface Village {
  center: Point;
  radius: number;
  doors: number;
  villagers: number;
  spawn_cells: Point[];
  golems_an_hour: { expected: number };
  missing_for_golems: { what: string; has: number; needs: number }[];
}

interface Door {
  at: Point;
  verdict: string;
  village: number | null;
}

interface Survey {
  villages: Village[];
  doors: Door[];
  villagers: unknown[];
}

const verdicts: Record<string, string> = {
  iron: "it is of iron",
  even_sky: "both of its sides see as much sky",
  out_of_reach: "no villager is near enough",
  shadowed: "the door above or below stands for it",
};

function rimOf({ center, radius }: Village): Point[] {
  const corners = 96;
  return Array.from({ length: corners + 1 }, (_, corner) => {
    const angle = (2 * Math.PI * corner) / corners;
    return plus(baseOf(center), [radius * Math.cos(angle), 0.1, radius * Math.sin(angle)]);
  });
}

function villageInWords(village: Village): Finding {
  const lacks = village.missing_for_golems.map(({ what, has, needs }) =>
    what === "golem_room" ? "it has all that it may" : `it has ${has} of the ${needs} ${inWords(what)} needed`,
  );
  const golems =
    lacks.length > 0
      ? `No golems: ${lacks.join(", and ")}`
      : `It makes ${figure(village.golems_an_hour.expected, 1)} golems an hour`;
  const members = `${counted(village.doors, "door")} and ${counted(village.villagers, "villager")}`;
  return { at: village.center, text: `a village of ${members}, with a radius of ${village.radius}. ${golems}` };
}

function doorInWords({ at, verdict }: Door): Finding {
  return {
    at,
    text: `the door at ${cellText(at)} does not count: ${verdicts[verdict] ?? "too few reports of it arrive"}`,
  };
}

export const village: Overlay = {
  label: "Village",
  about: "Doors, radii and golem spawn cells, by the rules of Java Edition 1.12.",
  plan(world) {
    const within = world.isPartial ? world.area : undefined;
    const command = worldCommand(world, "village", { ...(within && boxOptions("within", within)), runs: 5, hours: 1 });
    const keys = { ...world.keys, within, runs: 5, hours: 1 };
    return planned("village_survey", keys, command, ({ villages, doors, villagers }: Survey) => {
      const [counting, others] = [
        doors.filter((door) => door.village !== null),
        doors.filter((door) => door.village === null),
      ];
      const boxes = (some: Door[]) => some.map(({ at }) => ({ from: at, to: above(at) }));
      return {
        title: `${counted(villages.length, "village")}; ${counting.length} of ${counted(doors.length, "door")} count`,
        findings: [
          ...(villagers.length === 0 ? [{ text: "Only villagers find doors, and there are none here" }] : []),
          ...villages.map(villageInWords),
          ...others.map(doorInWords),
        ],
        layers: [
          ...boxLayer("door that counts", boxes(counting), colours.blue),
          ...boxLayer("door that does not", boxes(others), colours.vermilion),
          ...lineLayer("radius", villages.map(rimOf), colours.purple),
          ...tileLayer(
            "golem spawn cell",
            villages.flatMap((each) => each.spawn_cells),
            colours.yellow,
            "dot",
          ),
          ...villages.map(({ center }) => pinLayer("Centre", baseOf(center), colours.purple)),
        ],
      };
    });
  },
};
