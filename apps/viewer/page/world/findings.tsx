import { asSentence } from "../words";
import { cellOf, cellText, plus, type Point } from "./geometry";
import type { Stage } from "./scene/stage";

export interface Finding {
  text: string;
  at?: Point;
}

const mostListed = 40;

/** Turns the camera to the place. */
export function ShowLink({ stage, at }: { stage: Stage; at: Point }) {
  const cell = cellOf(at);
  return (
    <button class="link" title={`Look at ${cellText(cell)}`} onClick={() => stage.lookAt(plus(cell, [0.5, 0.5, 0.5]))}>
      Show
    </button>
  );
}

export function Findings({ findings, stage }: { findings: readonly Finding[]; stage: Stage }) {
  return findings.length === 0 ? null : (
    <ul class="findings">
      {findings.slice(0, mostListed).map(({ text, at }, index) => (
        <li key={index}>
          {asSentence(text)} {at && <ShowLink stage={stage} at={at} />}
        </li>
      ))}
      {findings.length > mostListed && <li class="faint">And {findings.length - mostListed} more.</li>}
    </ul>
  );
}
