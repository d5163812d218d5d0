// The blocks in view. They come in tiles, nearest first, and only the tiles that an edit touches come again.
import { Group, type Ray, type Vector3 } from "three";
import { ask, type Keys, sentenceOf } from "../../server";
import type { Edit } from "../answers";
import { above, boxOf, type CellBox, joined, middleOf, type Point } from "../geometry";
import { Faces, type FacesAnswer, type Hit } from "./faces";

export const tileSide = 32;
const loadsAtOnce = 4;
/** Cut faces are darker, so that they are not taken for floors. */
const cutBrightness = 0.84;

export interface Wish {
  /** Gives the keys for the world with these edits. */
  keysWith: (edits: readonly Edit[]) => Keys;
  edits: readonly Edit[];
  area: CellBox;
  /** The highest layer to show. */
  cut: number;
}

export interface TerrainState {
  isLoading: boolean;
  /** The highest layer that has blocks. */
  top: number;
  error?: string;
  warnings?: string[];
}

export const boxOfEdit = (edit: Edit): CellBox => ("at" in edit ? boxOf(edit.at) : edit);

function touches({ from, to }: CellBox, box: CellBox): boolean {
  return ([0, 2] as const).every((axis) => to[axis] >= box.from[axis] - 1 && from[axis] <= box.to[axis] + 1);
}

const tileOf = (coordinate: number) => Math.floor(coordinate / tileSide);
const tileName = ([x, , z]: Point) => `${tileOf(x)},${tileOf(z)}`;

function tilesOf({ from, to }: CellBox): CellBox[] {
  const tiles: CellBox[] = [];
  for (let z = tileOf(from[2]) * tileSide; z <= to[2]; z += tileSide) {
    for (let x = tileOf(from[0]) * tileSide; x <= to[0]; x += tileSide) {
      tiles.push({
        from: [Math.max(x, from[0]), from[1], Math.max(z, from[2])],
        to: [Math.min(x + tileSide - 1, to[0]), to[1], Math.min(z + tileSide - 1, to[2])],
      });
    }
  }
  const [x, , z] = middleOf({ from, to });
  const distance = (tile: CellBox) => Math.hypot(middleOf(tile)[0] - x, middleOf(tile)[2] - z);
  return tiles.sort((a, b) => distance(a) - distance(b));
}

interface Piece {
  name: string;
  box: CellBox;
  edits: readonly Edit[];
}

const cutName = "cut";

function piecesOf({ area, edits, cut }: Wish): Piece[] {
  const tiles = tilesOf(area).map((tile) => ({
    name: tileName(tile.from),
    box: tile,
    edits: edits.filter((edit) => touches(boxOfEdit(edit), tile)),
  }));
  const top = Math.max(area.from[1], Math.min(cut, area.to[1]));
  return [{ name: cutName, box: { from: area.from, to: [area.to[0], top, area.to[2]] }, edits }, ...tiles];
}

export class Terrain extends Group {
  /** The layer at which it is cut now; a new cut waits for the faces that close it. */
  cut = Infinity;
  private readonly pieces = new Map<string, { signature: string; faces: Faces }>();
  private wish?: Wish;
  private isLoading = false;
  private warnings?: string[];

  constructor(private readonly onChange: (state: TerrainState) => void) {
    super();
  }

  show(wish: Wish | undefined): void {
    this.wish = wish;
    if (!this.isLoading) {
      void this.catchUp();
    }
  }

  seeFrom(eye: Vector3): void {
    this.pieces.forEach(({ faces }) => faces.seeFrom(eye));
  }

  pick(ray: Ray): Hit | undefined {
    const hits = [...this.pieces.values()].flatMap(({ faces }) => faces.pick(ray) ?? []);
    return hits.sort((a, b) => a.distance - b.distance)[0];
  }

  /** The y of what is drawn underfoot in the cell, such as a carpet in it or a slab below; nothing in mid-air. */
  floorIn(cell: Point): number | undefined {
    const faces = this.pieces.get(tileName(cell))?.faces;
    const own = faces?.topOf(cell);
    return own !== undefined && own < cell[1] + 0.95 ? own : faces?.topOf(above(cell, -1));
  }

  /** Where a tile for the cell can be seen: on its floor, or on top of the block that fills it. */
  tileHeightIn(cell: Point): number {
    return this.pieces.get(tileName(cell))?.faces.topOf(cell) ?? this.floorIn(cell) ?? cell[1];
  }

  private report(error?: string): void {
    const top = Math.max(...[...this.pieces.values()].map(({ faces }) => faces.top));
    this.onChange({ isLoading: this.isLoading, top, error, warnings: this.warnings });
  }

  private async catchUp(): Promise<void> {
    this.isLoading = true;
    this.report();
    let error: string | undefined;
    for (let wish: Wish | undefined; wish !== this.wish;) {
      wish = this.wish;
      error = await this.fulfil(wish);
    }
    this.isLoading = false;
    this.report(error);
  }

  /** Stops early if the wish changes. Returns the first error. */
  private async fulfil(wish: Wish | undefined): Promise<string | undefined> {
    const wanted = wish ? piecesOf(wish) : [];
    for (const [name, { faces }] of this.pieces) {
      if (!wanted.some((piece) => piece.name === name)) {
        faces.release();
        this.pieces.delete(name);
      }
    }
    const stale = wanted.filter((piece) => this.pieces.get(piece.name)?.signature !== JSON.stringify(piece));
    const errors: string[] = [];
    const work = async () => {
      for (let piece = stale.shift(); wish && piece; piece = wish === this.wish ? stale.shift() : undefined) {
        await this.load(piece, wish).catch((error: unknown) => errors.push(sentenceOf(error)));
      }
    };
    await Promise.all(Array.from({ length: loadsAtOnce }, work));
    return errors[0];
  }

  private async load(piece: Piece, wish: Wish): Promise<void> {
    const isCut = piece.name === cutName;
    const answer = await ask<FacesAnswer>("faces", { ...wish.keysWith(piece.edits), box: piece.box, cut: isCut });
    const faces = new Faces(answer, piece.box, isCut ? cutBrightness : 1);
    this.pieces.get(piece.name)?.faces.release();
    this.pieces.set(piece.name, { signature: JSON.stringify(piece), faces });
    this.add(faces);
    this.warnings = answer.warnings ?? this.warnings;
    this.cut = isCut ? piece.box.to[1] : this.cut;
    this.pieces.forEach((each) => each.faces.cutAbove(this.cut));
    this.report();
  }
}

export const withEdits = (bounds: CellBox, edits: readonly Edit[]) => edits.map(boxOfEdit).reduce(joined, bounds);
