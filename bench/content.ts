import { spawn } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import { packageRoot } from "@/lib/package-root";
import { growCourse } from "./grow-course";
import { elapsed, median, type Report } from "./report";

const SMALL = 18;
const LARGE = 500;
const STARTS = 3;
const SAVES = 7;
const PAGE_LIMIT_MS = 120_000;

interface Figures {
  firstStart: number[];
  laterStart: number[];
  reload: number[];
}

/** Times the real commands, up to the moment when a lesson's page has the right text. */
export async function run(report: Report): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "runtwice-bench-"));
  try {
    const [small, large] = [SMALL, LARGE].map((count) => {
      const content = join(scratch, `content-${count}`);
      const figures: Figures = { firstStart: [], laterStart: [], reload: [] };
      return { content, ...growCourse(content, count), figures };
    });
    if (!small || !large) return;
    const data = join(scratch, "data");

    for (let round = 0; round < STARTS; round++) {
      for (const { content, page, figures } of [small, large]) {
        rmSync(data, { recursive: true, force: true });
        for (const times of [figures.firstStart, figures.laterStart]) {
          const began = performance.now();
          await withServer("start", content, data, async (url) => {
            await untilPageHas(url + page, "<h1");
            times.push(performance.now() - began);
          });
        }
      }
    }
    for (const { content, page, text, figures } of [small, large]) {
      await withServer("dev", content, data, async (url) => {
        await untilPageHas(url + page, "<h1");
        for (let save = 0; save < SAVES; save++) {
          const saved = elapsed(() => {
            appendFileSync(text, `\nSave number ${save}.\n`);
            return untilPageHas(url + page, `Save number ${save}.`);
          });
          figures.reload.push(await saved);
        }
      });
    }

    const rows = [
      ["firstStart", "First start (empty data folder) to a lesson's page"],
      ["laterStart", "Later start to a lesson's page"],
      ["reload", "Preview: from a save to the changed page"],
    ] as const;
    for (const [figure, what] of rows) {
      const [ours, value] = [median(large.figures[figure]), median(small.figures[figure])];
      const baseline = { name: `${SMALL} lessons`, value };
      report.compare({
        what: `${what}, ${LARGE} lessons`,
        unit: "ms",
        ours,
        baseline,
        target: "at most 2× as long",
        met: ours <= 2 * value,
      });
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function withServer(
  command: string,
  content: string,
  data: string,
  use: (url: string) => Promise<void>,
): Promise<void> {
  const args = [join(packageRoot, "bin/runtwice.js"), command, "--port", "0", "--content", content, "--data", data];
  const server = spawn(process.execPath, args, {
    env: { ...process.env, DATABASE_URL: "", RUNTWICE_URL: "" },
    stdio: ["ignore", "pipe", "inherit"],
  });
  const ended = once(server, "exit");
  try {
    for await (const line of createInterface(server.stdout)) {
      const url = /http:\/\/127\.0\.0\.1:\d+/.exec(line)?.[0];
      if (url) return await use(url);
    }
    throw new Error(`runtwice ${command} ended before it served.`);
  } finally {
    server.kill();
    await ended;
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
