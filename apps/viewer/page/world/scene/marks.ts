// What views draw over the blocks: plain descriptions, and their meshes.
import * as three from "three";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { colours } from "../../colours";
import { drawPattern, type Pattern, penFor } from "../../ui/legend";
import { byAxis, type CellBox, cellOf, type Point } from "../geometry";

export type Mark = { colour: string } & (
  | { kind: "tiles"; cells: readonly Point[]; pattern?: Pattern; opacity?: number }
  | { kind: "boxes"; boxes: readonly CellBox[] }
  | { kind: "lines"; lines: readonly (readonly Point[])[]; width?: number; isDashed?: boolean }
  /** A line through cells, on their floors. `offset` is from a cell's corner along x and z. */
  | { kind: "route"; cells: readonly Point[]; offset?: number; isDashed?: boolean }
  | { kind: "pin"; at: Point; label: string; isBelow?: boolean; isBare?: boolean }
);

export interface Ground {
  cut: number;
  floorIn: (cell: Point) => number | undefined;
  tileHeightIn: (cell: Point) => number;
}

type Of<Kind> = Extract<Mark, { kind: Kind }>;
/** Lines float this far above floors. */
const lift = 0.12;
const pinHeight = 44;

/** Far from 0,0 a float is too coarse, so vertices are measured from the first of them. */
function anchored(points: readonly Point[], make: (numbers: Float32Array) => three.Object3D[]): three.Object3D {
  const anchor = cellOf(points[0] ?? [0, 0, 0]);
  const numbers = new Float32Array(points.length * 3);
  points.forEach(([x, y, z], index) => numbers.set([x - anchor[0], y - anchor[1], z - anchor[2]], index * 3));
  const group = new three.Group();
  group.position.set(...anchor);
  return points.length === 0 ? group : group.add(...make(numbers));
}

/** Four corners each, in the order of a Z. */
function quads(numbers: Float32Array, material: three.MeshBasicMaterialParameters): three.Mesh {
  const count = numbers.length / 12;
  const order = [0, 2, 1, 1, 2, 3];
  const indices = new Uint32Array(count * 6).map((_, index) => Math.floor(index / 6) * 4 + (order[index % 6] ?? 0));
  const corners = new Float32Array(count * 8).map((_, index) => (index >> (1 + (index % 2))) & 1);
  const geometry = new three.BufferGeometry()
    .setAttribute("position", new three.BufferAttribute(numbers, 3))
    .setAttribute("uv", new three.BufferAttribute(corners, 2))
    .setIndex(new three.BufferAttribute(indices, 1));
  const look = { transparent: true, depthWrite: false, side: three.DoubleSide, forceSinglePass: true, ...material };
  return new three.Mesh(geometry, new three.MeshBasicMaterial(look));
}

function textureOf(width: number, height: number, draw: (pen: CanvasRenderingContext2D) => void): three.Texture {
  const canvas = document.createElement("canvas");
  draw(penFor(canvas, width, height, 2));
  return new three.CanvasTexture(canvas);
}

function tiles({ cells, colour, pattern = "plain", opacity = 0.85 }: Of<"tiles">, ground: Ground): three.Object3D {
  const [near, far] = [0.07, 0.93];
  const corners = cells
    .filter((cell) => cell[1] <= ground.cut + 1)
    .flatMap((cell): Point[] => {
      const [x, y, z] = [cell[0], ground.tileHeightIn(cell) + 0.03, cell[2]];
      return [0, 1, 2, 3].map((corner) => [x + (corner & 1 ? far : near), y, z + (corner & 2 ? far : near)]);
    });
  const map = textureOf(32, 32, (pen) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 32, 32);
    drawPattern(pen, pattern, 32);
  });
  return anchored(corners, (numbers) => {
    const mesh = quads(numbers, { map, opacity, polygonOffset: true, polygonOffsetFactor: -1, polygonOffsetUnits: -2 });
    mesh.renderOrder = 1;
    return [mesh];
  });
}

/** Pairs of points. Where blocks hide a line it still shows, faintly. */
function segments(ends: readonly Point[], colour: string, width: number, isDashed = false): three.Object3D {
  return anchored(ends, (numbers) => {
    const geometry = new LineSegmentsGeometry().setPositions(numbers);
    const strokes = [
      { color: colour, linewidth: width, opacity: 0.5, depthTest: false },
      ...(width >= 4 ? [{ color: colours.white, linewidth: width + 3 }] : []),
      { color: colour, linewidth: width },
    ];
    return strokes.map((stroke, index) => {
      const look = { transparent: true, depthWrite: false, dashed: isDashed, dashSize: 0.3, gapSize: 0.2, ...stroke };
      const line = new LineSegments2(geometry, new LineMaterial(look)).computeLineDistances();
      line.renderOrder = 3 + index;
      return line;
    });
  });
}

const endsOf = (line: readonly Point[]) =>
  line.flatMap((point, index) => (index > 0 ? [line[index - 1] ?? point, point] : []));

