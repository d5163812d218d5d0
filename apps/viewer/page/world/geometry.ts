/** A cell or a position. */
export type Point = readonly [x: number, y: number, z: number];

/** Both corners are included, and `from` is the lower. */
export interface CellBox {
  from: Point;
  to: Point;
}

type Axis = 0 | 1 | 2;

export const byAxis = (value: (axis: Axis) => number): Point => [value(0), value(1), value(2)];
export const plus = (a: Point, b: Point) => byAxis((axis) => a[axis] + b[axis]);
export const above = ([x, y, z]: Point, by = 1): Point => [x, y + by, z];
export const cellOf = (point: Point) => byAxis((axis) => Math.floor(point[axis]));
export const baseOf = (cell: Point) => plus(cell, [0.5, 0, 0.5]);
export const boxOf = (cell: Point): CellBox => ({ from: cell, to: cell });
export const middleOf = ({ from, to }: CellBox) => byAxis((axis) => (from[axis] + to[axis] + 1) / 2);
export const between = (a: Point, b: Point, share: number) => byAxis((axis) => a[axis] + (b[axis] - a[axis]) * share);

export function joined(a: CellBox, b: CellBox): CellBox {
  return {
    from: byAxis((axis) => Math.min(a.from[axis], b.from[axis])),
    to: byAxis((axis) => Math.max(a.to[axis], b.to[axis])),
  };
}

/** The box of that size around the cell, moved and cut so as to lie within the bounds. */
export function windowIn(bounds: CellBox, centre: Point, size: Point): CellBox {
  const from = byAxis((axis) =>
    Math.max(bounds.from[axis], Math.min(centre[axis] - size[axis] / 2, bounds.to[axis] + 1 - size[axis])),
  );
  return { from, to: byAxis((axis) => Math.min(bounds.to[axis], from[axis] + size[axis] - 1)) };
}

/** "3,64,-7", which requests and commands read as a block. */
export const cellText = (cell: Point) => cell.join(",");

/** Text that is read back as this position. A whole x or z would mean the middle of a block. */
export function positionText(position: Point): string {
  const cell = cellOf(position);
  const exact = (value: number) => (Number.isInteger(value) ? value.toFixed(1) : String(value));
  return cellText(baseOf(cell)) === cellText(position) ? cellText(cell) : position.map(exact).join(",");
}

/** The three numbers in text as players paste it. */
export function pointIn(text: string): Point | undefined {
  const [x, y, z, more] = text.match(/-?\d+(\.\d+)?/g)?.map(Number) ?? [];
  return x === undefined || y === undefined || z === undefined || more !== undefined ? undefined : [x, y, z];
}
