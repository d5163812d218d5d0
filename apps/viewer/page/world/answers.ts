// The parts of answers that several views read; docs/requests.md describes them.
import type { CellBox, Point } from "./geometry";

export interface Warned {
  warnings?: string[];
}

export interface Outline extends Warned {
  format: string;
  bounds: CellBox | null;
  has_roof: boolean;
  look_at?: Point;
  block_names: string[];
  mob?: string;
  baby?: boolean;
  from?: Point;
  to?: Point[];
  rules?: string;
  ticks?: number;
}

export interface MobKind {
  name: string;
  baby: boolean;
  category: string;
  mode: string;
  width: number;
  height: number;
  traits: string[];
}

export interface FileMob {
  mob: string;
  at: Point;
  baby: boolean;
  breaks_doors: boolean;
  size: number | null;
  follow_range: number | null;
}

export interface BlockEdit {
  at: Point;
  block: string;
}

export type Edit = BlockEdit | (CellBox & { block: string });

export interface TimedChange extends BlockEdit {
  tick: number;
}