function boxes(mark: Of<"boxes">): three.Object3D {
  const swell = 0.02;
  // Many at once would glow into one lump.
  const isCrowd = mark.boxes.length > 12;
  const cornersAt = (indices: number[]) =>
    mark.boxes.flatMap(({ from, to }) =>
      indices.map((corner) => byAxis((axis) => ((corner >> axis) & 1 ? to[axis] + 1 + swell : from[axis] - swell))),
    );
  const edges = [0, 1, 2, 3, 4, 5, 6, 7, 0, 2, 1, 3, 4, 6, 5, 7, 0, 4, 1, 5, 2, 6, 3, 7];
  const sides = [0, 1, 2, 3, 4, 5, 6, 7, 0, 1, 4, 5, 2, 3, 6, 7, 0, 2, 4, 6, 1, 3, 5, 7];
  const glow = anchored(cornersAt(sides), (numbers) => {
    const mesh = quads(numbers, { color: mark.colour, opacity: isCrowd ? 0.07 : 0.25, depthTest: false });
    mesh.renderOrder = 2;
    return [mesh];
  });
  return new three.Group().add(glow, segments(cornersAt(edges), mark.colour, isCrowd ? 1.5 : 3));
}

/** It climbs before it moves on, and moves on before it drops, so that it never runs through a step. */
function route({ cells, colour, offset = 0.5, isDashed }: Of<"route">, ground: Ground): three.Object3D {
  const points: Point[] = [];
  for (const cell of cells) {
    const floor = ground.floorIn(cell);
    const point: Point = [cell[0] + offset, (floor ?? cell[1]) + lift, cell[2] + offset];
    const last = points.at(-1);
    if (last && floor !== undefined && Math.abs(last[1] - point[1]) > lift) {
      const share = point[1] > last[1] ? 0.35 : 0.65;
      const [x, z] = [last[0] + (point[0] - last[0]) * share, last[2] + (point[2] - last[2]) * share];
      points.push([x, last[1], z], [x, point[1], z]);
    }
    points.push(point);
  }
  return segments(endsOf(points), colour, 4, isDashed);
}

/** A label on a stalk, with a dot at its foot unless it `isBare`. */
function pin({ at, label, colour, isBelow, isBare }: Of<"pin">): three.Object3D {
  const font = "600 12px system-ui, sans-serif";
  const ruler = penFor(document.createElement("canvas"), 1, 1, 1);
  ruler.font = font;
  const width = 2 * Math.ceil(Math.min(ruler.measureText(label).width, 300) / 2) + 16;
  const [dot, plate] = isBelow ? [7, pinHeight - 21] : [pinHeight - 7, 1];
  const map = textureOf(width, pinHeight, (pen) => {
    pen.strokeStyle = colour;
    pen.lineWidth = 1.5;
    pen.stroke(new Path2D(`M${width / 2} ${plate + 10}V${dot}`));
    pen.fillStyle = colours.white;
    pen.roundRect(1, plate, width - 2, 20, 5);
    pen.fill();
    pen.stroke();
    Object.assign(pen, { font, fillStyle: colours.ink, textAlign: "center" });
    pen.fillText(label, width / 2, plate + 14.5, width - 16);
    Object.assign(pen, { fillStyle: colour, strokeStyle: colours.white, lineWidth: 2 });
    pen.beginPath();
    pen.arc(width / 2, dot, isBare ? 0 : 5.5, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  });
  map.minFilter = three.LinearFilter;
  const sprite = new three.Sprite(new three.SpriteMaterial({ map, depthTest: false, sizeAttenuation: false }));
  sprite.position.set(at[0], at[1] + lift, at[2]);
  sprite.center.set(0.5, 1 - dot / pinHeight);
  sprite.renderOrder = 9;
  sprite.frustumCulled = false;
  sprite.onBeforeRender = (renderer, _scene, camera) => {
    const pixel = 2 / (camera.projectionMatrix.elements[5] * renderer.domElement.clientHeight);
    sprite.scale.set(width * pixel, pinHeight * pixel, 1);
    sprite.updateMatrixWorld();
  };
  return sprite;
}

export function meshOf(mark: Mark, ground: Ground): three.Object3D {
  switch (mark.kind) {
    case "tiles":
      return tiles(mark, ground);
    case "boxes":
      return boxes(mark);
    case "lines":
      return segments(mark.lines.flatMap(endsOf), mark.colour, mark.width ?? 2, mark.isDashed);
    case "route":
      return route(mark, ground);
    case "pin":
      return pin(mark);
  }
}

/** Frees what `meshOf` made. */
export function release(object: three.Object3D): void {
  object.removeFromParent();
  object.traverse((part) => {
    if (part instanceof three.Mesh || part instanceof three.Sprite) {
      const { material, geometry } = part as three.Mesh<
        three.BufferGeometry,
        three.Material & { map?: three.Texture | null }
      >;
      material.map?.dispose();
      material.dispose();
      if (part instanceof three.Mesh) {
        geometry.dispose();
      }
    }
  });
}
