import { afterAll, expect, test, vi } from "vitest";
import { airflowImports } from "@/components/dag/airflow-completions";
import { firstOptions, triggerActions } from "@/components/dag/controls/trigger-options";
import { modelOf } from "@/components/dag/graph/dag-model";
import { framesOf, Replay } from "@/components/dag/session/frames";
import { LabStore } from "@/components/dag/session/lab-store";
import { soleDag } from "@/components/dag/session/sole-dag";
import { poolUse, type Span, spansOf } from "@/components/dag/timeline/spans";
import { foldHistory } from "@/lib/airflow/history";
import { nodeLab } from "@/lib/lab/node-lab";

const lab = nodeLab({});
afterAll(() => lab.close());

const dagFile = (body: string) => ({
  name: "dag.py",
  source: `from airflow.sdk import *
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.providers.standard.operators.empty import EmptyOperator
from airflow.providers.standard.sensors.filesystem import FileSensor
with DAG("dag", params={"city": "Kazan", "limit": 5, "dry": False}):
${body}`,
});
const load = (sql: string) =>
  dagFile(`
    @task(retries=1)
    def load():
        PostgresHook("warehouse").run("${sql}")
    load()`);
const trigger = { action: triggerActions(firstOptions({}), { dag: undefined, dagId: undefined, dags: [] })[0] };
const openLab = (setup = {}) => new LabStore(lab, { prepare: "CREATE TABLE t (n int)", setup });

test("a second trigger for one date runs the new code from its first try, over the rows that are there", async () => {
  const store = openLab({ faults: [{ task: "load", do: "crash-after-last-commit", try: 1 }] });
  await store.perform([trigger], load("INSERT INTO t VALUES (1)"));
  const { events } = store.getState();
  const replay = new Replay();
  const counts = framesOf(events).map((end) => replay.at(events, end).rowCounts.t);
  expect([...new Set(counts)]).toEqual([0, 1, 2]);
  expect(replay.at(events, framesOf(events)[0]).rowCounts.t).toBe(0);

  await store.perform([trigger], load("DELETE FROM t; INSERT INTO t VALUES (1)"));
  const history = foldHistory(store.getState().events);
  expect(history.rowCounts.t).toBe(1);
  expect(history.runs.map((run) => run.instance("load").tries.map(({ state }) => state))).toEqual([
    ["up_for_retry", "success"],
  ]);
});

test("code that does not import runs nothing, and keeps the last graph", async () => {
  const store = openLab();
  await store.perform([trigger], load("INSERT INTO t VALUES (1)"));
  await store.perform([trigger], dagFile("    oops("));
  const { events, imported, dags, trouble } = store.getState();
  expect(imported.result.error).toMatchObject({ type: "SyntaxError", line: 6 });
  expect([foldHistory(events).rowCounts.t, dags[0].tasks[0].taskId, trouble]).toEqual([1, "load", { kind: "import" }]);
});

test("a scenario's SQL and actions are played in order", async () => {
  const store = openLab();
  await store.perform(
    [{ sql: "INSERT INTO t VALUES (1), (2)" }, trigger, { sql: "DELETE FROM t WHERE n = 1" }],
    load("INSERT INTO t SELECT n FROM t"),
  );
  expect(foldHistory(store.getState().events).rowCounts.t).toBe(4);
  expect(store.getState().countsByHand).toEqual({ t: 2 });
});

test("nothing follows an action that is refused, so the clock stays", async () => {
  const store = openLab();
  await store.act(
    [
      { type: "trigger", dagId: "gone" },
      { type: "advance", by: "1d" },
    ],
    load("SELECT 1"),
  );
  const { events, trouble } = store.getState();
  expect([foldHistory(events).now, trouble]).toMatchObject([Date.parse("2026-06-01"), { problem: { kind: "no-dag" } }]);
});

test("an edited module reaches the DAG file that uses it, in the graph and in a run", async () => {
  const usedBy = dagFile("    import names\n    EmptyOperator(task_id=names.TASK)");
  const module = (task: string) => ({ name: "names.py", source: `TASK = ${task}` });
  const store = new LabStore(lab, { usedBy, setup: { modules: { "names.py": module("'a'").source } } });
  await store.parse(module("'b'"));
  expect(store.getState().dags[0].tasks[0].taskId).toBe("b");
  for (const task of ["c", "d"]) {
    await store.perform([trigger], module(`'${task}'`));
    expect([...foldHistory(store.getState().events).runs[0].tasks.keys()]).toEqual([task]);
  }
  await store.perform([trigger], module("oops"));
  expect(store.getState().imported.result.error).toMatchObject({ file: expect.stringMatching(/names\.py$/), line: 1 });
});

