import { expect } from "@playwright/test";
import { writeFileSync } from "node:fs";
import { aimAt, drop, expectPicture, fileOf, press, runShownCommand, settled, test, type } from "./viewer";

const schematic = "tests/formats/examples/sponge.schem";

test("two clicks give a path, and its command gives the same one", async ({ page, view }) => {
  await view();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Demo village");
  await (await aimAt(page, "4 63 14")).hover();
  await expect(page.getByRole("tooltip")).toContainText(/Water at 4,63,14.*level=0.*villager.*water, cost 8/);

  await press(page, "Set start");
  await (await aimAt(page, "9 63 17")).click();
  await expect(page.getByLabel("Start")).toHaveValue("9,64,17");
  await (await aimAt(page, "9 63 11")).click();
  await expect(page.getByLabel("Goal", { exact: true })).toHaveValue("9,64,11");
  await expect(page.getByRole("status")).toContainText("arrives beside the goal in 5 steps");
  await expect(page.getByLabel("Legend")).toContainText("cell searched");
  expect(await runShownCommand(page)).toContain("after 5 steps");

  await settled(page);
  await press(page, "Play");
  await expect(page.getByRole("timer")).toHaveText(/^(0:0\d\.\d) \/ \1$/);
  await expectPicture(page);
});

test("a blocked path names its block, and the fix can be tried and undone", async ({ page, view }) => {
  await view();
  await page.getByLabel("Mob", { exact: true }).selectOption("zombie");
  await expect(page.getByRole("status")).toContainText(/falls short.*door/);
  await expect(page.getByLabel("Legend")).toContainText("block in the way");
  expect(await runShownCommand(page)).toMatch(/door.*Fix: /s);
  await press(page, "Try the fix");
  await expect(page.getByRole("status")).toContainText("The zombie arrives");
  expect(await runShownCommand(page)).toMatch(/The zombie.* arrives/);
  await page.keyboard.press("Control+z");
  await expect(page.getByRole("status")).toContainText("falls short");
});

test("the answer follows an edit, and the file stays as it was", async ({ page, view, folder }) => {
  const scene = `mob = "cow"\nfrom = "0 1 0"\nto = "8 1 0"\nworld.fill = [{ from = [0, 0, 0], to = [8, 0, 0], block = "stone" }]`;
  writeFileSync(`${folder}/cow's bridge.toml`, scene);
  await view(`${folder}/cow's bridge.toml`);
  const status = page.getByRole("status");
  await expect(status).toContainText("The cow arrives");

  await press(page, "Place block");
  await type(page, "Block", "oak_fense");
  await (await aimAt(page, "4 0 0")).click();
  await expect(page.getByRole("alert")).toContainText('did you mean "oak_fence"');
  await type(page, "Block", "oak_fence");
  await (await aimAt(page, "4 0 0")).click();
  await expect(status).toContainText("it stops at 3,1,0");
  expect(await runShownCommand(page)).toContain("it stops at 3,1,0");
  await press(page, "Undo");
  await expect(status).toContainText("The cow arrives");

  await press(page, "Remove block");
  await (await aimAt(page, "6 0 0")).click();
  await expect(status).toContainText("it stops at 5,1,0");
  expect(fileOf(`${folder}/cow's bridge.toml`).toString()).toBe(scene);
});

test("a click on a wall with no ground at its foot means its top", async ({ page, view, folder }) => {
  writeFileSync(`${folder}/pillar.toml`, `world.fill = [{ from = [0, 0, 0], to = [2, 20, 2], block = "stone" }]`);
  await view(`${folder}/pillar.toml`);
  await (await aimAt(page, "1 5 2")).click();
  await expect(page.getByLabel("Start")).toHaveValue("1,21,2");
});

test("the slider cuts layers away, and each overlay has its legend and command", async ({ page, view }) => {
  await view();
  await page.getByLabel("Highest layer shown").fill("63");
  await expect(async () => {
    await (await aimAt(page, "4 63 4")).hover();
    await expect(page.getByRole("tooltip")).toContainText("Oak planks at 4,63,4", { timeout: 2000 });
  }).toPass();

  await press(page, "Overlays");
  for (const [overlay, entry] of [
    ["Node types", "water border: cost 8"],
    ["Reach", "it can plan a way here"],
    ["Next stroll", "chance: 0 to"],
    ["Wander heat", "share of its time"],
  ] as const) {
    await press(page, overlay);
    await expect(page.getByLabel("Legend")).toContainText(entry);
    expect(await runShownCommand(page)).not.toBe("");
  }
});

test("snags, village doors and sight lines are marked", async ({ page, view }) => {
  await view("examples/trapdoor-pit.toml");
  for (const [file, overlay, entry] of [
    ["trapdoor-pit.toml", "Snags", /block that snags/],
    ["iron-farm.toml", "Village", /door that counts.*radius.*golem spawn cell/],
    ["modern-iron-farm.toml", "Farm", /golem spawn cell.*sight line/],
  ] as const) {
    await drop(page, { [`my-${file}`]: fileOf(`examples/${file}`) });
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(`my-${file}`);
    await press(page, "Overlays");
    await press(page, overlay);
    await expect(page.getByLabel("Legend")).toContainText(entry);
  }
});

test("a file opens from the command line or by a drop, and a broken one gets a sentence", async ({ page, view }) => {
  await view(schematic);
  const header = page.getByRole("banner");
  await expect(header).toContainText(/sponge\.schem.*Sponge schematic/);

  await drop(page, { "notes.schem": "not a build" });
  await expect(page.getByRole("alert")).toContainText('The file "notes.schem" is not a build or a world');
  await drop(page, { "alone.toml": 'world = "base.schem"' });
  await expect(page.getByRole("alert")).toContainText("has not been handed over");
  await expect(header).toContainText("sponge.schem");

  await drop(page, { "base.schem": fileOf(schematic), "both.toml": 'world = "base.schem"' });
  await expect(header).toContainText(/both\.toml.*Sponge schematic/);
  await drop(page, { "r.0.0.mca": fileOf("tests/formats/examples/region-zlib.mca") });
  await expect(header).toContainText("region file");
  await settled(page);
  await expect(page.getByRole("alert")).toHaveCount(0);
  await expect(page.getByText("There are no blocks here")).toHaveCount(0);
});

test("a large world loads around the camera", async ({ page, view, folder }) => {
  const fill = [
    { from: [-20000, 0, -20000], to: [20000, 0, 20000], block: "stone" },
    { at: [15000, 0, -9000], block: "gold_block" },
  ];
  writeFileSync(`${folder}/plain.json`, JSON.stringify({ world: { fill } }));
  await view(`${folder}/plain.json`);
  await expect(async () => {
    await (await aimAt(page, "15000 0 -9000")).hover();
    await expect(page.getByRole("tooltip")).toContainText("Gold block at 15000,0,-9000", { timeout: 2000 });
  }).toPass();
});
