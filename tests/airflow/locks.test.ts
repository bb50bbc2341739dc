import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import type { Action } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import { explainTask } from "@/lib/airflow/explain";
import { foldHistory } from "@/lib/airflow/history";
import { lockWaitsOf } from "@/lib/airflow/instance-history";
import type { LabSetup } from "@/lib/airflow/setup";
import { explainWait } from "@/lib/airflow/wording/locks";
import { inWords } from "@/lib/i18n/in-words";
import { nodeLab } from "@/lib/lab/node-lab";

// Connections over simulated time, on what no recording can show: faults, exact instants and the SQL tab.

const lab = nodeLab();
afterAll(() => lab.close());

const HEADER = `import time
from datetime import timedelta
from airflow.sdk import DAG, task
from airflow.providers.postgres.hooks.postgres import PostgresHook

def hold(sql, before=0, inside=0):
    time.sleep(before)
    connection = PostgresHook("warehouse").get_conn()
    for one in [sql] if isinstance(sql, str) else sql:
        connection.cursor().execute(one)
        time.sleep(inside)
    connection.commit()
`;
const BUMP = "UPDATE t SET n = n + 1";
const RELOAD = "DELETE FROM t; INSERT INTO t VALUES (7)";
const TRIGGER: Action = { type: "trigger" };
const START_AND_STAY: Action[] = [
  { type: "trigger", wait: false },
  { type: "advance", by: "30s", wait: false },
];

const holds = (id: string, sql: string | string[], before = 0, inside = 0, options = "") =>
  `task(hold, task_id="${id}", ${options})(${JSON.stringify(sql)}, ${before}, ${inside})`;
const dag = (tasks: string[], options = "") => `with DAG("main", ${options}):\n    ${tasks.join("\n    ")}\n`;

async function open(code: string, setup: LabSetup = {}) {
  const prepare = "CREATE TABLE t AS SELECT 1 AS n; CREATE TABLE u AS SELECT 1 AS n";
  const session = lab.dagSession({ setup: { observeTables: true, ...setup }, prepare });
  const events: LabEvent[] = await session.act({ type: "load", file: { name: "main.py", source: HEADER + code } });
  expect(foldHistory(events).files.get("main.py")?.result.error).toBeNull();
  return {
    session,
    events,
    async act(...actions: Action[]) {
      for (const action of actions) events.push(...(await session.act(action)));
    },
    type: async (script: string) => void events.push(...(await session.byHand({ kind: "run", script }))),
    tab: () => events.findLast((event) => event.type === "hand-wait" || event.type === "hand-result"),
    rows: async () => (await session.run("SELECT n FROM t ORDER BY n")).statements[0]?.rows.flat(),
    task(id: string, index = -1) {
      const run = foldHistory(events).runs.at(index);
      const instance = run?.instance(id);
      if (!run || !instance) throw new Error(`No task ${id}`);
      const waits = instance.tries.flatMap(lockWaitsOf).map((wait) => inWords(explainWait(wait)));
      return { ...instance, waits, why: inWords(explainTask(run.causeOf(instance))) };
    },
  };
}

test("a task waits for as long as another holds the row, and says for whom", async () => {
  const { act, task, rows } = await open(dag([holds("first", BUMP, 0, 60), holds("second", BUMP, 20)]));
  await act(...START_AND_STAY);
  expect(task("second").why).toBe("Waiting for a row lock in `t`, blocked by `first`.");
  await act({ type: "advance" });
  expect([task("second").waits, await rows()]).toEqual([
    ["Waited 40 s for a row lock in `t`, blocked by `first`."],
    ["3"],
  ]);
});

