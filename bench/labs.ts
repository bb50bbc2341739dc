import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { packageRoot } from "@/lib/package-root";
import config from "@/playwright.config";
import { SiteProcess } from "@/tests/server/site-process";
import { type Press, pageMemory, press, type Timing } from "./browser/press";
import { slowLink } from "./browser/slow-link";
import { serveStockPage } from "./browser/stock-pages";
import { median, type Report } from "./report";

const ROUNDS = 3;
const LESSON = "/en/courses/data-engineering/idempotency";
const TEN_SANDBOXES = "/en/courses/bench/ten";
const FIRST_RESULT: Press = { button: "Run", until: "141390" };
const STOCK = "stock PGlite, running the dataset's SQL";

export async function run(report: Report): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "runtwice-bench-"));
  const sql = await writeContent(join(folder, "content"));
  const site = await SiteProcess.start({ content: join(folder, "content") });
  const stock = await serveStockPage(sql);
  const [slowSite, slowStock] = [await slowLink(site.url), await slowLink(stock.url)];

  const sooner = (what: string, times: number, ours: number, name: string, value: number): void =>
    report.compare({
      what,
      unit: "ms",
      ours,
      baseline: { name, value },
      target: times === 1 ? "no slower" : `${times}× sooner`,
      met: ours * times <= value,
    });

  /** Alternates the two sides, each time in a new browser profile, and visits twice: with an empty and a full cache. */
  async function visits(ours: [string, Press], theirs: [string, Press], rounds = ROUNDS) {
    const timings: Record<"ours" | "stock", [Timing[], Timing[]]> = { ours: [[], []], stock: [[], []] };
    for (let round = 0; round < rounds; round++) {
      for (const [side, [url, what]] of [
        ["ours", ours],
        ["stock", theirs],
      ] as const) {
        const profile = await mkdtemp(join(folder, "profile-"));
        const context = await chromium.launchPersistentContext(profile, {
          ...config.use?.launchOptions,
          reducedMotion: "reduce",
        });
        for (const kept of timings[side]) {
          const page = await context.newPage();
          await page.goto(url, { waitUntil: "commit" });
          kept.push(await press(page, what));
          await page.close();
        }
        await context.close();
      }
    }
    return (side: "ours" | "stock", visit: 0 | 1, from: keyof Timing): number =>
      median(timings[side][visit].map((timing) => timing[from]));
  }

  try {
    await fetch(site.url + LESSON);
    const sqlVisits = await visits([site.url + LESSON, FIRST_RESULT], [stock.url, FIRST_RESULT]);
    for (const [visit, cache] of [
      [0, "empty"],
      [1, "full"],
    ] as const) {
      const [ours, theirs] = [sqlVisits("ours", visit, "sincePress"), sqlVisits("stock", visit, "sincePress")];
      sooner(`First SQL result, ${cache} cache`, 3, ours, STOCK, theirs);
    }
    const opened = (side: "ours" | "stock"): number => sqlVisits(side, 0, "sinceNavigation");
    sooner(
      "From opening a lesson to its first result",
      2,
      opened("ours"),
      "a bare page on stock PGlite",
      opened("stock"),
    );

    const dag: Press = { button: "Trigger DAG", until: "fact_orders\\D*666" };
    const engines: Press = { button: "Trigger DAG", until: "done" };
    const both = "stock Pyodide and PGlite, merely started";
    const dagVisits = await visits([site.url + LESSON, dag], [stock.url, engines]);
    for (const [visit, cache] of [
      [0, "empty"],
      [1, "full"],
    ] as const) {
      const [ours, theirs] = [dagVisits("ours", visit, "sincePress"), dagVisits("stock", visit, "sincePress")];
      sooner(`First DAG result in a new tab, ${cache} cache`, 3, ours, both, theirs);
    }

    for (const [what, ours, theirs, name] of [
      ["SQL", FIRST_RESULT, FIRST_RESULT, STOCK],
      ["DAG", dag, engines, both],
    ] as const) {
      const slow = await visits([slowSite.url + LESSON, ours], [slowStock.url, theirs], 1);
      const title = `From opening a lesson to its first ${what} result, first visit at 10 Mbit/s`;
      sooner(title, 1, slow("ours", 0, "sinceNavigation"), name, slow("stock", 0, "sinceNavigation"));
    }

    const ours = await tenTimes(site.url + TEN_SANDBOXES, (nth) => ({ ...FIRST_RESULT, nth }), true);
    const theirs = await tenTimes(stock.url, () => FIRST_RESULT, false);
    sooner("A second sandbox on the page", 10, ours.next, "a new stock PGlite", theirs.next);
    sooner("Reset", 50, ours.reset, "a new stock PGlite", theirs.next);
    report.compare({
      what: "Memory with ten sandboxes used on one page",
      unit: "MB",
      ours: ours.memory,
      baseline: { name: "ten stock instances", value: theirs.memory },
      target: "a quarter",
      met: ours.memory * 4 <= theirs.memory,
    });
  } finally {
    for (const running of [slowSite, slowStock, stock]) await running.stop();
    await site.remove();
    await rm(folder, { recursive: true, force: true });
  }
}

/** Uses ten databases on one page. `next` is the median time of all but the first. */
async function tenTimes(url: string, nthPress: (nth: number) => Press, canReset: boolean) {
  const browser: Browser = await chromium.launch(config.use?.launchOptions);
  try {
    const page: Page = await browser.newPage();
    await page.goto(url);
    const runs: number[] = [];
    const resets: number[] = [];
    for (let nth = 0; nth < 10; nth++) runs.push((await press(page, nthPress(nth))).sincePress);
    const memory = await pageMemory(browser);
    for (let nth = 0; canReset && nth < 10; nth++) {
      resets.push((await press(page, { button: "Reset database", nth, until: "back as it started" })).sincePress);
    }
    return { next: median(runs.slice(1)), reset: median(resets), memory };
  } finally {
    await browser.close();
  }
}

/** The bundled content, and a course whose one lesson has ten sandboxes. Returns the SQL that each of them runs. */
async function writeContent(content: string): Promise<string> {
  await cp(join(packageRoot, "content"), content, { recursive: true });
  const example = (name: string) => readFile(join(content, "courses/data-engineering/idempotency", name), "utf8");
  const sql = (await example("two-tables.sql")) + (await example("load-twice.sql"));
  const sandboxes = Array.from({ length: 10 }, (_, n) => `<Sandbox file="load.sql" id="s${n}" dataset="courier" />`);
  const files = {
    "course.yaml":
      "{id: bench, languages: [en], title: {en: B}, description: {en: B}, sections: [{title: {en: B}, lessons: [ten]}]}",
    "ten/lesson.yaml": "{id: ten, level: beginner, minutes: 1, free: true}",
    "ten/en.mdx": `---\ntitle: Ten\n---\n\n${sandboxes.join("\n\n")}\n`,
    "ten/load.sql": sql,
  };
  await mkdir(join(content, "courses/bench/ten"), { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(content, "courses/bench", name), text);
  return sql;
}
