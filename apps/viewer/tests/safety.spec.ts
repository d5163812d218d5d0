// What the server refuses. Every request goes to the server that the test has started.
import { expect } from "@playwright/test";
import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { type IncomingMessage, type OutgoingHttpHeaders, request } from "node:http";
import { text } from "node:stream/consumers";
import { fileOf, program, root, test } from "./viewer";

const schematic = "tests/formats/examples/sponge.schem";

async function send(address: string, body?: string, headers: OutgoingHttpHeaders = {}) {
  const call = request(address, { method: body === undefined ? "GET" : "POST", headers, agent: false }).end(body);
  const [reply] = (await once(call, "response")) as [IncomingMessage];
  return { status: reply.statusCode, headers: reply.headers, body: await text(reply) };
}

const ask = async (address: string, keys: object) => (await send(`${address}ask`, JSON.stringify(keys))).body;

test("it listens on loopback only, with a new token each time", async ({ serve }) => {
  const [one, other] = [new URL((await serve()).address), new URL((await serve()).address)];
  expect(one.href).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  expect(other.pathname).not.toBe(one.pathname);
  const port = Number(one.port).toString(16).toUpperCase().padStart(4, "0");
  const listening = readFileSync("/proc/net/tcp", "utf8").matchAll(new RegExp(`(\\w+):${port} \\w+:\\w+ 0A`, "g"));
  expect([...listening].map((match) => match[1])).toEqual(["0100007F"]);
});

test("it needs its token, its host and its origin", async ({ serve }) => {
  const { address } = await serve();
  const { origin, port } = new URL(address);
  const page = await send(address);
  expect(page.status).toBe(200);
  expect(page.headers["content-security-policy"]).toContain("default-src 'none'");
  expect((await send(`${address}ask`, '{"op": "mobs"}', { origin })).body).toContain("zombie");
  expect((await send(address, undefined, { host: `localhost:${port}` })).status).toBe(200);

  for (const refused of [
    await send(`${origin}/`),
    await send(`${origin}/${"0".repeat(32)}/`),
    await send(`${origin}/ask`, ""),
    await send(address, undefined, { host: `other.invalid:${port}` }),
    await send(`${address}ask`, "", { origin: "http://other.invalid" }),
    await send(`${address}ask`, "", { origin: "null" }),
  ]) {
    expect(refused).toMatchObject({ status: 403, body: expect.stringMatching(/^\{"error":"The .*\."\}$/) as unknown });
  }
  expect((await send(`${address}..%2Fpackage.json`)).status).toBe(404);
});

test("it refuses an oversized request before reading it", async ({ serve }) => {
  const { address } = await serve();
  expect((await send(`${address}ask`, "", { "content-length": (16 << 20) + 1 })).status).toBe(413);
  expect((await send(`${address}drop/a.schem`, "", { "content-length": (256 << 20) + 1 })).status).toBe(413);
  expect((await send(`${address}ask`, "", { "transfer-encoding": "chunked" })).status).toBe(413);
});

test("no request, inline scene or dropped file can name another path", async ({ serve, folder }) => {
  writeFileSync(`${folder}/given.toml`, `world = "base.schem"`);
  writeFileSync(`${folder}/base.schem`, fileOf(schematic));
  const given = `${folder}/given.toml`;
  const { address } = await serve(given);
  expect(await ask(address, { op: "info", world: given })).toContain("Sponge");

  const dropped = await send(`${address}drop/scene.toml`, `world = "${root}${schematic}"`);
  const [scene, battle] = ["examples/first-path.toml", "examples/battle.toml"];
  for (const keys of [
    { op: "info", world: schematic },
    { op: "info", world: `${folder}/base.schem` },
    { op: "info", world: `${folder}/../files/given.toml` },
    { op: "path", world: scene },
    { op: "info", world: { scene: `world = "${schematic}"` } },
    { op: "info", world: (JSON.parse(dropped.body) as { file: string }).file },
    { op: "file_kind", file: battle },
    { op: "tactics", battle },
    { op: "tactics", battle: { map: ["."], units: [], tables: "data/tactics.json" } },
    { op: "species", species_files: ["examples/pig-species.toml"] },
    { op: "village_survey", world: given, load: schematic },
  ]) {
    expect(await ask(address, keys), JSON.stringify(keys)).toContain("has not been handed over");
  }
});

test("a dropped file is kept only in the viewer's own folder, which Ctrl-C removes", async ({ serve, folder }) => {
  const { address, child } = await serve();
  for (const name of ["..%2F..%2Fout.toml", encodeURIComponent(`${folder}/out.toml`), ""]) {
    expect((await send(`${address}drop/${name}`, "x")).status).toBe(400);
  }
  expect((await send(`${address}drop/in.toml`, "x")).status).toBe(200);
  expect(readdirSync(folder)).toEqual([expect.stringMatching(/^mobwise-/)]);

  const long = { op: "simulate", world: { scene: fileOf("examples/wildlife.toml").toString() }, ticks: 10_000_000 };
  const unanswered = ask(address, long).catch(() => "cut off");
  await send(address);
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
  expect(await unanswered).toBe("cut off");
  expect(readdirSync(folder)).toEqual([]);
});

test("a file that cannot be opened is reported in the terminal", () => {
  const run = spawnSync(program, ["view", "--no-open", "LICENSE"], { cwd: root, encoding: "utf8", timeout: 60_000 });
  expect(run).toMatchObject({ status: 1, stdout: "", stderr: expect.stringContaining("is not a build") as unknown });
});

test("without --no-open the address goes to the desktop's browser", ({ folder }) => {
  mkdirSync(`${folder}/bin`);
  writeFileSync(`${folder}/bin/xdg-open`, `#!/bin/sh\necho "$1" >"${folder}/opened"\nkill -INT $PPID\n`, {
    mode: 0o700,
  });
  const run = spawnSync(program, ["view"], { env: { PATH: `${folder}/bin` }, encoding: "utf8", timeout: 60_000 });
  expect(run.status).toBe(0);
  expect(readFileSync(`${folder}/opened`, "utf8")).toBe(run.stdout);
});
