// One answer of the `faces` operation, as meshes that can be cut at a layer and pointed at.
import { Box3, BufferAttribute, BufferGeometry, Group, Mesh, Ray, ShaderMaterial, Sphere, Vector3 } from "three";
import type { Warned } from "../answers";
import { byAxis, type CellBox, type Point } from "../geometry";

type Kind = "solid" | "water" | "glass" | "plants";
export type FacesAnswer = Warned & Record<Kind, number[]>;

export interface Hit {
  cell: Point;
  point: Point;
  normal: Point;
  distance: number;
  kind: Kind;
}

/** The numbers of one face. */
const field = { layer: 0, side: 1, min: 2, max: 5, colour: 8, shade: 9, count: 10 };
const unitsABlock = 64;
const upwards = 3;
const lightBySide = [0.74, 0.8, 0.55, 1, 0.66, 0.88];

function materialOf(opacity: number): ShaderMaterial {
  return new ShaderMaterial({
    transparent: opacity < 1,
    depthWrite: opacity === 1,
    uniforms: { opacity: { value: opacity } },
    // The tint's last byte is four times the axis, plus the corner. Each corner moves out by a part of a pixel, or the
    // joins between large and small faces would sparkle.
    vertexShader: `
      uniform float opacity;
      attribute vec4 tint;
      varying vec3 colour;
      varying vec2 place;
      void main() {
        int bits = int(tint.a * 255.0 + 0.5);
        vec3 outwards = vec3(0.0, float(bits & 1) - 0.5, float(bits >> 1 & 1) - 0.5);
        outwards = bits < 4 ? outwards : bits < 8 ? outwards.zxy : outwards.yzx;
        colour = tint.rgb;
        place = bits < 4 ? position.yz : bits < 8 ? position.zx : position.xy;
        float overlap = -0.00016 * floor(opacity) * (modelViewMatrix * vec4(position, 1.0)).z;
        gl_Position = projectionMatrix * modelViewMatrix * vec4(position + outwards * overlap, 1.0);
      }`,
    // Faint lines between blocks let them be counted; they fade before they would shimmer.
    fragmentShader: `
      uniform float opacity;
      varying vec3 colour;
      varying vec2 place;
      void main() {
        vec2 pixel = fwidth(place);
        vec2 away = abs(fract(place + 0.5) - 0.5) / pixel;
        float line = (1.0 - min(min(away.x, away.y), 1.0)) * clamp(1.25 - 4.0 * max(pixel.x, pixel.y), 0.0, 1.0);
        gl_FragColor = vec4(colour * (1.0 - 0.13 * line), opacity);
      }`,
  });
}

const opaque = materialOf(1);
const materials: Record<Kind, ShaderMaterial> = {
  solid: opaque,
  water: materialOf(0.62),
  glass: materialOf(0.3),
  plants: opaque,
};

class FaceList {
  readonly mesh: Mesh;
  readonly count: number;
  private readonly numbers: Int32Array;
  private shown: number;

  constructor(
    readonly kind: Kind,
    numbers: number[],
    private readonly brightness: number,
  ) {
    this.numbers = Int32Array.from(numbers);
    this.shown = this.count = numbers.length / field.count;
    this.mesh = new Mesh(new BufferGeometry(), materials[kind]);
  }

  /** The mesh is filled when it is first seen. */
  setVisible(isVisible: boolean): void {
    this.mesh.visible = isVisible;
    if (isVisible && !this.mesh.geometry.index) {
      this.fill();
    }
  }

  read(face: number, offset: number): number {
    return this.numbers[face * field.count + offset] ?? 0;
  }

  cutAbove(layer: number): void {
    let [low, high] = [0, this.count];
    while (low < high) {
      const middle = (low + high) >> 1;
      [low, high] = this.read(middle, field.layer) > layer ? [low, middle] : [middle + 1, high];
    }
    this.shown = low;
    this.mesh.geometry.setDrawRange(0, low * 6);
  }

  /** The nearest face that looks at the ray, which is measured in blocks from the corner. */
  pick({ origin, direction }: Ray): { face: number; distance: number } {
    const start = origin.toArray().map((blocks) => blocks * unitsABlock);
    const step = direction.toArray().map((blocks) => blocks * unitsABlock);
    const crosses = (face: number, axis: number, distance: number) => {
      const at = (start[axis] ?? 0) + (step[axis] ?? 0) * distance;
      return at >= this.read(face, field.min + axis) && at <= this.read(face, field.max + axis);
    };
    let nearest = { face: -1, distance: Infinity };
    for (let face = 0; face < this.shown; ++face) {
      const side = this.read(face, field.side);
      const axis = side >> 1;
      const speed = step[axis] ?? 0;
      const distance = (this.read(face, field.min + axis) - (start[axis] ?? 0)) / speed;
      const isNearer = speed < 0 === (side % 2 === 1) && distance > 0 && distance < nearest.distance;
      if (isNearer && crosses(face, (axis + 1) % 3, distance) && crosses(face, (axis + 2) % 3, distance)) {
        nearest = { face, distance };
      }
    }
    return nearest;
  }

