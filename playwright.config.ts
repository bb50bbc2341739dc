import { register } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defineConfig } from "@playwright/test";
import { findChromium, HEADLESS_SHELL } from "./scripts/system-programs";
import { setup as enterScratchFolder } from "./tests/scratch";

register("./tests/browser/json-imports.js", import.meta.url);
enterScratchFolder();

// E2E_URL and E2E_DATA name a site that is already running, and its data folder. Otherwise the build is started.
const port = process.env.E2E_PORT ?? "4180";
const baseURL = process.env.E2E_URL ?? `http://127.0.0.1:${port}`;
process.env.E2E_DATA ??= join(tmpdir(), "shared-site");

export default defineConfig({
  testDir: "tests/browser",
  testMatch: "*.spec.ts",
  outputDir: process.env.E2E_OUTPUT ?? "test-results",
  globalSetup: "./tests/browser/empty-database.ts",
  timeout: 120_000,
  expect: { timeout: 30_000 },
  workers: 2,
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  use: {
    baseURL,
    // The system's Chromium if there is one, and else Playwright's own.
    launchOptions: { executablePath: findChromium() },
    screenshot: "only-on-failure",
  },
  // The benchmarks launch the whole browser above, as users do.
  projects: [{ use: { launchOptions: { executablePath: findChromium(HEADLESS_SHELL) } } }],
  webServer: process.env.E2E_URL
    ? undefined
    : {
        command: "node bin/runtwice.js start",
        // Emptied, so that the tests never reach a database or a mail server named in the developer's shell.
        env: { PORT: port, RUNTWICE_DATA: process.env.E2E_DATA, DATABASE_URL: "", SMTP_URL: "", RUNTWICE_URL: "" },
        url: `${baseURL}/api/health`,
        timeout: 180_000,
      },
});
