import { expect, type Page } from "@playwright/test";
import { drop, expectPicture, press, runShownCommand, settled, test } from "./viewer";

/** Finds the board's cells by pointing at it, as a person would. */
async function pointAt(page: Page, [x, y]: [number, number]): Promise<void> {
  const box = await page.getByLabel("The board").boundingBox();
  const place = { x: (box?.x ?? 0) + (box?.width ?? 0) / 3, y: (box?.y ?? 0) + (box?.height ?? 0) / 2 };
  await expect(async () => {
    await page.mouse.move(place.x, place.y);
    const [, column, row] = / at (\d+),(\d+)/.exec((await page.getByRole("tooltip").textContent()) ?? "") ?? [];
    place.x += 20 * (x - Number(column));
    place.y += 20 * (y - Number(row));
    expect([column, row].map(Number)).toEqual([x, y]);
  }).toPass({ intervals: [0] });
}

async function drag(page: Page, from: [number, number], to: [number, number]): Promise<void> {
  await pointAt(page, from);
  await page.mouse.down();
  await pointAt(page, to);
  await page.mouse.up();
  await settled(page);
}

test("dragging a unit changes the enemy's reply, and the maps explain it", async ({ page, view }) => {
  await view("examples/battle.toml");
  const panel = page.getByRole("complementary");
  await expect(panel).toContainText("bowman moves to 7,3 and attacks guan_yu");

  await drag(page, [5, 3], [3, 1]);
  await expect(panel).toContainText("guan_yu moves to 3,1");
  await expect(panel).not.toContainText("attacks guan_yu");
  await press(page, "Threats");
  await expect(page.getByLabel("Legend")).toContainText("0 to");
  expect(await runShownCommand(page)).toContain("3,1");

  await drag(page, [3, 1], [8, 0]);
  await expect(page.getByRole("alert")).toContainText("river");
  await press(page, "vanguard");
  await expect(page.getByLabel("The sums behind its choice")).toBeVisible();
  await press(page, "Forward");
  await expect(page.getByLabel("Legend")).toContainText("0 to 4");
  await settled(page);
  await expectPicture(page);

  await press(page, "Play this round");
  await settled(page);
  await expect(panel).not.toContainText("Your orders");
  expect(await runShownCommand(page)).toContain('"turns"');
  await press(page, "Undo");
  await expect(panel).toContainText("guan_yu moves to 3,1");
});

test("a dropped unit stays where it was put while the program is slow to answer", async ({ page, view }) => {
  await view("examples/battle.toml");
  const panel = page.getByRole("complementary");
  await pointAt(page, [5, 3]);
  await page.mouse.down();
  await settled(page);
  await pointAt(page, [3, 1]);
  await expect(panel).toContainText("guan_yu moves to 3,1");

  // The drop is checked by two requests. Those that follow get no answer.
  let count = 0;
  await page.route("**/ask", (route) => (++count <= 2 ? route.continue() : undefined));
  await page.mouse.up();
  await expect(page.getByLabel("Command")).toContainText("3,1");
  await expect.poll(() => count).toBeGreaterThan(2);
  await expect(panel).toHaveAttribute("aria-busy", "true");
  expect(await panel.textContent()).toContain("guan_yu moves to 3,1");
});

test("names from files stay text, on the page and in its command", async ({ page, view }) => {
  const name = `<img src=x>'$(echo hi)"`;
  const units = [
    { id: name, side: "enemy", class: "archer", at: [0, 0] },
    { id: "mine", side: "player", class: "archer", at: [3, 0] },
  ];
  await view("examples/battle.toml");
  await drop(page, { [`${name}.json`]: JSON.stringify({ map: ["...."], units }) });
  await expect(page.getByRole("heading", { level: 1 })).toHaveText(`${name}.json`);
  await press(page, name);
  await expect(page.getByRole("heading", { level: 2 })).toHaveText(name);
  await expect(page.locator("img")).toHaveCount(0);
  await press(page, "Play this round");
  await expect(page.getByLabel("Command")).toContainText("mobwise batch");
  expect(await runShownCommand(page)).toContain(JSON.stringify(name));
});