test("a scenario starts afresh on its own data, and a reset brings back the lab's, with its other DAGs", async () => {
  const others = [{ name: "other.py", source: 'from airflow.sdk import DAG\nother = DAG("other")' }];
  const store = new LabStore(lab, { prepare: "CREATE TABLE t (n int)", setup: {}, others });
  const scenario = { prepare: "CREATE TABLE t AS SELECT 1 AS n", setup: { start: "2026-07-01" }, steps: [trigger] };
  await store.play(scenario, load("INSERT INTO t VALUES (1)"));
  await store.play(scenario, load("INSERT INTO t VALUES (1), (2)"));
  expect(foldHistory(store.getState().events).rowCounts.t).toBe(3);

  await store.reset();
  await expect.poll(() => [...foldHistory(store.getState().events).dags.keys()]).toEqual(["other"]);
  const { rowCounts, now } = foldHistory(store.getState().events);
  expect([rowCounts.t, now]).toEqual([0, Date.parse("2026-06-01")]);
});

test("the SQL tab's transaction outlasts an action, stopped or not, and only one that took effect moves the revision", async () => {
  const store = openLab();
  const file = load("INSERT INTO t VALUES (1)");
  await store.perform([trigger], file);
  const after = async (action: () => Promise<unknown>) => {
    await store.session.run("BEGIN");
    const { revision } = store.getState();
    await action();
    return [store.getState().revision > revision, (await store.session.run("SELECT 1")).transaction];
  };
  expect(await after(() => store.perform([trigger], file))).toEqual([true, "open"]);
  expect(await after(() => Promise.all([store.perform([trigger], file), store.stop()]))).toEqual([false, "open"]);
});

test("on the timeline, only a poking sensor holds its slot while it waits", async () => {
  const store = openLab({ world: [{ file: "/ready", after: "10m" }] });
  const sensors = dagFile(`
    FileSensor(task_id="poke", filepath="/ready")
    FileSensor(task_id="reschedule", filepath="/ready", mode="reschedule")
    FileSensor(task_id="defer", filepath="/ready", deferrable=True)`);
  await store.perform([trigger], sensors);
  const history = foldHistory(store.getState().events);
  const spans = history.runs[0].instances.map((instance) => spansOf(instance, history.now));
  const heldLong = (own: Span[]) => own.some(({ kind, from, to }) => kind === "slot" && to - from >= 600_000);
  expect(spans.map((own) => [heldLong(own), own.find(({ kind }) => kind === "wait")?.wait])).toEqual([
    [true, undefined],
    [false, "up_for_reschedule"],
    [false, "deferred"],
  ]);
  const [{ peak, steps }] = poolUse(spans.flat(), history.pools);
  expect([peak, steps.at(-1).used]).toEqual([3, 0]);
});

test("the fullest pool comes first on the timeline", () => {
  const slot = (pool: string): Span => ({
    kind: "slot",
    from: 0,
    to: 1,
    outcome: "success",
    resumes: false,
    pool,
    slots: 1,
  });
  const pools = poolUse(["endless", "large", "small"].map(slot), { endless: -1, large: 128, small: 1 });
  expect(pools.map(({ pool }) => pool)).toEqual(["small", "large", "endless"]);
});

test("a label between a task and a group lands on the edge into the group", async () => {
  const file = dagFile(`
    with TaskGroup("group") as group:
        EmptyOperator(task_id="inside", trigger_rule="all_done")
    EmptyOperator(task_id="start") >> Label("then") >> group`);
  const { tasks, edges } = modelOf((await lab.parse(file, {})).dags[0]);
  expect(edges).toEqual([{ from: "start", to: "group.inside", label: "then" }]);
  expect(tasks[0]).toEqual({ id: "group.inside", label: "inside", parent: "group", note: "all_done" });
});

