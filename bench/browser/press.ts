import { execFileSync } from "node:child_process";
import type { Browser, Page } from "@playwright/test";

export interface Press {
  button: string;
  /** Which of the buttons with that text, from 0. */
  nth?: number;
  /** A pattern for the text that its lab shows once the work is done. */
  until: string;
  /** Pressed by a script. A tap can miss while the page is scrolling to the last result. */
  isScripted?: boolean;
}

export interface Timing {
  sincePress: number;
  sinceNavigation: number;
}

/** These run in the page, so that the driver adds nothing to a timing but the tap itself. */
const FIND = `async ({ button, nth = 0, until, isScripted }) => {
  const when = (test) => new Promise((resolve) => {
    const look = () => { const found = test(); if (found) { observer.disconnect(); resolve(found); } };
    const observer = new MutationObserver(look);
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    look();
  });
  const find = () => [...document.querySelectorAll("button")].filter((b) => b.textContent.trim() === button)[nth];
  const show = (target) => target.scrollIntoView({ behavior: "instant", block: "center" });
  show(await when(find));
  const target = await when(() => find()?.disabled === false && find());
  const lab = target.closest("fieldset, [role=group][aria-label^=DAG]");
  const pressed = new Promise((resolve) => target.addEventListener("click", (event) => resolve(event.timeStamp)));
  window.timing = pressed.then(async (at) => {
    await new Promise((resolve) => setTimeout(resolve));
    await when(() => new RegExp(until).test(lab.textContent));
    return { sincePress: performance.now() - at, sinceNavigation: performance.now() };
  });
  show(target);
  if (isScripted) target.click();
  const { x, y, width, height } = target.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}`;

/** Brings a button into view, and taps it once it is enabled and the page has been open for `readingMs`. */
export async function press(page: Page, what: Press, readingMs = 0): Promise<Timing> {
  const find = () => page.evaluate<[number, number]>(`(${FIND})(${JSON.stringify(what)})`);
  if (readingMs > 0) {
    await find();
    await page.evaluate((ms) => new Promise((resolve) => setTimeout(resolve, ms - performance.now())), readingMs);
  }
  const place = await find();
  if (!what.isScripted) await page.touchscreen.tap(...place);
  return page.evaluate("timing");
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
