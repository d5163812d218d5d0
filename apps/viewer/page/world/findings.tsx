import { asSentence } from "../words";
import { cellOf, cellText, plus, type Point } from "./geometry";
import type { Stage } from "./scene/stage";

export interface Finding {
  text: string;
  at?: Point;
}

const mostListed = 40;

/** Sentences, each with a link that turns the camera to its place. */
export function Findings({ findings, stage }: { findings: readonly Finding[]; stage: Stage }) {
  return findings.length === 0 ? null : (
    <ul class="findings">
      {findings.slice(0, mostListed).map(({ text, at }, index) => (
        <li key={index}>
          {asSentence(text)}{" "}
          {at && (
            <button
              class="link"
              title={`Look at ${cellText(cellOf(at))}`}
              onClick={() => stage.lookAt(plus(cellOf(at), [0.5, 0.5, 0.5]))}
            >
              Show
            </button>
          )}
        </li>
      ))}
      {findings.length > mostListed && <li class="faint">And {findings.length - mostListed} more.</li>}
    </ul>
  );
}
