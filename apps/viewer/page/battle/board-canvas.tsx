import type { ComponentChildren, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { penFor } from "../ui/legend";
import { capitalised, inWords } from "../words";
import { type Board, isSame, type Spot, type Unit } from "./answers";
import { drawBoard, type Picture, type Placing } from "./drawing";

interface Props {
  picture: Picture;
  canvas: RefObject<HTMLCanvasElement | null>;
  onPress: (unit: Unit) => void;
  /** The unit has been dragged to another cell, or back, which gives no cell. */
  onDrag: (unit: Unit, to: Spot | undefined) => void;
  onDrop: (unit: Unit, to: Spot) => void;
  children: ComponentChildren;
}

/** Pixels kept free for the toolbar and the legend. */
const margins = { left: 40, right: 200, top: 76, bottom: 16 };

function fitted({ width, height }: Board, [roomX, roomY]: Spot): Placing {
  const [across, down] = [roomX - margins.left - margins.right, roomY - margins.top - margins.bottom];
  const exact = Math.max(1, Math.min(across / width, down / height, 72));
  const scale = exact > 8 ? Math.floor(exact) : exact;
  const x = Math.round(margins.left + (across - scale * width) / 2);
  return { scale, x, y: Math.round(margins.top + (down - scale * height) / 2) };
}

function CellCard({ picture: { board, cells }, at }: { picture: Picture; at: Spot }) {
  const terrain = board.terrains.find(({ letter }) => letter === board.map[at[1]]?.charAt(at[0]));
  const unit = board.units.find((each) => isSame(each.at, at));
  const cell = cells.find((each) => isSame(each.at, at));
  return (
    <div class="hover card" role="tooltip">
      <div>
        <strong>{capitalised(inWords(terrain?.id ?? ""))}</strong> at {at.join()}{" "}
        <span class="faint">{terrain?.solid ? "impassable" : `defence ${terrain?.defence ?? 0}%`}</span>
      </div>
      {unit && (
        <div>
          {unit.id}: {inWords(unit.class)}, {unit.troops} troops
        </div>
      )}
      {cell && <div>{[cell.value, cell.note].filter((part) => part !== undefined).join(": ")}</div>}
    </div>
  );
}

/** Units are dragged; so is the ground, which also zooms under the wheel. */
export function BoardCanvas({ picture, canvas, onPress, onDrag, onDrop, children }: Props) {
  const { board } = picture;
  const [size, setSize] = useState<Spot>([0, 0]);
  const [moved, setMoved] = useState<Placing>();
  const [pointed, setPointed] = useState<Spot>();
  const held = useRef<{ unit?: Unit; over?: Spot }>(undefined);
  const placing = moved ?? fitted(board, size);

  useLayoutEffect(() => {
    const measure = () => setSize([canvas.current?.clientWidth ?? 0, canvas.current?.clientHeight ?? 0]);
    // The observer's first report waits for a frame, and the pointer may come before that.
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(canvas.current ?? document.body);
    return () => observer.disconnect();
  }, []);
  useLayoutEffect(() => {
    if (canvas.current) {
      drawBoard(penFor(canvas.current, ...size, devicePixelRatio), picture, placing, size);
    }
  }, [picture, size, moved]);

  const spotAt = ({ offsetX, offsetY }: MouseEvent): Spot | undefined => {
    const [x, y] = [(offsetX - placing.x) / placing.scale, (offsetY - placing.y) / placing.scale];
    return x >= 0 && y >= 0 && x < board.width && y < board.height ? [Math.floor(x), Math.floor(y)] : undefined;
  };
  const unitAt = (spot: Spot | undefined) => spot && board.units.find(({ at }) => isSame(at, spot));
  const press = (event: PointerEvent) => {
    const unit = unitAt(spotAt(event));
    held.current = { unit };
    canvas.current?.setPointerCapture(event.pointerId);
    if (unit) {
      onPress(unit);
    }
  };
  const move = (event: PointerEvent) => {
    const [spot, grip] = [spotAt(event), held.current];
    setPointed((before) => (isSame(before, spot) ? before : spot));
    if (grip?.unit) {
      const over = isSame(spot, grip.unit.at) ? undefined : spot;
      if (!isSame(over, grip.over)) {
        grip.over = over;
        onDrag(grip.unit, over);
      }
    } else if (grip) {
      setMoved({ ...placing, x: placing.x + event.movementX, y: placing.y + event.movementY });
    }
  };
  const release = () => {
    const { unit, over } = held.current ?? {};
    held.current = undefined;
    if (unit && over) {
      onDrop(unit, over);
    }
  };
  const zoom = (event: WheelEvent) => {
    event.preventDefault();
    const scale = Math.max(2, Math.min(placing.scale * Math.exp(-event.deltaY / 600), 120));
    const about = (pointer: number, corner: number) => pointer - ((pointer - corner) * scale) / placing.scale;
    setMoved({ scale, x: about(event.offsetX, placing.x), y: about(event.offsetY, placing.y) });
  };
  return (
    <div class="view board">
      <canvas
        ref={canvas}
        aria-label="The board"
        style={{ cursor: unitAt(pointed) ? "grab" : "" }}
        onPointerDown={press}
        onPointerMove={move}
        onPointerUp={release}
        onPointerLeave={() => setPointed(undefined)}
        onWheel={zoom}
      />
      <div class="top-left">
        <div class="toolbar">
          {children}
          {moved && <button onClick={() => setMoved(undefined)}>Reset view</button>}
        </div>
      </div>
      {pointed && <CellCard picture={picture} at={pointed} />}
    </div>
  );
}