  private fill(): void {
    const positions = new Float32Array(this.count * 12);
    const tints = new Uint8Array(this.count * 16);
    const indices = new Uint32Array(this.count * 6);
    const orders = [
      [0, 2, 1, 1, 2, 3],
      [0, 1, 2, 1, 3, 2],
    ];
    for (let face = 0; face < this.count; ++face) {
      const side = this.read(face, field.side);
      const [axis, colour] = [side >> 1, this.read(face, field.colour)];
      for (let corner = 0; corner < 4; ++corner) {
        const vertex = face * 4 + corner;
        positions[vertex * 3 + axis] = this.read(face, field.min + axis) / unitsABlock;
        for (let turn = 1; turn <= 2; ++turn) {
          const [other, isHigh] = [(axis + turn) % 3, (corner & turn) !== 0];
          positions[vertex * 3 + other] = this.read(face, (isHigh ? field.max : field.min) + other) / unitsABlock;
        }
        const shade = (this.read(face, field.shade) >> (4 * corner)) & 15;
        const light = this.brightness * (lightBySide[side] ?? 1) * (1 - 0.022 * shade);
        tints[vertex * 4] = (colour >> 16) * light;
        tints[vertex * 4 + 1] = ((colour >> 8) & 255) * light;
        tints[vertex * 4 + 2] = (colour & 255) * light;
        tints[vertex * 4 + 3] = axis * 4 + corner;
      }
      for (let index = 0; index < 6; ++index) {
        indices[face * 6 + index] = face * 4 + (orders[side % 2]?.[index] ?? 0);
      }
    }
    this.mesh.geometry
      .setAttribute("position", new BufferAttribute(positions, 3))
      .setAttribute("tint", new BufferAttribute(tints, 4, true))
      .setIndex(new BufferAttribute(indices, 1));
  }
}

export class Faces extends Group {
  /** Those that can be pointed at and stood on. */
  private readonly surfaces: FaceList[];
  private readonly plants: FaceList;
  private readonly extent: Box3;
  /** The height of the highest upward face of each block that has one, in units above the box's corner. */
  private tops?: Map<number, number>;
  /** The highest layer that has a face. */
  readonly top: number;

  constructor(
    answer: FacesAnswer,
    private readonly box: CellBox,
    brightness = 1,
  ) {
    super();
    this.position.set(...box.from);
    const listOf = (kind: Kind) => new FaceList(kind, answer[kind], brightness);
    this.surfaces = [listOf("solid"), listOf("water"), listOf("glass")];
    this.surfaces.forEach((list) => list.setVisible(true));
    this.plants = listOf("plants");
    const filled = this.lists().filter((list) => list.count > 0);
    this.top = Math.max(...filled.map((list) => list.read(list.count - 1, field.layer)));
    this.extent = new Box3(new Vector3(), new Vector3(box.to[0] + 1, this.top + 2, box.to[2] + 1).sub(this.position));
    for (const { mesh } of filled) {
      mesh.geometry.boundingSphere = this.extent.getBoundingSphere(new Sphere());
      this.add(mesh);
    }
  }

  cutAbove(layer: number): void {
    this.lists().forEach((list) => list.cutAbove(layer));
  }

  /** Leaves out the plants where they would be smaller than a pixel. */
  seeFrom(eye: Vector3): void {
    this.plants.setVisible(this.extent.distanceToPoint(eye.clone().sub(this.position)) < 100);
  }

  pick(ray: Ray): Hit | undefined {
    const local = new Ray(ray.origin.clone().sub(this.position), ray.direction);
    if (this.children.length === 0 || !local.intersectsBox(this.extent)) {
      return undefined;
    }
    const [nearest] = this.surfaces
      .map((list) => ({ list, ...list.pick(local) }))
      .filter(({ face }) => face >= 0)
      .sort((a, b) => a.distance - b.distance);
    if (!nearest) {
      return undefined;
    }
    const { list, face, distance } = nearest;
    const side = list.read(face, field.side);
    const normal = byAxis((axis) => (axis === side >> 1 ? (side % 2) * 2 - 1 : 0));
    const point = ray.at(distance, new Vector3()).toArray();
    const cell = byAxis((axis) =>
      axis === 1 ? list.read(face, field.layer) : Math.floor(point[axis] - normal[axis] / 1000),
    );
    return { cell, point, normal, distance, kind: list.kind };
  }

  /** The y of the block's highest upward face, if one is in view. */
  topOf(cell: Point): number | undefined {
    this.tops ??= this.findTops();
    const [x, y, z] = this.box.from;
    const units = this.tops.get(this.indexOf(cell[0] - x, cell[1], cell[2] - z));
    return units === undefined ? undefined : y + units / unitsABlock;
  }

  release(): void {
    this.removeFromParent();
    this.lists().forEach((list) => list.mesh.geometry.dispose());
  }

  private lists(): FaceList[] {
    return [...this.surfaces, this.plants];
  }

  private indexOf(x: number, layer: number, z: number): number {
    return (layer * 512 + z) * 512 + x;
  }

  private findTops(): Map<number, number> {
    const tops = new Map<number, number>();
    for (const list of this.surfaces) {
      for (let face = 0; face < list.count; ++face) {
        const at = (offset: number) => list.read(face, offset);
        const isBroad = at(field.max) - at(field.min) > 12 && at(field.max + 2) - at(field.min + 2) > 12;
        if (at(field.side) !== upwards || !isBroad) {
          continue;
        }
        for (let z = Math.floor(at(field.min + 2) / unitsABlock); z * unitsABlock < at(field.max + 2); ++z) {
          for (let x = Math.floor(at(field.min) / unitsABlock); x * unitsABlock < at(field.max); ++x) {
            const index = this.indexOf(x, at(field.layer), z);
            tops.set(index, Math.max(tops.get(index) ?? 0, at(field.min + 1)));
          }
        }
      }
    }
    return tops;
  }
}
