// The only file that talks to the program.

export type Keys = Record<string, unknown>;

/** What the program was started with. */
export interface Opening {
  file?: string;
  scene?: string;
  keys: Keys;
  most_file_bytes: number;
}

/** A person at the page has typed no keys, and need not know where the copy of a dropped file lies. */
const rewordings: [RegExp, string][] = [
  [/\/[^"\s]*\/mobwise-\w{6}\/dropped\//g, ""],
  [/^"(world|file|edits|orders|battle)[^"]*": /, ""],
  [/^"from"/, "The start"],
  [/^"to"/, "The goal"],
];

async function call<Answer>(route: string, init: RequestInit = {}): Promise<Answer> {
  let answer: Answer & { error?: string };
  try {
    answer = (await (await fetch(route, init)).json()) as typeof answer;
  } catch {
    throw new Error("The program does not answer; run mobwise view again, and open the address that it prints.");
  }
  if (answer.error !== undefined) {
    throw new Error(rewordings.reduce((sentence, [from, to]) => sentence.replace(from, to), answer.error));
  }
  return answer;
}

export const fetchOpening = () => call<Opening>("opening");

/** Runs one of the operations of `mobwise batch`. */
export function ask<Answer>(op: string, keys: Keys, signal?: AbortSignal): Promise<Answer> {
  return call("ask", { method: "POST", body: JSON.stringify({ op, ...keys }), signal: signal ?? null });
}

/** Gives the program a copy, and returns the path by which requests can name it. */
export async function handOver(file: File): Promise<string> {
  return (await call<{ file: string }>(`drop/${encodeURIComponent(file.name)}`, { method: "POST", body: file })).file;
}

export const sentenceOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
