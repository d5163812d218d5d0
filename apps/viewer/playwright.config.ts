import { defineConfig } from "@playwright/test";
import { execSync } from "node:child_process";

export default defineConfig({
  reporter: "list",
  forbidOnly: true,
  // Drawing in software takes every core, and on a busy machine a long time.
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 40_000 },
  use: {
    viewport: { width: 1100, height: 700 },
    contextOptions: { reducedMotion: "reduce" },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    },
  },
});
