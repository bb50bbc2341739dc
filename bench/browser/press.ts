import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";

export interface Press {
  button: string;
  /** Which of the buttons with that text, from 0. */
  nth?: number;
  /** A pattern for the text that its lab shows once the work is done. */
  until: string;
}

export interface Timing {
  sincePress: number;
  sinceNavigation: number;
}

/**
 * Runs in the page, so that the driver adds nothing to a timing. It presses a button as soon as it is enabled, with no
 * pointer, which would give the lab a head start.
 */
const PRESS = `async ({ button, nth = 0, until }) => {
  const when = (test) => new Promise((resolve) => {
    const look = () => { const found = test(); if (found) { observer.disconnect(); resolve(found); } };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    look();
  });
  const find = () => [...document.querySelectorAll("button")].filter((b) => b.textContent.trim() === button)[nth];
  (await when(find)).scrollIntoView({ behavior: "instant" });
  const target = await when(() => find()?.disabled === false && find());
  const lab = target.closest("fieldset, [role=group][aria-label^=DAG]");
  const pressed = performance.now();
  target.click();
  await new Promise((resolve) => setTimeout(resolve));
  await when(() => new RegExp(until).test(lab.textContent));
  return { sincePress: performance.now() - pressed, sinceNavigation: performance.now() };
}`;

export function press(page: Page, what: Press): Promise<Timing> {
  return page.evaluate(`(${PRESS})(${JSON.stringify(what)})`);
}

/** The resident memory of the browser's page processes, workers included, in MB. */
export async function pageMemory(browser: Browser): Promise<number> {
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => id);
  const sizes = String(execFileSync("ps", ["-o", "rss=", "-p", ids.join(",")]))
    .trim()
    .split(/\s+/);
  return Math.max(...sizes.map(Number)) / 1024;
}
