// Every creature in view, in one draw call.
import * as three from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { cellOf, type Point } from "../geometry";

export interface Figure {
  at: Point;
  /** Radians, from facing south towards facing east. */
  heading: number;
  width: number;
  height: number;
  colour: string;
  label: string;
  onClick?: () => void;
}

function shadedBox(size: Point, at: Point, brightness: number): three.BufferGeometry {
  const box = new three.BoxGeometry(...size).translate(...at);
  const lights = [0.78, 0.7, 1, 0.5, 0.9, 0.64].flatMap((light) => Array<number>(12).fill(light * brightness));
  return box.setAttribute("color", new three.Float32BufferAttribute(lights, 3));
}

/** A body of unit size, with eyes to show the way that it faces. */
const body = mergeGeometries([
  shadedBox([1, 1, 1], [0, 0.5, 0], 1),
  shadedBox([0.2, 0.09, 0.04], [-0.22, 0.82, 0.5], 0.12),
  shadedBox([0.2, 0.09, 0.04], [0.22, 0.82, 0.5], 0.12),
]);
/** It counts as transparent only so that it is drawn after water and glass, which would dim it. */
const material = new three.MeshBasicMaterial({ vertexColors: true, transparent: true });

export class Crowd extends three.Group {
  private mesh = new three.InstancedMesh(body, material, 0);
  private figures: readonly Figure[] = [];

  show(figures: readonly Figure[], cut: number): void {
    this.figures = figures.filter(({ at }) => at[1] < cut + 1.5);
    if (this.mesh.instanceMatrix.count < this.figures.length) {
      this.mesh.removeFromParent().dispose();
      this.mesh = new three.InstancedMesh(body, material, 2 * this.figures.length);
      this.mesh.frustumCulled = false;
      this.mesh.renderOrder = 1;
      this.add(this.mesh);
    }
    this.position.set(...cellOf(this.figures[0]?.at ?? [0, 0, 0]));
    const [matrix, size, tint] = [new three.Matrix4(), new three.Vector3(), new three.Color()];
    const { x, y, z } = this.position;
    this.figures.forEach(({ at, heading, width, height, colour }, index) => {
      matrix.makeRotationY(heading).scale(size.set(width, height, width));
      this.mesh.setMatrixAt(index, matrix.setPosition(at[0] - x, at[1] - y, at[2] - z));
      this.mesh.setColorAt(index, tint.set(colour));
    });
    this.mesh.count = this.figures.length;
    for (const attribute of [this.mesh.instanceMatrix, this.mesh.instanceColor]) {
      if (attribute) {
        attribute.needsUpdate = true;
      }
    }
  }

  /** A figure counts as a little larger than it is, more so from afar, since it may be small and moving. */
  pick(ray: three.Ray): { figure: Figure; distance: number } | undefined {
    const [box, point] = [new three.Box3(), new three.Vector3()];
    let nearest: { figure: Figure; distance: number } | undefined;
    for (const figure of this.figures) {
      const [[x, y, z], half] = [figure.at, figure.width / 2];
      box.min.set(x - half, y, z - half);
      box.max.set(x + half, y + figure.height, z + half);
      box.expandByScalar(0.003 * box.distanceToPoint(ray.origin));
      const distance = ray.intersectBox(box, point)?.distanceTo(ray.origin) ?? Infinity;
      nearest = distance < (nearest?.distance ?? Infinity) ? { figure, distance } : nearest;
    }
    return nearest;
  }
}
