import { execFile } from "node:child_process";
import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { chromium } from "@playwright/test";
import { scriptSetup } from "@/lib/airflow/scripts/setup";
import type { Lab, Sandbox } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import config from "@/playwright.config";
import { startPostgres } from "@/tests/db/postgres-server";
import { SiteProcess } from "@/tests/server/site-process";
import { press } from "./browser/press";
import { asDag, asProgram, LOADS, ordersCsv, PLAIN, ROWS, TABLE } from "./bulk/jobs";
import { elapsed, median, type Scoreboard } from "./report";

const ROUNDS = 3;
const WARM_UP_MS = 5000;
const COPY_FILE = "\\copy orders FROM 'orders.csv' CSV";
const { AIRFLOW_PREFIX } = process.env;
const PYTHON = AIRFLOW_PREFIX ? join(AIRFLOW_PREFIX, "bin/python") : "python3";

/** Does one round, and gives its milliseconds. */
type Side = () => Promise<number>;

export async function run(report: Scoreboard): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), "runtwice-bulk-"));
  const options = { cwd: folder, env: { ...process.env, TMPDIR: folder } };
  const execute = async (program: string, ...args: string[]) =>
    (await promisify(execFile)(program, args, options)).stdout;
  try {
    await execute(PYTHON, "-c", "import psycopg2");
  } catch {
    await rm(folder, { recursive: true });
    return report.note(
      `${PYTHON} has no psycopg2, so there is no baseline. Set AIRFLOW_PREFIX to an Airflow's folder.`,
    );
  }

  const [server, lab] = [await startPostgres(), nodeLab()];
  const newTable = async () => {
    const address = await server.newDatabase();
    await execute("psql", address, "-c", TABLE);
    return address;
  };
  const onCPython = (code: string) => async () => {
    const printed = await execute(PYTHON, "-c", asProgram(code), await newTable());
    return Number(printed.trim().split("\n").at(-1));
  };
  const compare = async (what: string, ourSide: Side, name: string, theirSide: Side) => {
    const rounds: { ours: number; theirs: number }[] = [];
    for (let round = 0; round < ROUNDS; round++) rounds.push({ ours: await ourSide(), theirs: await theirSide() });
    const [ours, value] = [median(rounds.map(({ ours }) => ours)), median(rounds.map(({ theirs }) => theirs))];
    const target = "at most 3× as long";
    report.compare({ what, unit: "ms", ours, baseline: { name, value }, target, met: ours <= value * 3 });
  };

  try {
    const stock = `${(await execute(PYTHON, "--version")).trim()} and a PostgreSQL server`;
    for (const [way, code] of Object.entries(LOADS)) {
      await compare(`A million rows: ${way}`, () => inTask(lab, code), stock, onCPython(code));
    }
    const [[way, code] = ["", ""]] = Object.entries(LOADS);
    await withLesson(folder, code, (inChromium) =>
      compare(`A million rows in Chromium: ${way}`, inChromium, stock, onCPython(code)),
    );
    await compare(
      "Plain Python: 200,000 lines of JSON, written and summed",
      () => asScript(lab),
      "CPython",
      onCPython(PLAIN),
    );

    const csv = ordersCsv();
    await writeFile(join(folder, "orders.csv"), csv);
    await compare(
      "\\copy of a million rows",
      () => inSandbox(lab, csv),
      "psql",
      async () => {
        const address = await newTable();
        return elapsed(() => execute("psql", address, "-c", COPY_FILE));
      },
    );
  } finally {
    await lab.close();
    server.remove();
    await rm(folder, { recursive: true });
  }
}

async function timeLoad(sandbox: Sandbox, load: () => Promise<unknown>): Promise<number> {
  await sandbox.run(TABLE);
  const time = await elapsed(load);
  const table = (await sandbox.tables()).find(({ name }) => name === "orders");
  await sandbox.close();
  if (table?.rowCount !== ROWS) throw new Error(`${table?.rowCount} rows were loaded.`);
  return time;
}

async function inTask(lab: Lab, code: string): Promise<number> {
  const session = lab.dagSession({ setup: { observeTables: true } });
  await session.act({ type: "load", file: { name: "bulk.py", source: asDag(code) } });
  return timeLoad(session, () => session.act({ type: "trigger" }));
}

function inSandbox(lab: Lab, csv: string): Promise<number> {
  const sandbox = lab.sandbox();
  return timeLoad(sandbox, () => sandbox.run(COPY_FILE, { files: new Map([["orders.csv", csv]]) }));
}

async function asScript(lab: Lab): Promise<number> {
  const session = lab.dagSession({ setup: scriptSetup({}) });
  await session.runPython({ file: { name: "warm.py", source: "" } });
  const file = { name: "plain.py", source: `${PLAIN}\nwork(None)\n` };
  const time = await elapsed(async () => {
    const { ending } = await session.runPython({ file, watch: true });
    if (ending.kind !== "finished") throw new Error(`The script did not finish: ${JSON.stringify(ending)}`);
  });
  await session.close();
  return time;
}

/** Serves a lesson with this load in a DAG lab. A round is from the press to the table's new count of rows. */
async function withLesson(folder: string, code: string, use: (side: Side) => Promise<void>): Promise<void> {
  const course = join(folder, "content/courses/bench");
  const files = {
    "course.yaml":
      "{id: bench, languages: [en], title: {en: B}, description: {en: B}, sections: [{title: {en: B}, lessons: [bulk]}]}",
    "bulk/lesson.yaml": "{id: bulk, level: beginner, minutes: 1, free: true}",
    "bulk/en.mdx": `---\ntitle: Bulk\n---\n\n<DagLab file="bulk.py" prepare="table.sql" tables={["orders"]} />\n`,
    "bulk/bulk.py": asDag(code),
    "bulk/table.sql": TABLE,
  };
  await mkdir(join(course, "bulk"), { recursive: true });
  for (const [name, text] of Object.entries(files)) await writeFile(join(course, name), text);
  const site = await SiteProcess.start({ content: join(folder, "content") });
  const browser = await chromium.launch(config.use?.launchOptions);
  try {
    await use(async () => {
      const page = await browser.newPage({ reducedMotion: "reduce", hasTouch: true });
      await page.goto(`${site.url}/en/courses/bench/bulk`);
      // The baseline does not count starting Python and the server either.
      await page.getByRole("group", { name: /^DAG lab/ }).hover();
      await page.waitForTimeout(WARM_UP_MS);
      const { sincePress } = await press(page, { button: "Trigger DAG", until: "1,000,000" });
      await page.close();
      return sincePress;
    });
  } finally {
    await browser.close();
    await site.remove();
  }
}