describe("a dropped connection releases its locks and loses its writes", () => {
  const pair = (options = "") => [holds("first", [BUMP, "SELECT 1"], 0, 600, options), holds("second", BUMP, 10)];
  const first = { taskId: "first" };

  test.for<[string, string, LabSetup, Action[]]>([
    ["a crash", "", { faults: [{ task: "first", do: "crash", afterStatement: 2 }] }, []],
    ["execution_timeout", "execution_timeout=timedelta(seconds=90)", {}, []],
    ["marking it failed", "", {}, [{ type: "mark", ...first, state: "failed" }]],
  ])("%s", async ([, options, setup, actions]) => {
    const { act, task, rows } = await open(dag(pair(options)), setup);
    await act(...START_AND_STAY, ...actions, { type: "advance" });
    expect([task("first").state, task("second").state, task("second").waits.length, await rows()]).toEqual([
      "failed",
      "success",
      1,
      ["2"],
    ]);
  });

  test.for(["first", "second"])("clearing %s, whose work is then done once", async (taskId) => {
    const { act, task, rows } = await open(dag(pair()));
    await act(...START_AND_STAY, { type: "clear", taskId });
    expect([task("first").state, task("second").state, await rows()]).toEqual(["success", "success", ["3"]]);
  });

  test("dagrun_timeout, for the holder and the waiter", async () => {
    const { act, task, session, rows } = await open(dag(pair(), "dagrun_timeout=timedelta(seconds=100)"));
    await act(TRIGGER);
    expect([task("first").state, task("second").state, await rows()]).toEqual(["skipped", "skipped", ["1"]]);
    expect((await session.run("BEGIN; LOCK t NOWAIT")).error).toBeNull();
  });
});

test.for([
  ["SET lock_timeout = '5min'", "5 min", "LockNotAvailable"],
  ["SET statement_timeout = '2min'", "2 min", "QueryCanceled"],
])("%s ends a wait in simulated time", async ([set = "", length, error]) => {
  const { act, task } = await open(dag([holds("first", "LOCK t", 0, 3600), holds("second", [set, "TABLE t"], 10)]));
  await act(TRIGGER);
  expect([task("second").waits, task("second").tries[0]?.error?.type]).toEqual([
    [`Waited ${length} for a lock on the table \`t\`, blocked by \`first\`.`],
    error,
  ]);
});

test.for([
  ["idle_in_transaction_session_timeout = '100s'", "1 min 30 s"],
  ["transaction_timeout = '250s'", "4 min"],
])("%s ends the session that holds the lock", async ([setting, length]) => {
  const first = holds("first", [`SET ${setting}; ${BUMP}`, "SELECT 1"], 0, 200);
  const { act, task, rows } = await open(dag([first, holds("second", BUMP, 10)]));
  await act(TRIGGER);
  expect([task("first").tries[0]?.error?.type, task("second").waits, await rows()]).toEqual([
    "OperationalError",
    [`Waited ${length} for a row lock in \`t\`, blocked by \`first\`.`],
    ["2"],
  ]);
});

test("deadlock_timeout says when a deadlock is found", async () => {
  const slow = "SET deadlock_timeout = '90s'; ";
  const { act, task } = await open(
    dag([holds("one", [`${slow}LOCK t`, "LOCK u"], 0, 10), holds("other", [`${slow}LOCK u`, "LOCK t"], 0, 20)]),
  );
  await act(TRIGGER);
  expect([task("one").waits[0], task("one").tries[0]?.error?.type, task("other").state]).toEqual([
    "Waited 1 min 30 s for a lock on the table `u`, blocked by `other`.",
    "DeadlockDetected",
    "success",
  ]);
});

test("a task that waits for its own other connection is ended, with the reason", async () => {
  const { act, task } = await open(`
with DAG("main"):
    @task
    def stuck():
        connection = PostgresHook("warehouse").get_conn()
        connection.cursor().execute("${BUMP}")
        PostgresHook("warehouse").run("${BUMP}")
    stuck()
`);
  await act(TRIGGER);
  expect(task("stuck").why).toContain(
    "waited for ever for a row lock in `t`, blocked by another connection of its own",
  );
});

test.for([
  ["after a statement", { afterStatement: 1 }, `hold("${RELOAD}")`],
  [
    "before an implicit commit",
    { afterStatement: 1, beforeCommit: 1 },
    `PostgresHook("warehouse").run("${RELOAD}", True)`,
  ],
] as const)("a run that starts while another is paused %s doubles a reload", async ([, point, body]) => {
  const { act, task, rows } = await open(dag([`task(lambda: ${body}, task_id="load")()`]), {
    faults: [{ task: "load", do: "pause", ...point }],
  });
  await act(TRIGGER, { type: "faults", faults: [] }, { type: "trigger", runId: "again", logicalDate: null });
  expect([task("load", 0).why, task("load").why]).toEqual([
    expect.stringMatching(/^Paused/),
    expect.stringMatching(/blocked by `load` of the run/),
  ]);
  await act({ type: "resume" });
  expect(await rows()).toEqual(["7", "7"]);
});

