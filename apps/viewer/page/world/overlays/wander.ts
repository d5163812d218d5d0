import { colours, heatScale } from "../../colours";
import { figure } from "../../words";
import { mobName, worldCommand } from "../context";
import type { Point } from "../geometry";
import { type Layer, type Overlay, pinLayer, planned } from "./overlay";

type Share = [x: number, y: number, z: number, share: number];

interface Wander {
  from: Point;
  findings: string[];
  assumptions: string[];
  targets: Share[];
  heat?: Share[];
}

/** The scale ends short of the few hottest cells, such as the start, which would leave the rest all alike. */
function heatLayers(shares: Share[], label: string): Layer[] {
  const sorted = shares.map((cell) => cell[3]).sort((a, b) => a - b);
  const top = sorted[Math.floor(0.98 * sorted.length)];
  if (top === undefined) {
    return [];
  }
  const stepOf = (share: number) => Math.min(Math.floor((share / top) * heatScale.length), heatScale.length - 1);
  const entry = { label: `${label}: 0 to ${figure(100 * top, top < 0.001 ? 3 : 2)}% or more`, shape: "heat" } as const;
  return heatScale.map((colour, step) => {
    const cells = shares.filter((cell) => stepOf(cell[3]) === step).map(([x, y, z]): Point => [x, y, z]);
    return [{ kind: "tiles", cells, colour, opacity: 0.92 }, step === 0 ? entry : undefined];
  });
}

function wanderOverlay(label: string, about: string, isNext: boolean): Overlay {
  return {
    label,
    about,
    needs: "start",
    plan(world) {
      const { mob, from, state } = world.question;
      const runs = isNext ? 0 : undefined;
      const command = worldCommand(world, "wander", { mob, from, baby: state.baby, adult: state.baby === false, runs });
      const keys = { ...world.keys, mob, from, state: { baby: state.baby }, runs };
      const name = mobName(world.question);
      return planned("wander", keys, command, (answer: Wander) => ({
        title: isNext ? `Where the ${name} strolls to next` : `Where the ${name} spends its time`,
        findings: answer.findings.map((text) => ({ text })),
        assumptions: answer.assumptions,
        layers: [
          ...(isNext ? heatLayers(answer.targets, "chance") : heatLayers(answer.heat ?? [], "share of its time")),
          pinLayer("Start", answer.from, colours.blue),
        ],
      }));
    },
  };
}

export const wanderHeat = wanderOverlay("Wander heat", "Where the mob spends its time in the long run.", false);
export const nextStroll = wanderOverlay("Next stroll", "The chance of each cell being the mob's next target.", true);
