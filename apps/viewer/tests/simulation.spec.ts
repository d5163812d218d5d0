import { expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { aimAt, press, runShownCommand, settled, test } from "./viewer";

test("wildlife plays, and a creature's bids follow the timeline", async ({ page, view }) => {
  await view("examples/wildlife.toml");
  await (await aimAt(page, "12 63 14")).click();
  await expect(page.getByRole("status")).toContainText("Leader");
  const bids = page.getByLabel("Bids");
  await expect(bids.getByRole("meter", { name: "chase" })).toBeVisible();
  await settled(page);
  const first = (await bids.textContent()) ?? "";

  await page.getByLabel("Speed").selectOption("16");
  await press(page, "Play");
  await expect(page.getByRole("timer")).not.toContainText(/^0:[01]/);
  await press(page, "Pause");
  await page.getByLabel("Timeline").fill("16000");
  await expect(page.getByLabel("Command")).toContainText("--ticks 16000 --explain 1");
  await expect(bids).not.toHaveText(first);
  expect(await runShownCommand(page)).toContain("leader");
});

test("a mob's goals are those of the moment shown", async ({ page, view }) => {
  await view("examples/rail-guard.toml");
  await page.getByLabel("2 creatures").selectOption("1");
  await expect(page.getByLabel("Goals")).toHaveText("no goal is running");
  await page.getByLabel("Timeline").fill("60");
  await expect(page.getByLabel("Goals")).toContainText("chase");
  await expect(page.getByText("Zombie 1 goes after villager 2.")).toBeVisible();
});

test("a thousand creatures are one draw call, and an idle page draws nothing", async ({ page, view, folder }) => {
  const world = { fill: [{ from: [0, 0, 0], to: [63, 0, 63], block: "grass_block" }] };
  const wildlife = [{ species: "brown_cow", at: [32, 1, 32], count: 1000, spread: 30 }];
  writeFileSync(`${folder}/herd.json`, JSON.stringify({ world, wildlife }));
  const calls: number[] = [];
  await page.exposeFunction("noteCall", (instances: number) => calls.push(instances));
  await page.addInitScript(`{
    const draw = WebGL2RenderingContext.prototype.drawElementsInstanced;
    WebGL2RenderingContext.prototype.drawElementsInstanced = function (...given) {
      noteCall(given[4]);
      draw.apply(this, given);
    };
  }`);
  await view(`${folder}/herd.json`);
  await expect.poll(() => calls.length).toBeGreaterThan(0);
  expect(new Set(calls)).toEqual(new Set([1000]));

  await expect(async () => {
    const before = calls.length;
    for (let frame = 0; frame < 5; ++frame) {
      await page.evaluate(() => new Promise(requestAnimationFrame));
    }
    expect(calls.length).toBe(before);
  }).toPass();
});