test("however tasks meet, each that succeeds has counted once, and no lock is left", async () => {
  const work = fc.record({
    tables: fc.shuffledSubarray(["t", "u"], { minLength: 1 }),
    before: fc.integer({ min: 0, max: 3 }),
    inside: fc.integer({ min: 0, max: 3 }),
  });
  await fc.assert(
    fc.asyncProperty(fc.array(work, { minLength: 2, maxLength: 4 }), async (works) => {
      const tasks = works.map(({ tables, before, inside }, index) =>
        holds(
          `w${index}`,
          tables.map((table) => `INSERT INTO ${table} VALUES (0); UPDATE ${table} SET n = n + 1 WHERE n > 0`),
          before,
          inside,
        ),
      );
      const { act, task, session, events } = await open(dag(tasks));
      await act(TRIGGER);
      const ends = works.map((_, index) => task(`w${index}`).tries[0]?.error?.type ?? task(`w${index}`).state);
      expect(ends.filter((end) => end !== "success" && end !== "DeadlockDetected")).toEqual([]);
      const count = 1 + works.filter(({ tables }, index) => ends[index] === "success" && tables.includes("t")).length;
      const { statements } = await session.run("BEGIN; LOCK t, u NOWAIT; SELECT max(n) FROM t");
      expect([statements[2]?.rows, foldHistory(events).rowCounts.t]).toEqual([[[String(count)]], count]);
      await session.close();
    }),
    { numRuns: 12 },
  );
});

describe("the SQL tab", () => {
  test("its open transaction blocks a task, and its COMMIT lets the run finish", async () => {
    const { act, type, task, rows } = await open(dag([`${holds("load", BUMP)} >> ${holds("next", BUMP, 60)}`]));
    await type("BEGIN; UPDATE t SET n = 10");
    await act(TRIGGER);
    await type("SELECT 1");
    expect(task("load").why).toBe("Waiting for a row lock in `t`, blocked by your session in the SQL tab.");
    await type("COMMIT");
    expect([task("next").state, await rows()]).toEqual(["success", ["12"]]);
  });

  test("it waits for a task, and its script goes on at the instant of the commit", async () => {
    const tasks = [`${holds("load", BUMP, 0, 60)} >> ${holds("wipe", "TRUNCATE t")}`];
    const { act, type, tab, task } = await open(dag(tasks));
    await act(...START_AND_STAY);
    await type("UPDATE t SET n = n * 10; TABLE t");
    expect(tab()).toMatchObject({ type: "hand-wait", wait: { blockers: [{ taskId: "load" }] } });
    await act({ type: "advance" });
    expect(tab()).toMatchObject({ result: { statements: [{ tag: "UPDATE 1" }, { rows: [["20"]] }] } });
    expect(task("wipe")).toMatchObject({ state: "success", waits: [] });
  });

  test("its wait can be cancelled, outlasts a lost worker, and ends at a reset", async () => {
    const { act, type, tab, session, rows } = await open(dag([holds("load", BUMP, 0, 60)]));
    await act(...START_AND_STAY);
    await type(BUMP);
    const other = lab.sandbox({ timeLimitMs: 300 });
    await expect(other.run("DO $$ BEGIN LOOP END LOOP; END $$")).rejects.toMatchObject({ reason: "time-limit" });
    expect(await session.byHand({ kind: "cancel" })).toContainEqual(
      expect.objectContaining({
        result: expect.objectContaining({ error: expect.objectContaining({ code: "57014" }) }),
      }),
    );
    await type(BUMP);
    expect([tab()?.type, (await session.preview("t", 5)).rows]).toEqual(["hand-wait", [["1"]]]);
    await session.reset();
    expect(await rows()).toEqual(["1"]);
  });

  test("it can lose a deadlock with a task", async () => {
    const { act, type, tab, task } = await open(dag([holds("load", ["LOCK u", "LOCK t"])]));
    await type("BEGIN; LOCK t");
    await act(TRIGGER);
    await type("LOCK u");
    expect([tab(), task("load").state]).toMatchObject([{ result: { error: { code: "40P01" } } }, "success"]);
  });

  test("a script with sessions can block a task and free it", async () => {
    const { act, type, task } = await open(dag([holds("load", BUMP)]));
    await type("\\session a\nBEGIN; LOCK t;");
    await act(TRIGGER);
    expect(task("load").state).toBe("running");
    await type("\\session a\nCOMMIT;");
    expect(task("load").state).toBe("success");
  });
});
