import { cp, mkdir, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Browser, chromium, type Page } from "@playwright/test";
import { packageRoot } from "@/lib/files/package-root";
import config from "@/playwright.config";
import { SiteProcess } from "@/tests/server/site-process";
import { type Press, pageMemory, press } from "./browser/press";
import { serveStockPage } from "./browser/stock-pages";
import { type Sides, type VisitOptions, visits } from "./browser/visits";
import { median, type Scoreboard } from "./report";

const LESSON = "/en/courses/data-engineering/idempotency";
const TEN_SANDBOXES = "/en/courses/bench/ten";
const FIRST_RESULT: Press = { button: "Run", until: "141390" };
const STOCK = "stock PGlite, running the dataset's SQL";
const TRIGGER = "Trigger DAG";
const PAIRS = {
  SQL: { ours: FIRST_RESULT, theirs: FIRST_RESULT, baseline: STOCK },
  DAG: {
    ours: { button: TRIGGER, until: "fact_orders\\D*666" },
    theirs: { button: TRIGGER, until: "done" },
    baseline: "stock Pyodide and PGlite, merely started",
  },
};

/** `targets` says how many times sooner ours should be, with an empty cache and then with a full one. */
const FIRST_RESULTS: ({ lab: keyof typeof PAIRS; targets: number[] } & VisitOptions)[] = [
  { lab: "SQL", isThrottled: true, readingMs: 6000, targets: [10] },
  { lab: "SQL", isThrottled: true, targets: [2] },
  { lab: "DAG", isThrottled: true, readingMs: 12_000, targets: [10] },
  { lab: "DAG", isThrottled: true, targets: [1.5] },
  { lab: "SQL", targets: [3, 2] },
  { lab: "SQL", readingMs: 2000, targets: [3, 3] },
  { lab: "DAG", readingMs: 2000, targets: [3, 3] },
];

export async function run(report: Scoreboard): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "runtwice-bench-"));
  const sql = await writeContent(join(folder, "content"));
  const site = await SiteProcess.start({ content: join(folder, "content") });
  const stock = await serveStockPage(sql);

  const sooner = (what: string, times: number, ours = Number.NaN, name = "", value = Number.NaN): void =>
    report.compare({
      what,
      unit: "ms",
      ours,
      baseline: { name, value },
      target: `${times}× sooner`,
      met: ours * times <= value,
    });

  try {
    await fetch(site.url + LESSON);
    for (const { lab, targets, ...options } of FIRST_RESULTS) {
      const { ours, theirs, baseline } = PAIRS[lab];
      const sides: Sides = [
        [site.url + LESSON, ours],
        [stock.url, theirs],
      ];
      const from = options.readingMs ? `the press after ${options.readingMs / 1000} s of reading` : "opening a lesson";
      const what = `From ${from} to the first ${lab} result, ${options.isThrottled ? "at 10 Mbit/s" : "on loopback"}`;
      for (const [visit, times] of (await visits(folder, sides, { ...options, visits: targets.length })).entries()) {
        sooner(visit === 0 ? what : `${what}, full cache`, targets[visit] ?? 1, times[0], baseline, times[1]);
      }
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
    await stock.stop();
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
    for (let nth = 0; nth < 10; nth++)
      runs.push((await press(page, { ...nthPress(nth), isScripted: true })).sincePress);
    const memory = await pageMemory(browser);
    for (let nth = 0; canReset && nth < 10; nth++) {
      resets.push(
        (await press(page, { button: "Reset database", nth, until: "back as it started", isScripted: true }))
          .sincePress,
      );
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
