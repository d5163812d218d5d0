import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Legend } from "./legend";
import { type Caption, savePicture } from "./picture";

interface Props {
  caption: Caption;
  /** Returns the view, freshly drawn. */
  draw: () => HTMLCanvasElement;
  pictureName: string;
  isPending: boolean;
  children: ComponentChildren;
}

/** What surrounds every view: its panel, its legend, and the bar with its command. */
export function Sheet({ caption, draw, pictureName, isPending, children }: Props) {
  const [copied, setCopied] = useState("");
  const copy = () => void navigator.clipboard.writeText(caption.command).then(() => setCopied(caption.command));
  return (
    <>
      <aside class="stack" aria-busy={isPending}>
        {children}
      </aside>
      <Legend entries={caption.legend} />
      <footer>
        <span class="faint">Same answer in a terminal</span>
        <code aria-label="Command" tabIndex={0}>
          {caption.command}
        </code>
        <button onClick={copy}>{copied === caption.command ? "Copied" : "Copy"}</button>
        <button onClick={() => savePicture(draw(), caption, `${pictureName}.png`)}>Save PNG</button>
      </footer>
    </>
  );
}
