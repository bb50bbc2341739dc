import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import type { Action } from "@/lib/airflow/actions";
import { foldHistory } from "@/lib/airflow/history";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import { DAY, isoFormat, parseInstant } from "@/lib/airflow/time";
import type { Lab } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import { elapsed, median, type Scoreboard } from "./report";

const ROOT = join(import.meta.dirname, "..");
const CASES = ["deps-implicit-edges", "branch-join", "mapping-over-xcom-reduce", "bash-files"];
const DATE = "2026-06-01";

export async function run(report: Scoreboard): Promise<void> {
  const lab = nodeLab();
  try {
    await besideAirflow(report, lab);
    await scaling(report, lab);
  } finally {
    await lab.close();
  }
}

/** From a clean state to the folded log, as `runtwice dag` does for each file. */
async function simulate(lab: Lab, file: DagFile, action: Action, expected = "success"): Promise<void> {
  const session = lab.dagSession({ setup: {}, durable: false });
  const { runs } = foldHistory([...(await session.act({ type: "load", file })), ...(await session.act(action))]);
  await session.close();
  if (runs.length === 0 || runs.some(({ state }) => state !== expected))
    throw new Error(`${file.name} did not end as ${expected}.`);
}

async function medianTime(times: number, work: (round: number) => unknown): Promise<number> {
  const samples: number[] = [];
  for (let round = 0; round < times; round++) samples.push(await elapsed(() => work(round)));
  return median(samples);
}

function execute(program: string, args: string[], env: NodeJS.ProcessEnv = process.env): void {
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: "utf8" });
  if (status !== 0)
    throw new Error(`${basename(program)} ${args.join(" ")} failed:\n${`${stdout}${stderr}`.slice(-2000)}`);
}

function findAirflow(): string | undefined {
  const { AIRFLOW_PREFIX, PATH = "" } = process.env;
  const folders = AIRFLOW_PREFIX ? [join(AIRFLOW_PREFIX, "bin")] : PATH.split(delimiter);
  return folders.map((folder) => join(folder, "airflow")).find(existsSync);
}

async function besideAirflow(report: Scoreboard, lab: Lab): Promise<void> {
  const airflow = findAirflow();
  const home = mkdtempSync(join(tmpdir(), "runtwice-airflow-"));
  // Only these settings, so that it cannot reach the database of an Airflow that is in use.
  const env = {
    NODE_ENV: process.env.NODE_ENV,
    PATH: process.env.PATH,
    AIRFLOW_HOME: home,
    AIRFLOW__CORE__LOAD_EXAMPLES: "False",
  };
  try {
    if (airflow) execute(airflow, ["db", "migrate"], env);
    else
      report.note(
        "Apache Airflow is not on PATH and AIRFLOW_PREFIX names none, so there is no baseline. Install it from conda-forge.",
      );

    for (const name of CASES) {
      const path = join(ROOT, "tests/airflow/cases/runs", `${name}.py`);
      const source = readFileSync(path, "utf8");
      // Each round has new text, so that nothing compiled for the last one is of use.
      const warm = await medianTime(15, (round) =>
        simulate(lab, { name: basename(path), source: `${source}# ${round}\n` }, { type: "trigger" }),
      );
      const cold = await medianTime(3, () => execute(process.execPath, [join(ROOT, "bin/runtwice.js"), "dag", path]));
      if (!airflow) {
        report.note(`${name}: ${warm.toFixed(1)} ms in a warm lab, ${cold.toFixed(0)} ms as a cold command.`);
        continue;
      }
      const args = ["dags", "test", name.replaceAll("-", "_"), DATE];
      const value = await medianTime(3, () => execute(airflow, args, { ...env, AIRFLOW__CORE__DAGS_FOLDER: path }));
      const baseline = { name: "airflow dags test", value };
      report.compare({
        what: `${name}, warm lab`,
        unit: "ms",
        ours: warm,
        baseline,
        target: "200× sooner",
        met: warm * 200 <= value,
      });
      report.compare({
        what: `${name}, cold command`,
        unit: "ms",
        ours: cold,
        baseline,
        target: "4× sooner",
        met: cold * 4 <= value,
      });
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}

/** Each task waits for two earlier ones, and returns an XCom. */
function lattice(tasks: number): DagFile {
  const source = `from datetime import datetime
from airflow.sdk import DAG, task

with DAG("lattice", schedule="@daily", start_date=datetime(2020, 1, 1)):
    @task
    def step(ds=None):
        return ds

    steps = [step.override(task_id=f"step_{n}")() for n in range(${tasks})]
    for n in range(1, ${tasks}):
        [steps[n // 2], steps[max(n - 10, 0)]] >> steps[n]
`;
  return { name: "lattice.py", source };
}

const NEVER = `from airflow.providers.standard.sensors.python import PythonSensor
from airflow.sdk import DAG

with DAG("never"):
    PythonSensor(task_id="wait", python_callable=lambda: False, poke_interval=1)
`;

async function scaling(report: Scoreboard, lab: Lab): Promise<void> {
  const backfill = (days: number) => {
    const from = isoFormat(parseInstant(DATE) - days * DAY);
    return simulate(lab, lattice(10), { type: "backfill", from, to: DATE });
  };
  const wide = (tasks: number) => simulate(lab, lattice(tasks), { type: "trigger" });
  const jobs = [
    { what: "A 365-day backfill of a 10-task DAG", work: backfill, size: 365 },
    { what: "A 1,000-task DAG", work: wide, size: 1000 },
  ];
  for (const { what, work, size } of jobs) {
    const tenth = await medianTime(3, () => work(Math.round(size / 10)));
    const ours = await medianTime(3, () => work(size));
    const baseline = { name: "a tenth of the work, times ten", value: tenth * 10 };
    const met = ours < 10_000 && ours <= baseline.value * 1.5;
    report.compare({ what, unit: "ms", ours, baseline, target: "under 10 s, and at most 1.5× the baseline", met });
  }
  const week = await elapsed(() => simulate(lab, { name: "never.py", source: NEVER }, { type: "trigger" }, "failed"));
  report.note(`A seven-day timeout poked every second: ${week.toFixed(0)} ms.`);
}
