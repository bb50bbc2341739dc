import { afterAll, expect, test } from "vitest";
import { dagFiles, loadActions } from "@/lib/grading/kinds/dag/moves";
import { dagScenarios } from "@/lib/grading/kinds/dag/plan";
import { dagSteps } from "@/lib/grading/kinds/dag/replay";
import { evidenceLines, verdictMessage } from "@/lib/grading/story/message";
import { nodeLab } from "@/lib/lab/node-lab";
import { madeExercise } from "./made-exercise";

const lab = nodeLab({ datasets: [] });
afterAll(() => lab.close());

const dag = (body: string, { options = "", task = "" } = {}) => `import time
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.sdk import dag, task

@dag(${options})
def nightly():
    @task(${task})
    def load(ds=None):
        hook = PostgresHook("warehouse")
        DELETE = f"DELETE FROM facts WHERE day = '{ds}';"
        INSERT = f"INSERT INTO facts SELECT * FROM sales WHERE day = '{ds}';"
        ${body.replaceAll("\n", "\n        ")}

    load()

nightly()
`;
const after = (first: string) => `hook.run(["${first}", DELETE, INSERT])`;
const NO_LOCK = "hook.run([DELETE, INSERT])";
const NOWAIT = after("LOCK facts NOWAIT");

const PREPARE = `CREATE TABLE sales AS SELECT n AS id, date '2026-06-01' + n % 2 AS day FROM generate_series(1, 6) AS n;
  CREATE TABLE facts (LIKE sales)`;
const overlap = { run: "2026-06-01", overlap: true };
const { grade, told, problems, exercise } = await madeExercise(
  lab,
  {
    kind: "dag",
    prepare: PREPARE,
    checks: { facts: { label: "`facts`", sql: "TABLE facts" }, runs: { runs: ["state"] } },
    unchanged: ["sales"],
    scenarios: [
      { id: "first-load", title: "First load", steps: [overlap] },
      { id: "reload", title: "Reload", steps: [{ run: "2026-06-01" }, overlap] },
    ],
  },
  { "starter.py": dag(NO_LOCK), "solution.py": dag(after("SELECT pg_advisory_xact_lock(1)")) },
);

test("the exercise holds", () => expect(problems).toEqual([]));

test.each([
  ["a table lock", dag(after("LOCK facts"))],
  ["a lock in a block", dag('hook.run(f"DO $$ BEGIN LOCK facts; {DELETE} {INSERT} END $$", autocommit=True)')],
  ["one run at a time", dag(NO_LOCK, { options: "max_active_runs=1" })],
  ["one task at a time", dag(NO_LOCK, { task: "max_active_tis_per_dag=1" })],
  ["a failure that a retry mends", dag(NOWAIT, { task: "retries=1" })],
  [
    "a task that polls for the lock",
    dag(`connection = hook.get_conn()
cursor = connection.cursor()
while cursor.execute("SELECT pg_try_advisory_xact_lock(1)") or not cursor.fetchone()[0]:
    time.sleep(0.5)
cursor.execute(DELETE + INSERT)
connection.commit()`),
  ],
])("passes %s", async (_, code) => {
  expect(await told(code)).toMatch(/^Passed.* Two runs overlapped in/);
});

const DOUBLED = "6 rows, where there should be 3";

test.each([
  ["no lock", dag(NO_LOCK), "`load` is held up after statement 1, your `DELETE`", DOUBLED],
  [
    "one string that commits by itself",
    dag("hook.run(DELETE + INSERT, autocommit=True)"),
    "just before it commits",
    DOUBLED,
  ],
  ["a lock on another connection", dag(`hook.run("SELECT pg_advisory_lock(1)")\n${NO_LOCK}`), "statement 2", DOUBLED],
  ["NOWAIT", dag(NOWAIT), "In the second run, `load` failed on line 12", "LockNotAvailable"],
  ["a lock that both can hold", dag(after("LOCK facts IN SHARE MODE")), "DeadlockDetected", "Each run was waiting"],
])("fails %s", async (_, code, ...phrases) => {
  const message = await told(code);
  for (const phrase of phrases) expect(message).toContain(phrase);
});

test("tells two columns, and the lab's steps repeat it", async () => {
  const code = dag('hook.run([DELETE, "SELECT pg_advisory_xact_lock(1)", INSERT])');
  const verdict = await grade(code);
  expect(verdictMessage(verdict, "ru")).toContain("В первом запуске задача `load` задерживается");
  expect(evidenceLines(verdict.evidence[0], "en").join("\n")).toMatch(
    /^load: DELETE.*^ +\| load: COMMIT$.*^load: COMMIT +\|$/ms,
  );

  const files = dagFiles(exercise.plan, code);
  const session = lab.dagSession({ prepare: PREPARE, setup: files.setup });
  const steps = dagSteps(exercise.plan, dagScenarios(exercise.plan)[0], files.setup, verdict.scenario.place);
  for (const action of [...loadActions(files), ...steps.map((step) => step.action)]) await session.act(action);
  expect((await session.run("SELECT count(*) FROM facts")).statements[0].rows).toEqual([["6"]]);
});
