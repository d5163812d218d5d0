// The board on a 2D canvas. Lengths are in cells unless they say otherwise.
import { colours, heatColour } from "../colours";
import type { LegendEntry } from "../ui/legend";
import { inWords } from "../words";
import type { Board, Side, Spot, Turn, Unit } from "./answers";
import type { MapCell } from "./maps";

export interface Picture {
  board: Board;
  turns: readonly Turn[];
  cells: readonly MapCell[];
  /** Where the chosen unit can stop. */
  stops: readonly Spot[];
  chosen?: string;
}

/** The pixels of one cell, and where the board's corner is. */
export interface Placing {
  scale: number;
  x: number;
  y: number;
}

type Pen = CanvasRenderingContext2D;

const sideColours: Record<Side, string> = { player: colours.blue, ally: colours.green, enemy: colours.vermilion };
/** Pixels of a cell below which it gets no lettering. */
const leastLettered = 20;

const middle = ([x, y]: Spot, { scale }: Placing): [number, number] => [(x + 0.5) * scale, (y + 0.5) * scale];

const highestOf = (cells: readonly MapCell[]) => cells.reduce((most, { value = 0 }) => Math.max(most, value), 0);

function write(pen: Pen, text: string, x: number, y: number, size: number, colour: string, width?: number): void {
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.fillStyle = colour;
  pen.fillText(text, x, y, width);
}

function drawGround(pen: Pen, { board }: Picture, { scale }: Placing, isLettered: (at: Spot) => boolean): void {
  const terrains = new Map(board.terrains.map((terrain) => [terrain.letter, terrain]));
  const gap = scale >= 10 ? 1 : 0;
  board.map.forEach((row, y) => {
    for (let x = 0; x < row.length; ++x) {
      const terrain = terrains.get(row.charAt(x));
      pen.fillStyle = terrain?.color ?? colours.grey;
      pen.fillRect(x * scale, y * scale, scale - gap, scale - gap);
      if (terrain && terrain.letter !== "." && isLettered([x, y])) {
        write(pen, terrain.letter, (x + 0.16) * scale, (y + 0.18) * scale, Math.min(scale * 0.3, 12), "#00000070");
      }
    }
  });
  const every = [1, 2, 5, 10, 20].find((step) => step * scale >= (board.width > 100 ? 32 : 20)) ?? 50;
  for (let index = 0; index < Math.max(board.width, board.height); index += every) {
    write(pen, index < board.width ? String(index) : "", (index + 0.5) * scale, -10, 11, colours.grey);
    write(pen, index < board.height ? String(index) : "", -14, (index + 0.5) * scale, 11, colours.grey);
  }
}

/** Each cell of the map, with its share of the highest value. */
function sharesOf(cells: readonly MapCell[]) {
  const most = Math.max(highestOf(cells), 1);
  return cells.map((cell) => ({ ...cell, share: (cell.value ?? 0) / most }));
}

/** Over the arrows, with a halo of the cell's colour. */
function drawNumbers(pen: Pen, cells: readonly MapCell[], placing: Placing, isLettered: (at: Spot) => boolean): void {
  const size = Math.min(placing.scale * 0.4, 14);
  for (const { at, value, note = "", share } of sharesOf(cells).filter((cell) => isLettered(cell.at))) {
    const [text, [x, y], width] = [value?.toString() ?? initialsOf(note), middle(at, placing), placing.scale * 0.8];
    Object.assign(pen, {
      font: `600 ${size}px system-ui, sans-serif`,
      strokeStyle: heatColour(share),
      lineWidth: size / 2,
    });
    pen.strokeText(text, x, y, width);
    write(pen, text, x, y, size, share < 0.5 ? colours.ink : colours.white, width);
  }
}

function drawMap(pen: Pen, { cells, stops }: Picture, { scale }: Placing): void {
  for (const { at, share } of sharesOf(cells)) {
    pen.fillStyle = heatColour(share);
    pen.fillRect((at[0] + 0.08) * scale, (at[1] + 0.08) * scale, scale * 0.84 - 1, scale * 0.84 - 1);
  }
  const isStop = new Set(stops.map(String));
  pen.beginPath();
  for (const [x, y] of stops) {
    for (const [dx, dy] of [
      [0, -1],
      [0, 1],
      [-1, 0],
      [1, 0],
    ] as const) {
      if (!isStop.has(String([x + dx, y + dy]))) {
        pen.moveTo((x + Number(dx > 0)) * scale, (y + Number(dy > 0)) * scale);
        pen.lineTo((x + Number(dx >= 0)) * scale, (y + Number(dy >= 0)) * scale);
      }
    }
  }
  Object.assign(pen, { strokeStyle: colours.ink, lineWidth: 2 });
  pen.stroke();
}

function drawArrow(pen: Pen, spots: readonly Spot[], placing: Placing, colour: string, isBlow: boolean): void {
  const points = spots.map((spot) => middle(spot, placing));
  const [before, end] = points.slice(-2);
  if (!before || !end) {
    return;
  }
  const angle = Math.atan2(end[1] - before[1], end[0] - before[0]);
  const back = (from: readonly [number, number], length: number, turn = 0): [number, number] => [
    from[0] - length * placing.scale * Math.cos(angle + turn),
    from[1] - length * placing.scale * Math.sin(angle + turn),
  ];
  const tip = back(end, isBlow ? 0.36 : 0.2);
  const shaft = new Path2D(`M${[...points.slice(0, -1), back(tip, 0.1)].join("L")}`);
  const head = new Path2D(`M${[back(tip, 0.24, 0.5), tip, back(tip, 0.24, -0.5)].join("L")}z`);
  const width = Math.min(4, Math.max(1.5, placing.scale / 12));
  for (const [stroke, extra] of [
    [colours.white, 3],
    [colour, 0],
  ] as const) {
    Object.assign(pen, { strokeStyle: stroke, fillStyle: stroke, lineWidth: width + extra });
    pen.setLineDash(isBlow && extra === 0 ? [width, width * 1.8] : []);
    pen.stroke(shaft);
    pen.setLineDash([]);
    pen.lineWidth = 1 + extra;
    pen.stroke(head);
    pen.fill(head);
  }
}

