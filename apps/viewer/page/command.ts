// The command line that gives the same answer as a view.
import type { Keys } from "./server";

/** A list repeats its option, `true` is a flag, and `false` or `undefined` leaves it out. */
export type Options = Record<string, string | number | boolean | readonly string[] | undefined>;

function quoted(word: string): string {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
}

export function commandLine(name: string, file: string, options: Options): string {
  const words = Object.entries(options).flatMap(([option, value]) => {
    if (value === undefined || typeof value === "boolean") {
      return value ? [`--${option}`] : [];
    }
    return [value].flat().flatMap((each) => [`--${option}`, String(each)]);
  });
  return ["mobwise", name, file.startsWith("-") ? `./${file}` : file, ...words].map(quoted).join(" ");
}

/** For an operation that has no subcommand. */
export function batchLine(op: string, keys: Keys): string {
  return `echo ${quoted(JSON.stringify({ op, ...keys }))} | mobwise batch`;
}
