// Times the first picture of FILE and the answers to clicks on it. It prints figures and asserts none.
import { expect } from "@playwright/test";
import { press, settled, test } from "../tests/viewer";

const runs = 5;
const clicks = 20;
/** Milliseconds after which no more runs, or clicks, are begun: in software a frame of a huge build takes seconds. */
const patience = 20_000;

/** Notes when the page's work is done, and when the browser's picture of it is. */
const stopwatch = `{
  window.times = { clicks: [] };
  let clicked;
  addEventListener("pointerup", (event) => (clicked = event.target.matches("canvas") && performance.now()), true);
  new MutationObserver((changes) => {
    if (clicked && changes.some(({ target }) => target.parentElement?.closest("[role=status] h2"))) {
      times.clicks.push(performance.now() - clicked);
      clicked = undefined;
    }
    if (!times.loaded && document.querySelector(".view[aria-busy=false]")) {
      times.loaded = performance.now();
      requestAnimationFrame(() => {
        const gl = document.querySelector(".view canvas").getContext("webgl2");
        gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
        times.drawn = performance.now();
      });
    }
  }).observe(document, { subtree: true, attributes: true, childList: true, characterData: true });
}`;

interface Times {
  loaded: number;
  drawn: number;
  clicks: number[];
}

function report(what: string, milliseconds: number[]): void {
  if (milliseconds.length === 0) {
    console.log(`${what}: not measured`);
    return;
  }
  const sorted = milliseconds.map(Math.round).sort((a, b) => a - b);
  console.log(`${what}: median ${sorted[sorted.length >> 1] ?? 0} ms, from ${sorted[0] ?? 0} to ${sorted.at(-1) ?? 0}`);
}

test("speed", async ({ page, serve }) => {
  test.setTimeout(600_000);
  await page.addInitScript(stopwatch);
  const [starts, loads]: [number[], Times[]] = [[], []];
  for (let run = 0, end = Date.now() + patience; run < runs && Date.now() < end; ++run) {
    const before = performance.now();
    const { address } = await serve(...(process.env.FILE ? [process.env.FILE] : []));
    starts.push(performance.now() - before);
    await page.goto(address);
    await expect.poll(() => page.evaluate("times.drawn"), { intervals: [500], timeout: 0 }).toBeTruthy();
    loads.push(await page.evaluate<Times>("times"));
  }
  report("From the command to its address", starts);
  report(
    "From the address to every block loaded",
    loads.map(({ loaded }) => loaded),
  );
  report(
    "From the address to every block drawn",
    loads.map(({ drawn }) => drawn),
  );

  await press(page, "Set start");
  for (let click = 0, end = Date.now() + patience; click < clicks + 2 && (click < 3 || Date.now() < end); ++click) {
    const position = { x: 370 + 3 * click * Math.cos(click), y: 270 + 3 * click * Math.sin(click) };
    await page.getByLabel("The build in 3D").click({ position });
    await settled(page);
    // A screenshot waits for the picture, as a person does.
    await page.screenshot({ clip: { x: 0, y: 0, width: 1, height: 1 } });
  }
  report("From a click to its verdict", (await page.evaluate<Times>("times")).clicks);
});
