import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, type Page } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");
/** All that a theme changes is the colours, and which of the two buttons that switch it is shown. */
const RULES_OF_A_THEME = ["color-contrast", "link-in-text-block", "button-name"];

/** axe finds nothing in either theme, and nothing sticks out of the window. */
export async function expectAccessible(page: Page, within = "html"): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // Colours that are half way between the two themes have the contrast of neither.
    await page.waitForFunction(() => !document.getAnimations().some((animation) => animation instanceof CSSTransition));
    const found = await violations(page, within, colorScheme === "dark" ? RULES_OF_A_THEME : undefined);
    expect(found, `axe, in the ${colorScheme} theme`).toEqual([]);
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

export async function violations(page: Page, within: string, runOnly?: string[]) {
  // Loading axe takes longer than most checks, so a document gets it once. A frame may be gone by its turn.
  // One that waits to be scrolled to has no address, and would never answer.
  const frames = page.frames().filter((frame) => frame.url());
  await Promise.allSettled(
    frames.map(async (frame) => (await frame.evaluate("'axe' in window")) || frame.evaluate(AXE)),
  );
  return page.evaluate(
    async ({ within, runOnly }) => {
      const results = await window.axe.run(within, { resultTypes: ["violations"], ...(runOnly && { runOnly }) });
      return results.violations.map(({ id, nodes }) => ({ id, at: nodes.map((node) => node.html) }));
    },
    { within, runOnly },
  );
}
