// The 3D view. It draws only when something has changed.
import * as three from "three";
import { OrbitControls } from "three/addons/controls/OrbitControls.js";
import { colours } from "../../colours";
import { type CellBox, middleOf, type Point } from "../geometry";
import { Crowd, type Figure } from "./crowd";
import type { Hit } from "./faces";
import { type Mark, meshOf, release } from "./marks";
import { Terrain, type TerrainState } from "./terrain";

// Colours are given as they are to appear.
three.ColorManagement.enabled = false;

export interface Pointed {
  block?: Hit;
  figure?: Figure;
}

export interface StageListeners {
  onTerrain?: (state: TerrainState) => void;
  /** The camera has turned or moved. */
  onCamera?: (target: Point, azimuth: number) => void;
  onHover?: (pointed: Pointed) => void;
  onClick?: (pointed: Pointed) => void;
}

const fieldOfView = 32;
/** Pixels that the pointer may slip in a click. */
const clickSlack = 5;
/** Milliseconds to the first frame while tiles pour in. Later ones come ever more rarely, as each delays the tiles. */
const firstLoadingFrame = 1000;

function makeRenderer(): three.WebGLRenderer {
  try {
    return new three.WebGLRenderer({ antialias: true });
  } catch {
    throw new Error("this browser has no WebGL 2. Turn on its graphics acceleration, or try another browser.");
  }
}

export class Stage {
  readonly listeners: StageListeners = {};
  readonly terrain = new Terrain((state) => this.noteTerrain(state));
  private readonly renderer = makeRenderer();
  readonly canvas = this.renderer.domElement;
  private readonly camera = new three.PerspectiveCamera(fieldOfView);
  private readonly controls = new OrbitControls(this.camera);
  private readonly crowd = new Crowd();
  private readonly scene = new three.Scene().add(this.terrain, this.crowd);
  private readonly layers = new Map<symbol, { marks: readonly Mark[]; object: three.Object3D }>();
  private readonly resizing = new ResizeObserver(() => this.resize());
  /** Kept until the frame after their last use, so that the programs which they share are not compiled again. */
  private spent: three.Object3D[] = [];
  private figures: readonly Figure[] = [];
  private pointer?: PointerEvent;
  private frame = 0;
  private loading?: { since: number; nextFrame: number };

  attach(holder: HTMLElement): void {
    const { canvas, controls } = this;
    holder.prepend(canvas);
    canvas.tabIndex = 0;
    canvas.setAttribute("aria-label", "The build in 3D");
    this.renderer.outputColorSpace = three.LinearSRGBColorSpace;
    this.renderer.setClearColor(colours.paper);
    // Asking would make the page wait for each program to compile.
    this.renderer.debug.checkShaderErrors = false;
    Object.assign(controls, { zoomToCursor: true, screenSpacePanning: false, minDistance: 2, maxDistance: 3000 });
    controls.keyPanSpeed = 30;
    controls.connect(canvas);
    controls.listenToKeyEvents(canvas);
    controls.addEventListener("change", () => {
      this.listeners.onCamera?.(controls.target.toArray(), controls.getAzimuthalAngle());
      this.hover(undefined);
      this.redraw();
    });
    let pressed: PointerEvent | undefined;
    canvas.onpointerdown = (event) => (pressed = event);
    canvas.onpointermove = (event) => this.hover(event.buttons === 0 ? event : undefined);
    canvas.onpointerleave = () => this.hover(undefined);
    canvas.onpointerup = (event) => {
      if (event.button === 0 && pressed && Math.hypot(event.x - pressed.x, event.y - pressed.y) <= clickSlack) {
        this.listeners.onClick?.(this.pointedAt(event));
      }
    };
    canvas.addEventListener("webglcontextrestored", () => this.redraw());
    this.resizing.observe(canvas);
    this.resize();
  }

  close(): void {
    this.terrain.show(undefined);
    this.resizing.disconnect();
    this.controls.dispose();
    this.renderer.dispose();
    this.renderer.forceContextLoss();
  }

  /** Replaces the layer's marks. */
  setMarks(layer: symbol, marks: readonly Mark[]): void {
    const before = this.layers.get(layer);
    if (before) {
      this.spent.push(before.object.removeFromParent());
      this.layers.delete(layer);
    }
    if (marks.length > 0) {
      const object = new three.Group().add(...marks.map((mark) => meshOf(mark, this.terrain)));
      this.scene.add(object);
      this.layers.set(layer, { marks, object });
    }
    if (before || marks.length > 0) {
      this.redraw();
    }
  }

