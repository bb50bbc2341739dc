import { readFileSync } from "node:fs";
import { Worker } from "node:worker_threads";
import { afterAll, expect, test, vi } from "vitest";
import { nodeLab } from "@/lib/lab/node-lab";

// Only the messages to and from the worker tell when endless code has begun.
const [sent, heard] = [vi.spyOn(Worker.prototype, "postMessage"), vi.spyOn(Worker.prototype, "emit")];

const lab = nodeLab({
  datasets: [
    { name: "courier", sql: readFileSync("content/datasets/courier.sql", "utf8"), files: {} },
    {
      name: "csv",
      sql: "CREATE TABLE t (x text);\n\\copy t FROM 'csv/t.csv' CSV HEADER\n",
      files: { "csv/t.csv": "x\nЁж\n" },
    },
    { name: "broken", sql: "SELECT 1;\nSELEC 2;", files: {} },
  ],
});
afterAll(() => lab.close());

const rows = async (sandbox, sql) => (await sandbox.run(sql)).statements.at(-1).rows;
const FOR_EVER = "DO $$ BEGIN LOOP END LOOP; END $$";

test("the courier dataset has 333 orders worth 70,695 on 1 June, and an empty fact_orders", async () => {
  const sandbox = lab.sandbox({ dataset: "courier" });
  expect(await rows(sandbox, "SELECT count(*), sum(amount) FROM orders WHERE ordered_at::date = '2026-06-01'")).toEqual(
    [["333", "70695.00"]],
  );
  const tables = await sandbox.tables();
  expect(tables.find(({ name }) => name === "fact_orders").rowCount).toBe(0);
  expect(tables.reduce((sum, { rowCount }) => sum + rowCount, 0)).toBeLessThan(30_000);
});

test("a dataset loads its CSV files, and a broken or unknown one is named", async () => {
  expect((await lab.sandbox({ dataset: "csv" }).preview("t", 5)).rows).toEqual([["Ёж"]]);
  await expect(lab.sandbox({ dataset: "broken" }).run("")).rejects.toThrow("The dataset broken, line 2: syntax error");
  await expect(lab.sandbox({ dataset: "nope" }).run("")).rejects.toThrow("no dataset named nope");
});

test("reset goes back to the dataset, the prepared SQL and the first clock", async () => {
  const sandbox = lab.sandbox({ prepare: "CREATE TABLE t AS SELECT 1", clock: Date.UTC(2026, 5, 1) });
  await sandbox.setClock(Date.UTC(2030, 0, 1));
  await sandbox.run("BEGIN; DROP TABLE t; SELEC");
  await sandbox.reset();
  expect(await rows(sandbox, "SELECT *, current_date FROM t")).toEqual([["1", "2026-06-01"]]);
});

test("on the real clock, random() differs between sandboxes and after a reset", async () => {
  const [first, second] = [0, 1].map(() => lab.sandbox({ dataset: "courier" }));
  const drawn = [await rows(first, "SELECT random()"), await rows(second, "SELECT random()")];
  await first.reset();
  drawn.push(await rows(first, "SELECT random()"));
  expect(new Set(drawn.flat(2)).size).toBe(3);
});

test("a seed that the prepared SQL sets holds after a reset", async () => {
  const sandbox = lab.sandbox({ prepare: "SELECT setseed(0.5)" });
  const first = await rows(sandbox, "SELECT random()");
  await sandbox.reset();
  expect(await rows(sandbox, "SELECT random()")).toEqual(first);
});

test("Stop undoes only the stopped run: every sandbox keeps its data and its open transaction", async () => {
  const [stopped, other] = [lab.sandbox({ dataset: "courier" }), lab.sandbox()];
  await stopped.run("DELETE FROM cities WHERE city <> 'Kazan'");
  await other.run("CREATE TABLE t AS SELECT 1");
  await other.run("BEGIN; INSERT INTO t VALUES (2)");

  sent.mockClear();
  const runaway = stopped.run(`DELETE FROM cities; ${FOR_EVER}`);
  await expect.poll(() => JSON.stringify(sent.mock.calls)).toContain(FOR_EVER);
  const waiting = other.run("TABLE t");
  stopped.stop();

  await expect(runaway).rejects.toMatchObject({ reason: "stopped" });
  expect(await waiting).toMatchObject({ statements: [{ rows: [["1"], ["2"]] }], transaction: "open" });
  expect(await rows(stopped, "SELECT city FROM cities")).toEqual([["Kazan"]]);
});

