import { useLayoutEffect, useState } from "preact/hooks";
import { TextField } from "../ui/controls";
import { cellOf, plus, type Point, pointIn } from "./geometry";
import type { Stage } from "./scene/stage";

interface Props {
  stage: Stage;
  onMove: (target: Point) => void;
  onReset: () => void;
}

/** The compass, and ways to move the camera other than by dragging. */
export function CameraBar({ stage, onMove, onReset }: Props) {
  const [azimuth, setAzimuth] = useState(0);
  useLayoutEffect(() => {
    stage.listeners.onCamera = (target, angle) => {
      setAzimuth(angle);
      onMove(target);
    };
  }, []);
  const goTo = (text: string) => {
    const point = pointIn(text);
    if (point) {
      stage.lookAt(plus(cellOf(point), [0.5, 1, 0.5]));
    }
  };
  return (
    <div class="camera">
      <span class="faint">Drag to turn · right-drag to pan · scroll to zoom</span>
      <TextField label="Look at" placeholder="x y z" value="" onChange={goTo} />
      <button onClick={onReset}>Reset view</button>
      <svg class="compass" viewBox="-16 -16 32 32" role="img" aria-label="Compass" style={{ rotate: `${azimuth}rad` }}>
        <path d="M0 -15L4.500 -6H-4.500z" />
        <text y="6" text-anchor="middle">
          N
        </text>
      </svg>
    </div>
  );
}

interface CutProps {
  lowest: number;
  highest: number;
  cut: number;
  /** Infinity shows every layer. */
  onChange: (cut: number) => void;
}

export function CutSlider({ lowest, highest, cut, onChange }: CutProps) {
  return (
    <label class="cut card" title="Cut away the layers above">
      <span class="faint">Layers</span>
      <input
        type="range"
        aria-label="Highest layer shown"
        min={lowest}
        max={highest}
        value={Math.min(cut, highest)}
        onInput={({ currentTarget: { valueAsNumber } }) => onChange(valueAsNumber < highest ? valueAsNumber : Infinity)}
      />
      <span>{cut < highest ? `y ${cut}` : "all"}</span>
    </label>
  );
}