  setFigures(figures: readonly Figure[]): void {
    if (figures.length + this.figures.length > 0) {
      this.figures = figures;
      this.crowd.show(figures, this.terrain.cut);
      this.redraw();
    }
  }

  /** Shows all of the box, from the south-east. */
  fit(box: CellBox): void {
    const middle = new three.Vector3(...middleOf(box));
    const half = new three.Vector3(...box.to).addScalar(1).sub(middle);
    const outwards = new three.Vector3(0.5, 0.95, 1).normalize();
    this.camera.position.copy(middle).add(outwards);
    this.camera.lookAt(middle);
    const toCamera = this.camera.quaternion.clone().invert();
    const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((bits) =>
      new three.Vector3(bits & 1 ? 1 : -1, bits & 2 ? 1 : -1, bits & 4 ? 1 : -1)
        .multiply(half)
        .applyQuaternion(toCamera),
    );
    // Along one axis of the screen: the camera's offset and distance at which the outermost corners just show.
    const solve = (axis: "x" | "y", share: number) => {
      const slope = share * Math.tan((fieldOfView * Math.PI) / 360);
      const extent = (sign: number) => Math.max(...corners.map((corner) => sign * corner[axis] + slope * corner.z));
      return { offset: (extent(1) - extent(-1)) / 2, distance: (extent(1) + extent(-1)) / (2 * slope) };
    };
    const [across, up] = [solve("x", 0.82 * this.camera.aspect), solve("y", 0.84)];
    const target = new three.Vector3(across.offset, up.offset, 0).applyQuaternion(this.camera.quaternion).add(middle);
    this.place(target, outwards.multiplyScalar(Math.max(across.distance, up.distance, 14)));
  }

  /** Puts the point in the middle of the view, near enough to see single blocks. */
  lookAt(point: Point): void {
    this.place(new three.Vector3(...point), this.camera.position.clone().sub(this.controls.target).clampLength(0, 60));
  }

  /** Where the point is on the canvas, in pixels. */
  project(point: Point): [number, number] {
    const { x, y } = new three.Vector3(...point).project(this.camera);
    return [((x + 1) / 2) * this.canvas.clientWidth, ((1 - y) / 2) * this.canvas.clientHeight];
  }

  /** The picture lasts until the page next yields. */
  draw(): HTMLCanvasElement {
    const distance = this.controls.getDistance();
    Object.assign(this.camera, { near: distance / 20, far: distance * 4 + 1500 });
    this.camera.updateProjectionMatrix();
    this.terrain.seeFrom(this.camera.position);
    this.renderer.render(this.scene, this.camera);
    this.spent.forEach(release);
    this.spent = [];
    return this.canvas;
  }

  private place(target: three.Vector3, offset: three.Vector3): void {
    this.controls.target.copy(target);
    this.camera.position.copy(target).add(offset);
    this.controls.update();
  }

  private redraw(): void {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  private resize(): void {
    const { clientWidth, clientHeight } = this.canvas;
    this.renderer.setDrawingBufferSize(clientWidth, clientHeight, Math.min(devicePixelRatio, 2));
    this.camera.aspect = clientWidth / Math.max(clientHeight, 1);
    this.redraw();
  }

  private noteTerrain(state: TerrainState): void {
    if (!state.isLoading) {
      // Marks lie on the floors, and hide with the layers that are cut away.
      [...this.layers].forEach(([layer, { marks }]) => this.setMarks(layer, marks));
      this.setFigures(this.figures);
      this.hover(this.pointer);
      this.loading = undefined;
      this.redraw();
    } else {
      this.loading ??= { since: performance.now(), nextFrame: firstLoadingFrame };
      const elapsed = performance.now() - this.loading.since;
      if (elapsed > this.loading.nextFrame) {
        this.loading.nextFrame = 4 * elapsed;
        this.redraw();
      }
    }
    this.listeners.onTerrain?.(state);
  }

  private hover(pointer: PointerEvent | undefined): void {
    this.pointer = pointer;
    this.listeners.onHover?.(pointer ? this.pointedAt(pointer) : {});
  }

  private pointedAt({ offsetX, offsetY }: PointerEvent): Pointed {
    const { clientWidth, clientHeight } = this.canvas;
    const caster = new three.Raycaster();
    this.camera.updateMatrixWorld();
    const place = new three.Vector2((2 * offsetX) / clientWidth - 1, 1 - (2 * offsetY) / clientHeight);
    caster.setFromCamera(place, this.camera);
    const [block, body] = [this.terrain.pick(caster.ray), this.crowd.pick(caster.ray)];
    const isInSight = body && (!block || block.kind !== "solid" || body.distance < block.distance);
    return { block, figure: isInSight ? body.figure : undefined };
  }
}
