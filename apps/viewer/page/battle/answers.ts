// The answer of the `tactics` operation, which docs/tactics.md describes.

export type Spot = readonly [x: number, y: number];
export type Side = "player" | "ally" | "enemy";

export interface Unit {
  id: string;
  side: Side;
  class: string;
  at: Spot | null;
  level: number;
  troops: number;
  max_troops: number;
  morale: number;
  confused: boolean;
  mode?: string;
  stratagems: string[];
}

export interface Terrain {
  id: string;
  letter: string;
  color: string;
  defence: number;
  solid: boolean;
}

export interface Board {
  width: number;
  height: number;
  rules: string;
  map: string[];
  terrains: Terrain[];
  units: Unit[];
}

export interface Order {
  unit: string;
  to: Spot;
  target?: string | null;
  stratagem?: string | null;
}

export interface Move extends Omit<Order, "unit"> {
  value?: number | null;
  parts?: Record<"coordinate" | "terrain" | "action" | "stay", number> | null;
}

export interface Turn extends Move {
  unit: string;
  /** Absent from the player's own orders. */
  side?: Side;
  path: Spot[];
  effects: { unit: string; troops: number; left: boolean }[];
  runners_up?: Move[];
  other_rules?: Move & { rules: string };
}

export type Grid = number[][];

/** As a battle file has it. */
export interface SavedBattle {
  units: { id: string; at?: Spot }[];
}

export interface Round {
  battle: SavedBattle;
  next: SavedBattle;
  board: Board;
  orders: Turn[];
  turns: Turn[];
  maps?: Partial<Record<"forward_map" | "reverse_map" | "coordinate_map" | "value_map" | "strike_map", Grid>> & {
    stops: Spot[];
  };
  threats?: { at: Spot; damage: number; hits: { unit: string; damage: number }[] }[];
  what_if?: { to: Spot; side_loss: number; enemy_loss: number }[];
}

export const isSame = (a: Spot | null | undefined, b: Spot | null | undefined) => a?.join() === b?.join();
