import { colours } from "../../colours";
import { capitalised, counted, inWords } from "../../words";
import { boxOptions, worldCommand } from "../context";
import { boxOf, cellOf, type Point } from "../geometry";
import { boxLayer, lineLayer, nearCamera, type Overlay, planned, tileLayer } from "./overlay";

interface Sight {
  from: Point;
  to: Point;
  in_range: boolean;
  blocked_at: Point | null;
}

interface Farm {
  kind: string;
  faults: { message: string; at: Point | null }[];
  findings: string[];
  assumptions: string[];
  villagers: { sight?: Sight }[];
  iron?: { groups: { spawn_cells: Point[] }[] };
  breeder?: { beds: { at: Point; verdict: string }[] };
  lure?: { cells: Point[]; deaf_cells: Point[] };
}

const kinds: Record<string, string> = { iron: "iron farm", other: "no known kind of farm" };

function drawFarm({ kind, faults, findings, assumptions, villagers, iron, breeder, lure }: Farm) {
  const sights = villagers.flatMap(({ sight }) => sight ?? []);
  const isClear = (sight: Sight) => sight.in_range && !sight.blocked_at;
  const linesOf = (some: Sight[]) => some.map(({ from, to }) => [from, to]);
  const boxesAt = (places: (Point | null)[]) => places.flatMap((at) => (at ? [boxOf(cellOf(at))] : []));
  return {
    title: `${capitalised(kinds[kind] ?? inWords(kind))}: ${faults.length > 0 ? counted(faults.length, "fault") : "no fault found"}`,
    findings: [
      ...faults.map(({ message, at }) => ({ text: message, at: at ?? undefined })),
      ...findings.map((text) => ({ text })),
    ],
    assumptions,
    layers: [
      ...tileLayer("golem spawn cell", iron?.groups.flatMap((group) => group.spawn_cells) ?? [], colours.yellow, "dot"),
      ...tileLayer("mobs respond from here", lure?.cells ?? [], colours.sky),
      ...tileLayer("they do not", lure?.deaf_cells ?? [], colours.orange, "cross"),
      ...boxLayer(
        "bed that counts",
        boxesAt(breeder?.beds.map(({ at, verdict }) => (verdict === "counts" ? at : null)) ?? []),
        colours.sky,
      ),
      ...lineLayer("sight line", linesOf(sights.filter(isClear)), colours.blue),
      ...lineLayer(
        "sight line, blocked or too long",
        linesOf(sights.filter((sight) => !isClear(sight))),
        colours.vermilion,
        true,
      ),
      ...boxLayer("fault", boxesAt(faults.map(({ at }) => at)), colours.vermilion),
    ],
  };
}

export const farm: Overlay = {
  label: "Farm",
  about: "Sight lines, golem spawn cells, beds and lures of a modern farm, and what is wrong with it.",
  needs: "extra",
  plan(world, addsMob) {
    const within = world.isPartial ? nearCamera(world) : undefined;
    const { mob, from, state } = world.question;
    const added = addsMob ? { mob, from: from || undefined } : {};
    const baby = addsMob ? state.baby : undefined;
    const command = worldCommand(world, "farm", { ...added, baby, ...(within && boxOptions("within", within)) });
    return planned("farm", { ...world.keys, ...added, state: { baby }, within }, command, drawFarm);
  },
};
