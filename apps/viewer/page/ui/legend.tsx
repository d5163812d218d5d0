import { useLayoutEffect, useRef } from "preact/hooks";
import { colours, heatScale } from "../colours";

/** What is drawn on a tile, so that colour is never the only sign. */
export type Pattern = "plain" | "dot" | "cross" | "stripe";

export interface LegendEntry {
  label: string;
  colour?: string;
  shape: Pattern | "line" | "dashes" | "box" | "pin" | "heat";
}

export const swatchHeight = 14;
export const swatchWidth = ({ shape }: LegendEntry) => (shape === "heat" ? 64 : 18);

export function drawPattern(pen: CanvasRenderingContext2D, pattern: Pattern, size: number): void {
  const [low, high] = [size * 0.25, size * 0.75];
  pen.strokeStyle = pen.fillStyle = "rgba(0, 0, 0, 0.6)";
  pen.lineWidth = size / 9;
  pen.beginPath();
  if (pattern === "dot") {
    pen.arc(size / 2, size / 2, size / 6, 0, 2 * Math.PI);
    pen.fill();
  } else if (pattern !== "plain") {
    pen.stroke(
      new Path2D(`M${low} ${high}L${high} ${low}` + (pattern === "cross" ? `M${low} ${low}L${high} ${high}` : "")),
    );
  }
}

/** At the pen's origin. */
export function drawSwatch(pen: CanvasRenderingContext2D, entry: LegendEntry): void {
  const { shape, colour = colours.grey } = entry;
  const [width, size] = [swatchWidth(entry), swatchHeight];
  pen.save();
  pen.strokeStyle = pen.fillStyle = colour;
  if (shape === "heat") {
    heatScale.forEach((step, index) => {
      pen.fillStyle = step;
      pen.fillRect((index * width) / heatScale.length, 0, width / heatScale.length, size);
    });
  } else if (shape === "line" || shape === "dashes") {
    pen.lineWidth = 3;
    pen.setLineDash(shape === "dashes" ? [4, 3] : []);
    pen.stroke(new Path2D(`M0 ${size / 2}h${width}`));
  } else if (shape === "pin") {
    pen.beginPath();
    pen.arc(width / 2, size / 2, 5, 0, 2 * Math.PI);
    pen.fill();
  } else {
    pen.translate((width - size) / 2, 0);
    pen.globalAlpha = shape === "box" ? 0.35 : 1;
    pen.fillRect(0, 0, size, size);
    pen.globalAlpha = 1;
    pen.lineWidth = shape === "box" ? 4 : 1;
    pen.strokeStyle = shape === "box" ? colour : "rgba(0, 0, 0, 0.3)";
    pen.clip(new Path2D(`M0 0h${size}v${size}H0z`));
    pen.strokeRect(0, 0, size, size);
    drawPattern(pen, shape === "box" ? "plain" : shape, size);
  }
  pen.restore();
}

export function penFor(canvas: HTMLCanvasElement, width: number, height: number, scale: number) {
  canvas.width = Math.round(width * scale);
  canvas.height = Math.round(height * scale);
  const pen = canvas.getContext("2d", { willReadFrequently: true });
  if (!pen) {
    throw new Error("The browser cannot draw a picture of this size; make the window smaller.");
  }
  pen.scale(scale, scale);
  return pen;
}

function Swatch({ entry }: { entry: LegendEntry }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (canvas.current) {
      drawSwatch(penFor(canvas.current, swatchWidth(entry), swatchHeight, 2), entry);
    }
  }, [entry.shape, entry.colour]);
  return <canvas ref={canvas} />;
}

export function Legend({ entries }: { entries: readonly LegendEntry[] }) {
  return entries.length === 0 ? null : (
    <ul class="legend card" aria-label="Legend">
      {entries.map((entry) => (
        <li key={entry.label}>
          <Swatch entry={entry} />
          {entry.label}
        </li>
      ))}
    </ul>
  );
}
