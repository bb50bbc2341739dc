import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import config from "@/playwright.config";
import { median } from "../report";
import { type Press, press } from "./press";

export type Sides = [url: string, press: Press][];

interface Options {
  rounds?: number;
  /** How many times each browser profile opens the page. From the second, its cache is full. */
  visits?: number;
  /** Lets the page finish loading, and times from the press. Otherwise it presses at once, and times from the opening. */
  settled?: boolean;
}

const SETTLE_MS = 2000;

/** Alternates the sides, each time in a new browser profile. Returns median milliseconds by visit, then by side. */
export async function visits(folder: string, sides: Sides, options: Options): Promise<number[][]> {
  const { rounds = 3, visits = 1, settled = false } = options;
  const timings = Array.from({ length: visits }, () => sides.map((): number[] => []));
  for (let round = 0; round < rounds; round++) {
    for (const [side, [url, what]] of sides.entries()) {
      const profile = await mkdtemp(join(folder, "profile-"));
      const context = await chromium.launchPersistentContext(profile, {
        ...config.use?.launchOptions,
        reducedMotion: "reduce",
      });
      for (const visit of timings) {
        const page = await context.newPage();
        // A browser that has only just started is still busy with itself.
        if (!settled) await page.waitForTimeout(SETTLE_MS);
        await page.goto(url, { waitUntil: "commit" });
        if (settled) await page.waitForTimeout(SETTLE_MS);
        const { sincePress, sinceNavigation } = await press(page, what);
        visit[side]?.push(settled ? sincePress : sinceNavigation);
        await page.close();
      }
      await context.close();
    }
  }
  return timings.map((visit) => visit.map(median));
}
