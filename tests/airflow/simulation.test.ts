import { afterAll, expect, test } from "vitest";
import type { Action } from "@/lib/airflow/actions";
import { explainTask } from "@/lib/airflow/explain";
import { foldHistory } from "@/lib/airflow/history";
import type { Fault, LabSetup } from "@/lib/airflow/setup";
import { inWords } from "@/lib/i18n/in-words";
import { nodeLab } from "@/lib/lab/node-lab";

// The scheduler with real Python and PostgreSQL, on what no recording can show: faults, the world and the clock.

const lab = nodeLab();
afterAll(() => lab.close());

const HEADER = `import time
from datetime import datetime, timedelta
from airflow.sdk import DAG, Asset, task
from airflow.providers.postgres.hooks.postgres import PostgresHook
`;
const START = Date.parse("2026-06-01T00:00:00Z");

async function simulate(code: string, setup: LabSetup = {}, actions: Action[] = [{ type: "trigger" }]) {
  const session = lab.dagSession({ setup, prepare: "CREATE TABLE t AS SELECT 1 AS n", durable: false });
  const events = await session.act({ type: "load", file: { name: "main.py", source: HEADER + code } });
  for (const action of actions) events.push(...(await session.act(action)));
  const rows = (await session.run("SELECT n FROM t ORDER BY n")).statements[0]?.rows.flat();
  await session.close();
  const history = foldHistory(events);
  expect(history.files.get("main.py")?.result.error).toBeNull();
  const task = (id: string) => {
    const run = history.runs.findLast(({ tasks }) => tasks.has(id));
    const instance = run?.instance(id);
    if (!run || !instance) throw new Error(`No task ${id}`);
    return {
      ...instance,
      why: inWords(explainTask(run.causeOf(instance))),
      value: JSON.parse(instance.xcoms.get("return_value")?.json ?? "null"),
    };
  };
  return { events, history, rows, task };
}

const reload = (how: string, retries = 0) => `
with DAG("main"):
    @task(retries=${retries})
    def load():
        hook = PostgresHook("warehouse")
        try:
            ${how}
        except Exception:
            hook.run("INSERT INTO t VALUES (99)")
    load()
`;
const crash: Fault = { task: "load", do: "crash", afterStatement: 2 };

test("a crash between two commits loses the rows, runs no except block, and the log shows both", async () => {
  const { rows, task, history } = await simulate(
    reload('hook.run("DELETE FROM t"); hook.run("INSERT INTO t VALUES (2)")'),
    { faults: [crash], observeTables: true },
  );
  expect([rows, history.rowCounts, task("load").why]).toEqual([
    [],
    { t: 0 },
    "Failed: its worker crashed after statement 2.",
  ]);
  expect(task("load").tries[0]?.activities).toEqual(
    expect.arrayContaining([
      expect.objectContaining({ kind: "sql", sql: "DELETE FROM t", statement: 1, rowCount: 1 }),
      expect.objectContaining({
        kind: "rows",
        changes: [expect.objectContaining({ table: "t", removedRows: [["1"]] })],
      }),
    ]),
  );
});

test("the same crash inside one transaction loses nothing", async () => {
  const { rows, task } = await simulate(reload('hook.run(["DELETE FROM t", "INSERT INTO t VALUES (2)"])'), {
    faults: [crash],
  });
  expect(rows).toEqual(["1"]);
  expect(task("load").tries[0]?.activities.map(({ kind }) => kind)).toContain("rollback");
});

test("a crash after the last commit makes the retry append twice", async () => {
  const faults: Fault[] = [{ task: "load", do: "crash-after-last-commit", try: 1 }];
  expect((await simulate(reload('hook.run("INSERT INTO t VALUES (2)")', 1), { faults })).rows).toEqual(["1", "2", "2"]);
});

test("what a task does after a sleep is not visible before it, and the log is the same each time", async () => {
  const code = `
with DAG("main"):
    @task
    def write():
        time.sleep(100)
        PostgresHook("warehouse").run("INSERT INTO t VALUES (2)")
    @task
    def watch():
        counts = []
        for _ in range(3):
            counts.append(PostgresHook("warehouse").get_first("SELECT count(*) FROM t")[0])
            time.sleep(60)
        return counts
    write(); watch()
`;
  const { task, events } = await simulate(code);
  expect(task("watch").value).toEqual([1, 1, 2]);
  expect((await simulate(code)).events).toEqual(events);
});