test("typed params take the types of their defaults", async () => {
  const [dag] = (await lab.parse(load(""), {})).dags;
  const options = {
    date: null,
    params: { city: "007", limit: " 12 ", dry: "True", gone: "1" },
    conf: '{"extra": [1]}',
    along: [],
  };
  expect(triggerActions(options, { dag, dagId: undefined, dags: [dag] })[0].conf).toEqual({
    city: "007",
    limit: 12,
    dry: true,
    extra: [1],
  });
});

test("a lab that opens on a scenario triggers that scenario's last date", () => {
  const steps = ["2026-06-03", "2026-06-02"].map((logicalDate) => ({
    action: { type: "trigger" as const, logicalDate },
  }));
  expect(firstOptions({ setup: { start: "2026-06-05" }, date: "2026-06-04", steps }).date).toBe("2026-06-02");
  expect(firstOptions({ setup: { start: "2026-06-05" }, date: "2026-06-04" }).date).toBe("2026-06-04");
  expect(firstOptions({ setup: { start: "2026-06-05" } }).date).toBe("2026-06-05");
});

test("every name that the editor completes can be imported from the module that it names", async () => {
  const lines = Object.entries(airflowImports).map(([module, names]) => `from ${module} import ${names.split(" ")}`);
  expect(await lab.parse({ name: "names.py", source: lines.join("\n") }, {})).toMatchObject({
    error: null,
    warnings: [],
  });
});

test("a lab opens on another DAG only if its steps leave the main one alone", () => {
  const other = { action: { type: "trigger", dagId: "other" } } as const;
  expect(soleDag([{ sql: "SELECT 1" }, other, { action: { type: "advance" } }, other])).toBe("other");
  expect(soleDag([other, trigger])).toBeUndefined();
  expect(soleDag([{ action: { type: "schedule", on: true } }, other])).toBeUndefined();
  expect(soleDag([])).toBeUndefined();
});

test("the SQL tab's script has its result once the task in its way has committed, and Stop cancels its wait", async () => {
  const store = openLab();
  const slow = load("LOCK t; INSERT INTO t VALUES (1); SELECT pg_sleep(60)");
  await store.act(
    [
      { type: "trigger", wait: false },
      { type: "advance", by: "10s", wait: false },
    ],
    slow,
  );
  const waits = () => vi.waitFor(() => expect(store.getState().handWait?.blockers).toMatchObject([{ taskId: "load" }]));

  const cancelled = store.sqlTab.run("TABLE t");
  await waits();
  store.sqlTab.stop();
  expect([(await cancelled).error?.code, store.getState().handWait]).toEqual(["57014", null]);

  const answered = store.sqlTab.run("TABLE t");
  await waits();
  await store.act([{ type: "advance" }]);
  expect([(await answered).statements[0].rows, store.getState().handWait]).toEqual([[["1"]], null]);
});

test("a script with sessions waits for a task in the same way", async () => {
  const store = openLab();
  const start = [
    { type: "trigger", wait: false },
    { type: "advance", by: "10s", wait: false },
  ];
  await store.act(start, load("LOCK t; INSERT INTO t VALUES (1); SELECT pg_sleep(60)"));
  const waits = () => vi.waitFor(() => expect(store.getState().handWait?.lock.relation).toBe("t"));
  const told = ({ report }) =>
    report.events.map(
      ({ kind, reply, wait }) => reply?.error?.code ?? reply?.results[0].rows ?? wait?.blockedBy ?? kind,
    );
  const script = "\\session a\nTABLE t; SELECT 2;";
  const task = [expect.stringMatching(/^pid \d+$/)];

  const cancelled = store.sqlTab.run(script);
  await waits();
  store.sqlTab.stop();
  expect(told(await cancelled)).toEqual([task, "queued", "57014", [["2"]]]);

  const answered = store.sqlTab.run(script);
  await waits();
  await store.act([{ type: "advance" }]);
  expect([told(await answered), store.getState().handWait]).toEqual([[task, "queued", [["1"]], [["2"]]], null]);
});

test("SQL by hand that meets no task leaves the log as it was", async () => {
  const store = openLab();
  await store.perform([trigger], load("INSERT INTO t VALUES (1)"));
  const { events } = store.getState();
  expect((await store.sqlTab.run("TABLE t")).statements[0].rows).toEqual([["1"]]);
  expect(store.getState().events).toBe(events);
});
