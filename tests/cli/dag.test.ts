import { spawnSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch";

const folder = scratchFolder();

function dag(files: Record<string, string>, ...args: string[]) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const result = spawnSync(process.execPath, [resolve("bin/runtwice.js"), "dag", ...args], {
    cwd: folder,
    encoding: "utf8",
  });
  const records = () =>
    result.stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  return { ...result, records };
}

const oneTask = (body: string, imports = "") => `from airflow.sdk import DAG, task${imports}
with DAG("one"):
    @task
    def work(ds=None):
        ${body}
    work()
`;

test("the table gives each state with its reason, and a failed task's traceback", () => {
  const { stdout, status } = dag({ "one.py": `${oneTask("1 / 0").trimEnd()} >> work()\n` }, "one.py");
  expect(stdout).toMatch(
    /work__1 +upstream_failed +0 +Upstream failed: its rule is `all_success`, and `work` failed\./,
  );
  expect(stdout).toMatch(/one\.py", line 5, in work[\s\S]*ZeroDivisionError/);
  expect(status).toBe(1);
});

test("the table's rows follow each other, and the assets that tasks updated come after it", () => {
  const source = oneTask('outlet_events[DAILY].add(Asset("june"))', ', Asset, AssetAlias\nDAILY = AssetAlias("daily")')
    .replace("@task", '@task(outlets=[DAILY, Asset("orders")])')
    .replace("ds=None", "outlet_events");
  const [, table, updates] = dag({ "one.py": source }, "one.py").stdout.trimEnd().split("\n\n");
  expect(table).toMatch(/^task .*\n-.*\nwork +success .*$/);
  expect(updates?.split("\n").sort()).toEqual([
    "work: Updated the asset `june` through the alias `daily`.",
    "work: Updated the asset `orders`.",
  ]);
});

test("a file with a BOM and CRLF runs on --date, with the modules beside it, and keeps big integers", () => {
  const source = `\ufeff${oneTask("return [ds, BIG]", "\nfrom include.numbers import BIG").replaceAll("\n", "\r\n")}`;
  const { stdout, status } = dag(
    { "one.py": source, "include/numbers.py": "BIG = 2**62 + 1" },
    "--json",
    "--date",
    "2026-06-07",
    "one.py",
  );
  expect(stdout).toMatch(/"value":\["2026-06-07", ?4611686018427387905\]/);
  expect(status).toBe(0);
});

test("modules beside the file are found however they are imported", () => {
  const files = {
    "one.py": oneTask("return rates.VAT + a.N + b.N", "\nimport json, rates\nfrom parts import (\n    a,\n    b,\n)"),
    "rates.py": "VAT = 1",
    "parts/a.py": "from .deep.c import N",
    "parts/b.py": "N = 20",
    "parts/deep/c.py": "from .. import d\nN = d.N",
    "parts/d.py": "N = 300",
  };
  expect(dag(files, "--json", "one.py").records()).toMatchObject([{ xcoms: [{ value: 321 }] }]);
});

test("--setup brings Variables and faults", () => {
  const files = {
    "one.py": oneTask('return Variable.get("city")', ", Variable").replace("@task", "@task(retries=1)"),
    "setup.yaml": "variables: {city: Казань}\nfaults: [{task: work, do: fail, try: 1}]",
  };
  expect(dag(files, "--json", "--setup", "setup.yaml", "one.py").records()).toMatchObject([
    { tasks: [{ try_number: 2 }], xcoms: [{ value: "Казань" }] },
  ]);
});

test("--setup takes a lesson's file, with its record and its moduleFiles", () => {
  const files = {
    "lesson/lesson.yaml": "",
    "lesson/cities.py": 'NAME = "Tver"',
    "lesson/labs/setup.yaml": "moduleFiles: [cities.py]\nrecord: [{type: trigger}, {sql: SELECT 1, as: one}]",
    "lesson/labs/slip.yaml": "start: 2026-06-01\nmoduleFiles: [towns.py]",
    "one.py": oneTask("return cities.NAME", "\nimport cities"),
  };
  expect(dag(files, "--json", "--setup", "lesson/labs/setup.yaml", "one.py").records()).toMatchObject([
    { run_state: "success", xcoms: [{ value: "Tver" }] },
  ]);
  expect(dag({}, "--setup", "lesson/labs/slip.yaml", "one.py").stderr).toMatch(/slip.yaml:2: Cannot read .*towns.py/);
});

test("a slip in --setup is named with its line, as in a lesson's setup file", () => {
  const { stderr, status } = dag({ "slip.yaml": "start: 2026-06-01\npool: {db: 2}" }, "--setup", "slip.yaml", "one.py");
  expect([stderr, status]).toEqual([
    expect.stringContaining('slip.yaml:2: Unknown field "pool". Did you mean "pools"?'),
    2,
  ]);
});

test("each bad file has its own line, the time limit names the task, and the next file still runs", () => {
  const files = {
    "syntax.py": "def (",
    "empty.py": "",
    "endless.py": oneTask(
      'PostgresHook("warehouse").run("DO $$ BEGIN LOOP END LOOP; END $$")',
      "\nfrom airflow.providers.postgres.hooks.postgres import PostgresHook",
    ),
    "good.py": oneTask("pass"),
  };
  const { records, status } = dag(files, "--json", "--time-limit", "3", "absent.py", ...Object.keys(files));
  expect(records()).toMatchObject([
    { error: expect.stringContaining("Cannot read absent.py") },
    { import_error: { type: "SyntaxError" } },
    { error: expect.stringContaining("defines no DAG") },
    { error: expect.stringContaining("The task work was still running") },
    { run_state: "success" },
  ]);
  expect(status).toBe(1);
});

test("a marker, which Airflow 3.1 ignores, is warned about at its line", () => {
  const source = `from airflow.providers.standard.sensors.external_task import ExternalTaskMarker
from airflow.sdk import DAG
with DAG("marked"):
    ExternalTaskMarker(task_id="loaded", external_dag_id="report", external_task_id="wait")
`;
  const { stdout, status } = dag({ "marked.py": source }, "marked.py");
  expect(stdout).toContain("marked.py:4: warning: In Airflow 3.1, clearing the marker `loaded` clears nothing");
  expect(status).toBe(0);
});