/** Each side has a shape as well as a colour. */
function outlineOf(side: Side, [x, y]: [number, number], radius: number): Path2D {
  const shape = new Path2D();
  const corner = { player: radius, ally: radius * 0.6, enemy: radius * 0.15 }[side];
  shape.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner);
  return shape;
}

function initialsOf(id: string): string {
  const words = id.split(/[_\s-]+/).map((word) => Array.from(word));
  const letters = words.length > 1 ? words.map((word) => word[0] ?? "") : (words[0] ?? []);
  return letters.slice(0, 2).join("").toUpperCase();
}

function drawUnit(pen: Pen, unit: Unit, at: Spot, placing: Placing, isChosen: boolean): void {
  const { scale } = placing;
  const [x, y] = middle(at, placing);
  const shape = outlineOf(unit.side, [x, y], Math.max(scale * 0.35, 3));
  for (const [stroke, width] of [...(isChosen ? [[colours.ink, 9]] : []), [colours.white, Math.min(4, scale / 6)]]) {
    Object.assign(pen, { strokeStyle: stroke, lineWidth: width });
    pen.stroke(shape);
  }
  pen.fillStyle = sideColours[unit.side];
  pen.fill(shape);
  if (scale >= leastLettered) {
    write(pen, initialsOf(unit.id), x, y - scale * 0.03, scale * 0.3, colours.white, scale * 0.6);
    for (const [fill, share] of [
      ["#00000055", 1],
      [colours.white, unit.troops / unit.max_troops],
    ] as const) {
      pen.fillStyle = fill;
      pen.fillRect(x - scale * 0.2, y + scale * 0.16, scale * 0.4 * share, scale * 0.06);
    }
  }
}

/** While one of the computer's units is chosen, the moves of the others fade. */
function drawTurns(pen: Pen, { board, turns, chosen }: Picture, placing: Placing): void {
  const places = new Map(board.units.map(({ id, at }) => [id, at]));
  const isFocused = turns.some(({ unit, side }) => unit === chosen && side !== undefined);
  for (const { unit, side = "player", path, to, target } of turns) {
    pen.globalAlpha = isFocused && unit !== chosen ? 0.3 : 1;
    drawArrow(pen, path, placing, sideColours[side], false);
    places.set(unit, to);
    const victim = places.get(target ?? "");
    drawArrow(pen, victim && target !== unit ? [to, victim] : [], placing, colours.ink, true);
    if (path.length > 1 && side !== "player") {
      const ghost = outlineOf(side, middle(to, placing), placing.scale * 0.2);
      Object.assign(pen, { strokeStyle: sideColours[side], fillStyle: colours.white, lineWidth: 2 });
      pen.fill(ghost);
      pen.stroke(ghost);
    }
  }
  pen.globalAlpha = 1;
}

export function drawBoard(pen: Pen, picture: Picture, placing: Placing, [width, height]: Spot): void {
  const { scale } = placing;
  pen.fillStyle = colours.paper;
  pen.fillRect(0, 0, width, height);
  pen.translate(placing.x, placing.y);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", lineCap: "round", lineJoin: "round" });
  const isLettered = ([x, y]: Spot) =>
    scale >= leastLettered &&
    Math.abs(x * scale + placing.x - width / 2) < width / 2 + scale &&
    Math.abs(y * scale + placing.y - height / 2) < height / 2 + scale;
  drawGround(pen, picture, placing, isLettered);
  drawMap(pen, picture, placing);
  drawTurns(pen, picture, placing);
  drawNumbers(pen, picture.cells, placing, isLettered);
  for (const unit of picture.board.units) {
    if (unit.at) {
      drawUnit(pen, unit, unit.at, placing, unit.id === picture.chosen);
    }
  }
}

export function legendOf({ board, cells, stops }: Picture, mapLabel: string): LegendEntry[] {
  const used = new Set(board.map.join(""));
  const most = highestOf(cells);
  const name = mapLabel.toLowerCase();
  const mapEntry: LegendEntry =
    most > 0 ? { label: `0 to ${most}`, shape: "heat" } : { label: name, colour: heatColour(0), shape: "plain" };
  const sides = (["player", "ally", "enemy"] as const).filter((side) => board.units.some((unit) => unit.side === side));
  return [
    ...sides.map((side): LegendEntry => ({
      label: side === "player" ? "yours" : side,
      colour: sideColours[side],
      shape: side === "enemy" ? "plain" : "pin",
    })),
    { label: "predicted move", colour: colours.vermilion, shape: "line" },
    { label: "attack", colour: colours.ink, shape: "dashes" },
    ...(stops.length > 0 ? [{ label: "edge of its reach", colour: colours.ink, shape: "line" } as const] : []),
    ...(cells.length > 0 ? [mapEntry] : []),
    ...board.terrains
      .filter(({ letter }) => used.has(letter))
      .map(({ id, letter, color }): LegendEntry => ({
        label: letter === "." ? inWords(id) : `${inWords(id)} (${letter})`,
        colour: color,
        shape: "plain",
      })),
  ];
}
