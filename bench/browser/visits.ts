import { mkdtemp } from "node:fs/promises";
import { join } from "node:path";
import { type BrowserContextOptions, chromium, devices, type Page } from "@playwright/test";
import config from "@/playwright.config";
import { median } from "../report";
import { type Press, press } from "./press";

export type Sides = [url: string, press: Press][];

export interface VisitOptions {
  /** How many times each browser profile opens the page. From the second, its cache is full. */
  visits?: number;
  /** Presses this long after the opening, and times from the press. Without it, presses at once, and times from the opening. */
  readingMs?: number;
  /** 10 Mbit/s and 20 ms, instead of loopback. */
  isThrottled?: boolean;
}

const ROUNDS = 3;
/** A browser that has only just started is still busy with itself. */
const SETTLE_MS = 2000;
const LINK = { offline: false, latency: 20, downloadThroughput: 10_000_000 / 8, uploadThroughput: 10_000_000 / 8 };

const PHONE: BrowserContextOptions = { ...devices["Pixel 7"], reducedMotion: "reduce" };

/** Alternates the sides, each time in a new browser profile. Returns median milliseconds by visit, then by side. */
export async function visits(folder: string, sides: Sides, options: VisitOptions): Promise<number[][]> {
  const { visits = 1, readingMs, isThrottled } = options;
  const timings = Array.from({ length: visits }, () => sides.map((): number[] => []));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [side, [url, what]] of sides.entries()) {
      const profile = await mkdtemp(join(folder, "profile-"));
      const context = await chromium.launchPersistentContext(profile, { ...config.use?.launchOptions, ...PHONE });
      for (const visit of timings) {
        const page = await context.newPage();
        if (isThrottled) await throttle(page);
        await page.waitForTimeout(SETTLE_MS);
        await page.goto(url, { waitUntil: "commit" });
        const { sincePress, sinceNavigation } = await press(page, what, readingMs);
        visit[side]?.push(readingMs ? sincePress : sinceNavigation);
        await page.close();
      }
      await context.close();
    }
  }
  return timings.map((visit) => visit.map(median));
}

async function throttle(page: Page): Promise<void> {
  const session = await page.context().newCDPSession(page);
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINK);
}