test("a session that waits outlasts Stop, and a reset ends it", async () => {
  const sandbox = lab.sandbox({ dataset: "courier" });
  const waitInB = async () => {
    await sandbox.run("BEGIN; DELETE FROM cities WHERE city <> 'Kazan'", { session: "a" });
    await sandbox.run("UPDATE cities SET city = city; SELECT count(*) FROM cities", { session: "b" });
  };
  await waitInB();
  await sandbox.reset();
  expect(await sandbox.sessions()).toEqual([]);
  await waitInB();

  sent.mockClear();
  const runaway = sandbox.run(`ROLLBACK; ${FOR_EVER}`, { session: "a" });
  await expect.poll(() => JSON.stringify(sent.mock.calls)).toContain(FOR_EVER);
  sandbox.stop();
  await expect(runaway).rejects.toMatchObject({ reason: "stopped" });

  expect(await sandbox.sessions()).toMatchObject([
    { name: "a", transaction: "open" },
    { name: "b", waiting: { wait: { blockedBy: ["a"], relation: "cities" } } },
  ]);
  const counts = await Promise.all(
    ["a", "b"].map(async (name) => (await sandbox.look("TABLE cities LIMIT 2", name)).rowCount),
  );
  expect(counts).toEqual([1, 2]);
  const { report } = await sandbox.run("COMMIT", { session: "a" });
  expect(report.events.map(({ reply }) => reply.results[0])).toMatchObject([
    { tag: "COMMIT" },
    { tag: "UPDATE 1" },
    { rows: [["1"]] },
  ]);
});

test("a time limit ends a call, and the lab still works", async () => {
  const sandbox = lab.sandbox({ timeLimitMs: 2000 });
  await expect(sandbox.run(FOR_EVER)).rejects.toMatchObject({ reason: "time-limit" });
  expect(await rows(sandbox, "SELECT 1")).toEqual([["1"]]);
});

test("a grader's database outlasts another sandbox's time limit, and starts over after its own", async () => {
  const [graded, other] = [lab.sandbox({ durable: false, timeLimitMs: 2000 }), lab.sandbox({ timeLimitMs: 500 })];
  await graded.run("CREATE TABLE t AS SELECT 1");
  await expect(other.run(FOR_EVER)).rejects.toMatchObject({ reason: "time-limit" });
  expect(await rows(graded, "TABLE t")).toEqual([["1"]]);
  await expect(graded.run(FOR_EVER)).rejects.toMatchObject({ reason: "time-limit" });
  expect(await graded.tables()).toEqual([]);
});

test("Stop names the running task, and a DAG session goes on from its earlier runs", async () => {
  const session = lab.dagSession({ setup: {}, prepare: "CREATE TABLE t (x int)" });
  const source = `
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import DAG, task
with DAG("d"):
    @task
    def load(dag_run=None):
        PostgresHook("warehouse").run(dag_run.conf["sql"])
    load()`;
  const trigger = (runId, sql) => session.act({ type: "trigger", runId, logicalDate: null, conf: { sql } });
  await session.act({ type: "load", file: { name: "d.py", source } });
  await trigger("first", "INSERT INTO t VALUES (1)");

  heard.mockClear();
  const runaway = trigger("second", FOR_EVER);
  await expect.poll(() => heard).toHaveBeenCalledWith("message", { runningTask: "load" });
  session.stop();
  await expect(runaway).rejects.toMatchObject({ reason: "stopped", taskId: "load" });

  await trigger("second", "INSERT INTO t VALUES (2)");
  expect(await rows(session, "TABLE t")).toEqual([["1"], ["2"]]);
});