test("sensors of every form see the world's arrivals at their next poke", async () => {
  const code = `
from airflow.providers.amazon.aws.sensors.s3 import S3KeySensor
from airflow.providers.common.sql.sensors.sql import SqlSensor
from airflow.providers.http.sensors.http import HttpSensor
from airflow.providers.standard.sensors.filesystem import FileSensor
with DAG("main"):
    S3KeySensor(task_id="key", bucket_key="s3://in/orders.csv", deferrable=True)
    SqlSensor(task_id="row", conn_id="warehouse", sql="SELECT 1 FROM t WHERE n = 2", mode="reschedule")
    HttpSensor(task_id="api", http_conn_id="api", endpoint="ready")
    FileSensor(task_id="file", filepath="/data/*.csv")
`;
  const after = "30m 30s";
  const { task } = await simulate(code, {
    connections: { api: { type: "http", host: "https://api.example.com" } },
    world: [
      { key: "s3://in/orders.csv", after },
      { sql: "INSERT INTO t VALUES (2)", after },
      { http: "/ready", after },
      { file: "/data/a.csv", after },
    ],
  });
  const ends = ["key", "row", "api", "file"].map((id) => task(id).transitions.at(-1));
  expect(ends.map((end) => [end?.state, Math.round(((end?.at ?? 0) - START) / 60_000)])).toEqual(
    Array(4).fill(["success", 31]),
  );
});

test("a producer's outlet starts the consumer, which sees the event", async () => {
  const code = `
orders = Asset("orders")
with DAG("main"):
    task(lambda: None, task_id="produce", outlets=[orders])()
with DAG("consumer", schedule=[orders]):
    @task
    def consume(triggering_asset_events=None):
        return [event.source_task_id for event in triggering_asset_events[orders]]
    consume()
`;
  const { task } = await simulate(code, {}, [{ type: "schedule", dagId: "consumer", on: true }, { type: "trigger" }]);
  expect(task("consume").value).toEqual(["produce"]);
});

test("tasks that trigger a DAG at the same time make a run each", async () => {
  const code = `
from airflow.providers.standard.operators.trigger_dagrun import TriggerDagRunOperator
with DAG("main"):
    TriggerDagRunOperator.partial(task_id="go", trigger_dag_id="child").expand(conf=[{"n": 1}, {"n": 2}])
with DAG("child"):
    task(lambda: None, task_id="work")()
`;
  const { history } = await simulate(code);
  expect(history.runs.map(({ state, info }) => [state, info.conf])).toEqual([
    ["success", {}],
    ["success", { n: 1 }],
    ["success", { n: 2 }],
  ]);
});

test("a run counts its clears, and clearing its failed tasks when it has none leaves it ended", async () => {
  const code = `
with DAG("main", dagrun_timeout=timedelta(minutes=1)):
    @task
    def count(dag_run=None):
        return dag_run.clear_number
    count() >> task(task_id="slow")(lambda: time.sleep(99))() >> task(task_id="never")(lambda: 1)()
`;
  const clears: Action[] = [{ type: "clear" }, { type: "clear", onlyFailed: true }, { type: "clear" }];
  expect((await simulate(code, {}, [{ type: "trigger" }, ...clears])).task("count").value).toBe(2);
});

test("the configuration's default timeout and longest retry delay hold", async () => {
  const code = `
with DAG("main"):
    @task(retries=1, retry_delay=timedelta(hours=1), retry_exponential_backoff=True)
    def slow():
        time.sleep(99)
    slow()
`;
  const config = { "core.default_task_execution_timeout": 10, "core.max_task_retry_delay": 60 };
  const { tries, why } = (await simulate(code, { config })).task("slow");
  expect([tries[1].startedAt - (tries[0].endedAt ?? 0), why]).toEqual([60_000, expect.stringContaining("of 10 s")]);
});

test("a task fails if its outlet's name belongs to an asset of a file that was loaded earlier", async () => {
  const writer = (dagId: string, uri: string) => `
with DAG("${dagId}"):
    task(task_id="${dagId}", outlets=[Asset("orders", "${uri}")])(lambda: 1)()
`;
  const other: Action = { type: "load", file: { name: "other.py", source: HEADER + writer("other", "s3://b/new") } };
  const runs: Action[] = [{ type: "trigger" }, { type: "trigger", dagId: "main" }];
  const { task } = await simulate(writer("main", "s3://b/old"), {}, [other, ...runs]);
  expect([task("main").state, task("other").state]).toEqual(["success", "failed"]);
  expect(task("other").why).toContain("s3://b/old");
});

test("the log holds the pulls that the code made, with what it got, and not the read before a purge", async () => {
  const code = `
with DAG("main"):
    @task(retries=1)
    def download(ti=None, ds=None):
        ti.xcom_pull(key="page", map_indexes=-1, include_prior_dates=True)
        ti.xcom_push("page", f"{ds} {ti.try_number}")
        assert ti.try_number == 2
    download()
`;
  const days = ["2026-05-01", "2026-05-02", "2026-05-03"];
  const { events } = await simulate(
    code,
    {},
    days.map((logicalDate) => ({ type: "trigger", logicalDate })),
  );
  const pulls = events.flatMap((event) =>
    event.type === "activity" && event.activity.kind === "xcom-pull" ? [event.activity.json] : [],
  );
  expect(pulls).toEqual([null, null, '"2026-05-01 2"', '"2026-05-01 2"', '"2026-05-02 2"', '"2026-05-02 2"']);
});
