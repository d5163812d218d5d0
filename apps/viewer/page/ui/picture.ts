// A view as a PNG file that can stand alone: with its title, its legend and its command.
import { colours } from "../colours";
import { drawSwatch, type LegendEntry, penFor, swatchWidth } from "./legend";

export interface Caption {
  title: string;
  legend: readonly LegendEntry[];
  command: string;
}

const margin = 16;
const lineHeight = 22;
const fonts = {
  title: "600 16px system-ui, sans-serif",
  legend: "13px system-ui, sans-serif",
  command: "12px monospace",
};

/** Gives each item a place in rows of the width. */
function flow<Item>(items: readonly Item[], widthOf: (item: Item) => number, width: number) {
  let [x, row] = [0, 0];
  return items.map((item) => {
    if (x > 0 && x + widthOf(item) > width) {
      [x, row] = [0, row + 1];
    }
    x += widthOf(item);
    return { item, x: x - widthOf(item), row };
  });
}

export function savePicture(view: HTMLCanvasElement, caption: Caption, fileName: string): void {
  const { clientWidth: width, clientHeight: height } = view;
  const canvas = document.createElement("canvas");
  const ruler = penFor(canvas, 1, 1, 1);
  const measure = (text: string, font: string) => {
    ruler.font = font;
    return ruler.measureText(text).width;
  };
  const room = width - 2 * margin;
  const words = (text: string, font: string) => flow(text.split(/(?<= )/), (word) => measure(word, font), room);
  const title = words(caption.title, fonts.title);
  const command = words(caption.command, fonts.command);
  const legend = flow(caption.legend, (entry) => swatchWidth(entry) + measure(entry.label, fonts.legend) + 24, room);
  const heightOf = (placed: { row: number }[]) => ((placed.at(-1)?.row ?? -1) + 1) * lineHeight;
  const viewTop = heightOf(title) + 1.5 * margin;
  const legendTop = viewTop + height + margin;
  const commandTop = legendTop + heightOf(legend);
  const wholeHeight = commandTop + heightOf(command) + margin / 2;

  const pen = penFor(canvas, width, wholeHeight, view.width / width);
  pen.fillStyle = colours.white;
  pen.fillRect(0, 0, width, wholeHeight);
  pen.drawImage(view, 0, viewTop, width, height);
  pen.textBaseline = "top";
  pen.fillStyle = colours.ink;
  for (const [placed, font, top] of [
    [title, fonts.title, margin],
    [command, fonts.command, commandTop],
  ] as const) {
    pen.font = font;
    placed.forEach(({ item, x, row }) => pen.fillText(item, margin + x, top + row * lineHeight));
  }
  pen.font = fonts.legend;
  for (const { item, x, row } of legend) {
    pen.save();
    pen.translate(margin + x, legendTop + row * lineHeight);
    drawSwatch(pen, item);
    pen.fillText(item.label, swatchWidth(item) + 6, 1);
    pen.restore();
  }
  Object.assign(document.createElement("a"), { href: canvas.toDataURL("image/png"), download: fileName }).click();
}
