import { test as base } from "@playwright/test";
import { SiteProcess } from "../server/site-process";

export const LESSON = "/en/courses/ferries/timetable";

/** Serves the small course in fixtures/reading. */
export const test = base.extend<object, { site: { url: string; dataDir: string } }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const site = await SiteProcess.start({ content: "tests/browser/fixtures/reading" });
      await use(site);
      await site.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
});
