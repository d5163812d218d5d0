// Starts the program for a test, and works the page as a person does.
import { expect, type Page, test as base } from "@playwright/test";
import { type ChildProcess, execSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../../../", import.meta.url));
export const program = process.env.MOBWISE ?? `${root}build/mobwise`;

export interface Server {
  address: string;
  child: ChildProcess;
}

interface Fixtures {
  /** An empty folder, which is also the program's place for temporary files. */
  folder: string;
  serve: (...words: string[]) => Promise<Server>;
  /** Serves, and waits until the page shows it. */
  view: (...words: string[]) => Promise<void>;
}

export const test = base.extend<Fixtures>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from the pattern.
  folder: async ({}, use, info) => {
    mkdirSync(info.outputPath("files"), { recursive: true });
    await use(info.outputPath("files"));
  },
  serve: async ({ folder }, use) => {
    const children: ChildProcess[] = [];
    await use(async (...words) => {
      const child = spawn(program, ["view", "--no-open", ...words], {
        cwd: root,
        env: { ...process.env, TMPDIR: folder },
      });
      children.push(child);
      const [address] = (await Promise.race([once(createInterface(child.stdout), "line"), once(child, "exit")])) as [
        unknown,
      ];
      expect(address, "the first line of output").toMatch(/^http:/);
      return { address: String(address), child };
    });
    children.forEach((child) => child.kill("SIGINT"));
  },
  view: async ({ page, serve }, use, info) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    await use(async (...words) => {
      const { address } = await serve(...words);
      page.on("request", (request) => faults.push(...(request.url().startsWith(address) ? [] : [request.url()])));
      await page.goto(address);
      await settled(page);
    });
    await page.screenshot({ path: info.outputPath("last.png") });
    expect(faults, "script errors, and requests to anywhere else").toEqual([]);
  },
});

export async function settled(page: Page): Promise<void> {
  await expect(page.getByLabel("Command")).toBeVisible();
  await expect(page.locator("[aria-busy=true]")).toHaveCount(0);
}

export const press = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).click();

export async function type(page: Page, label: string, text: string): Promise<void> {
  await page.getByLabel(label, { exact: true }).fill(text);
  await page.keyboard.press("Enter");
}

/** Brings the top of the block to the middle of the view. */
export async function aimAt(page: Page, block: string) {
  await settled(page);
  await type(page, "Look at", block);
  return page.getByLabel("The build in 3D");
}

export async function drop(page: Page, files: Record<string, string | Buffer>): Promise<void> {
  const listed = Object.entries(files).map(([name, content]) => ({ name, bytes: [...Buffer.from(content)] }));
  await page.evaluate((all) => {
    const dataTransfer = new DataTransfer();
    all.forEach(({ name, bytes }) => dataTransfer.items.add(new File([Uint8Array.from(bytes)], name)));
    document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, listed);
}

/** What a shell prints for the command that the page shows. */
export async function runShownCommand(page: Page): Promise<string> {
  await settled(page);
  const env = { ...process.env, PATH: `${dirname(program)}:${process.env.PATH ?? ""}` };
  return execSync((await page.getByLabel("Command").textContent()) ?? "", {
    cwd: root,
    env,
    encoding: "utf8",
    stdio: "pipe",
  });
}

export async function expectPicture(page: Page): Promise<void> {
  const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Save PNG")]);
  const bytes = readFileSync(await download.path());
  expect(bytes.toString("latin1", 1, 4)).toBe("PNG");
  // The title, legend and command alone come to far less.
  expect(bytes.length).toBeGreaterThan(40_000);
}

export const fileOf = (path: string) => readFileSync(resolve(root, path));
