import { afterAll, expect, test } from "vitest";
import { exerciseSchema } from "@/lib/grading/kinds/schema";
import { tellStates } from "@/lib/grading/story/graph";
import { textTable } from "@/lib/grading/table";
import { validateExercise } from "@/lib/grading/validate";
import { nodeLab } from "@/lib/lab/node-lab";
import { madeExercise, once } from "./made-exercise";

const lab = nodeLab();
afterAll(() => lab.close());

const dag = (...lines: string[]) =>
  [
    "import time",
    "from airflow.sdk import DAG, task",
    "from airflow.providers.standard.operators.empty import EmptyOperator",
    "def make(name, work=lambda: None, **options): return task(work, task_id=name, **options)()",
    'with DAG("nightly") as dag:',
    ...lines.map((line) => `    ${line}`),
  ].join("\n");
const exercise = (definition: object, solution: string) =>
  madeExercise(
    lab,
    { kind: "dag", scenarios: once(), ...definition },
    { "starter.py": dag("pass"), "solution.py": solution },
  );

test("`waits` sees the trigger rule that edges do not", async () => {
  const join = (rule: string) =>
    dag(`make("a") >> [make("b"), make("c")] >> EmptyOperator(task_id="d", trigger_rule="${rule}")`);
  const { told } = await exercise({ checks: { waits: { waits: ["a", "b", "c", "d"] } } }, join("all_success"));
  expect(await told(join("none_failed"))).toMatch(/^Passed/);
  expect(await told(join("one_success"))).toContain(
    "`d` should wait for `b`, and does not: its trigger rule, `one_success`,",
  );
  expect(await told(join("one_success"))).not.toContain("wait for `a`");
  expect(await told(join("always"))).toContain("`d` should wait for `a`");
});

test("`ties: last` fails an order that is only luck", async () => {
  const pair = (weight: number) => dag(`make("a", pool="one", priority_weight=${weight})`, 'make("b", pool="one")');
  const { grade } = await exercise(
    {
      setup: { pools: { one: 1 }, durations: { a: "5m", b: "5m" } },
      checks: { first: { limit: "start-seconds", of: ["a"], max: "1m" } },
      scenarios: [...once(), { ...once()[0], id: "reversed", setup: { ties: "last" } }],
    },
    pair(2),
  );
  expect((await grade(pair(1))).scenario?.id).toBe("reversed");
});

test("`ran` does not tell one way of not running from another", async () => {
  const chain = (options: string) => dag(`make("a", lambda: 1 / 0) >> make("b", ${options})`);
  const { told } = await exercise({ checks: { ran: { tasks: ["b"], fields: ["ran"] } } }, chain(""));
  expect(await told(chain('trigger_rule="all_skipped"'))).toMatch(/^Passed/);
  expect(await told(chain('trigger_rule="all_done"'))).toMatch(/`b` ran, and should not have\. .*`all_done`/);
});

test("a limit is told in the task's terms, and its slack is not", async () => {
  const after = (minutes: number) => dag(`make("wait", lambda: time.sleep(${minutes * 60})) >> make("load")`);
  const limit = { label: "Start of `load`", limit: "start-seconds", of: ["load"], since: "file", min: 0, max: "10m" };
  const { told } = await exercise(
    { setup: { world: [{ id: "file", file: "/a", after: "1h" }] }, checks: { soon: { ...limit, slack: "5s" } } },
    after(61),
  );
  expect(await told(after(70))).toMatch(/^Passed/);
  expect(await told(after(72))).toContain("Start of `load`: 12 minutes 1 second; the limit is 10 minutes.");
  expect(await told(after(72), "ru")).toContain("12 минут 1 секунда; предел — 10 минут.");
  expect(await told(after(30))).toContain("it came 29 minutes 59 seconds too early");
});

test("an exception that the solution has too is not blamed", async () => {
  const pair = (second: string) => dag('make("a", lambda: 1 / 0)', `make("b", lambda: ${second})`);
  const { told } = await exercise({ checks: { value: { xcoms: ["b"] } } }, pair("1"));
  expect(await told(pair("2"))).not.toContain("raised");
  expect(await told(pair("int('x')"))).toContain("`b` raised ValueError");
});

test("a solution whose task names what is not there gives no expected values", async () => {
  await expect(exercise({ checks: { states: { tasks: "all" } } }, dag('make("a", lambda: gone)'))).rejects.toThrow(
    /NameError/,
  );
});

test("a task may fail on a table that its scenario has dropped", async () => {
  const reader = (rule: string) =>
    dag(
      "from airflow.providers.common.sql.operators.sql import SQLExecuteQueryOperator as Sql",
      `Sql(task_id="read", conn_id="warehouse", sql="TABLE t") >> make("alert", trigger_rule="${rule}")`,
    );
  const steps = [{ sql: "DROP TABLE t" }, { run: "2026-06-01" }];
  const { grade, exercise: made } = await exercise(
    {
      prepare: "CREATE TABLE t (a int)",
      checks: { states: { tasks: "all" } },
      scenarios: [...once(), { id: "dropped", title: "Dropped", steps }],
    },
    reader("one_failed"),
  );
  expect(Object.keys(made.expected.raising)).toEqual(["dropped"]);
  expect((await grade(reader("all_failed"))).passed).toBe(true);
});

test("a report cannot make the graph of its evidence much larger than itself", () => {
  const states = (tasks: string[]) =>
    textTable(
      ["run", "task", "state"],
      tasks.map((task) => ["1", task, "failed"]),
    );
  const evidence = (tasks: string[], edges: [string, string][]) =>
    tellStates(states(["a"]), { table: states(tasks), graph: { tasks: ["a"], edges } }).evidence;
  const copies = Array.from({ length: 50 }, (_, index) => `a[${index}]`);
  const edges = Array.from({ length: 500 }, (_, index): [string, string] => ["a", index % 2 ? "a" : `gone${index}`]);
  expect(evidence(copies, edges)).toMatchObject([{ edges: { length: 51 * 51 } }]);
  expect(evidence([`a[${"0".repeat(10_000)}]`], edges)).toEqual([]);
});

test.each([
  [{ limit: "tries", max: "5m" }, "not a time"],
  [{ limit: "run-seconds", since: "file", max: 5 }, "goes with"],
  [{ limit: "end-seconds", since: "flie", max: 5 }, 'No world entry has the id "flie"'],
])("a limit that makes no sense is reported (%#)", (check, words) => {
  const definition = exerciseSchema.parse({ id: "a", kind: "dag", checks: { check }, scenarios: once() });
  expect(validateExercise({ definition, files: { "starter.py": "", "solution.py": "" } })).toMatchObject([
    { message: expect.stringContaining(words) },
  ]);
});
