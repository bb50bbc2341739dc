import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { SiteProcess } from "@/tests/server/site-process";
import { growCourse } from "./grow-course";
import { elapsed, median, type Scoreboard } from "./report";

const SMALL = 18;
const LARGE = 500;
const STARTS = 3;
const SAVES = 7;
const PAGE_LIMIT_MS = 120_000;

const measures = [
  ["firstStart", "First start (empty data folder) to a lesson's page", 4],
  ["laterStart", "Later start to a lesson's page", 2],
  ["reload", "Preview: from a save to the changed page", 2],
] as const;

interface Trial extends ReturnType<typeof growCourse> {
  content: string;
  times: Record<(typeof measures)[number][0], number[]>;
}

/** Times the real commands, up to the moment when a lesson's page has the right text. */
export async function run(report: Scoreboard): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "runtwice-bench-"));
  const trial = (count: number): Trial => {
    const content = join(scratch, String(count));
    return { content, ...growCourse(content, count), times: { firstStart: [], laterStart: [], reload: [] } };
  };
  try {
    const [small, large] = [trial(SMALL), trial(LARGE)];
    for (let round = 0; round < STARTS; round++) for (const each of [small, large]) await timeStarts(each);
    for (const each of [small, large]) await timeSaves(each);
    for (const [measure, what, most] of measures) {
      const [ours, value] = [median(large.times[measure]), median(small.times[measure])];
      report.compare({
        what: `${what}, ${LARGE} lessons`,
        unit: "ms",
        ours,
        baseline: { name: `${SMALL} lessons`, value },
        target: `at most ${most}× as long`,
        met: ours <= most * value,
      });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function timeStarts({ content, page, times }: Trial): Promise<void> {
  const began = performance.now();
  const site = await SiteProcess.start({ content });
  try {
    await untilPageHas(site.url + page, "<h1");
    times.firstStart.push(performance.now() - began);
    await site.stop();
    times.laterStart.push(await elapsed(() => site.start().then(() => untilPageHas(site.url + page, "<h1"))));
  } finally {
    await site.remove();
  }
}

async function timeSaves({ content, page, text, times }: Trial): Promise<void> {
  const site = await SiteProcess.start({ command: "dev", content });
  try {
    await untilPageHas(site.url + page, "<h1");
    for (let save = 0; save < SAVES; save++) {
      appendFileSync(text, `\nSave number ${save}.\n`);
      times.reload.push(await elapsed(() => untilPageHas(site.url + page, `Save number ${save}.`)));
    }
  } finally {
    await site.remove();
  }
}

async function untilPageHas(url: string, text: string): Promise<void> {
  const signal = AbortSignal.timeout(PAGE_LIMIT_MS);
  for (;;) {
    const response = await fetch(url, { signal });
    if (!response.ok) throw new Error(`${url} answered ${response.status}.`);
    if ((await response.text()).includes(text)) return;
    await setTimeout(10);
  }
}
