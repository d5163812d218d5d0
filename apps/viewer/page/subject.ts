// Opening a file: the one that the program was given, or those dropped on the page.
import { ask, handOver, type Keys, type Opening } from "./server";
import type { Outline } from "./world/answers";

interface Named {
  title: string;
  /** As a command line names it. */
  file: string;
}

export interface WorldSubject extends Named {
  kind: "world";
  /** `world`, and the options that came with it. */
  keys: Keys;
  outline: Outline;
}

export interface BattleSubject extends Named {
  kind: "battle";
  path: string;
}

export type Subject = WorldSubject | BattleSubject;

async function openWorld(named: Named, keys: Keys): Promise<Subject> {
  return { ...named, kind: "world", keys, outline: await ask<Outline>("outline", keys) };
}

async function openPath(path: string, file: string, keys: Keys = {}): Promise<Subject> {
  const named = { file, title: file.split("/").findLast((part) => part !== "") ?? file };
  const { kind } = await ask<{ kind: Subject["kind"] }>("file_kind", { file: path });
  if (kind === "world") {
    return openWorld(named, { ...keys, world: path });
  }
  await ask("tactics", { battle: path });
  return { ...named, kind, path };
}

export function openGiven({ file, scene, keys }: Opening): Promise<Subject> {
  return file === undefined
    ? openWorld({ title: "Demo village", file: "examples/village.toml" }, { ...keys, world: { scene } })
    : openPath(file, file, keys);
}

/** A scene may come with the files that it names. Of several that could be opened, the first that opens wins. */
export async function openDropped(files: File[], opening: Opening): Promise<Subject> {
  const isTyped = (file: File) => Number(/\.(toml|json)$/i.test(file.name));
  const handed: [string, string][] = [];
  for (const file of [...files].sort((a, b) => isTyped(b) - isTyped(a))) {
    if (file.size > opening.most_file_bytes) {
      throw new Error(`"${file.name}" is over ${opening.most_file_bytes >> 20} MB; open it with mobwise view FILE.`);
    }
    await file
      .slice(0, 1)
      .arrayBuffer()
      .catch(() => {
        throw new Error(`"${file.name}" is a folder, or cannot be read; open a world with mobwise view FOLDER.`);
      });
    handed.push([await handOver(file), file.name]);
  }
  const typed = files.filter(isTyped).length;
  const failures: unknown[] = [];
  for (const [path, name] of handed.slice(0, Math.max(typed, 1))) {
    try {
      return await openPath(path, name);
    } catch (error) {
      failures.push(error);
    }
  }
  throw failures[0];
}
