import { afterAll, expect, test } from "vitest";
import { foldHistory } from "@/lib/airflow/history";
import { type Miss, whyMissed } from "@/lib/airflow/missed-faults";
import type { Fault } from "@/lib/airflow/setup";
import { nodeLab } from "@/lib/lab/node-lab";

const lab = nodeLab({});
afterAll(() => lab.close());

const source = `from airflow.sdk import DAG, task
from airflow.providers.postgres.hooks.postgres import PostgresHook
from airflow.providers.standard.operators.empty import EmptyOperator
with DAG("dag"):
    @task(retries=1)
    def load():
        PostgresHook("warehouse").run(["SELECT 1; SELECT 2", "SELECT 3"])
    @task
    def broken():
        raise ValueError
    @task
    def report():
        pass
    load() >> EmptyOperator(task_id="empty") >> broken() >> report()`;

const failsOnce: Fault = { task: "load", do: "fail", try: 1 };

test.each<[Fault[], Miss | null]>([
  [[{ task: "gone", do: "fail" }], { kind: "no-task" }],
  [[{ task: "empty", do: "skip" }], { kind: "no-code" }],
  [[{ task: "load", do: "skip" }, failsOnce], { kind: "overruled" }],
  [[{ task: "load", do: "fail", try: 3 }], { kind: "past-retries", count: 2 }],
  [[{ task: "load", do: "fail", try: 2 }], { kind: "few-tries", count: 1 }],
  [[{ task: "report", do: "fail" }], { kind: "never-started" }],
  [[{ task: "load", do: "crash", afterStatement: 3 }], { kind: "few-statements", count: 2 }],
  [[{ task: "broken", do: "crash", afterStatement: 1 }], { kind: "few-statements", count: 0 }],
  [[{ task: "broken", do: "crash-after-last-commit" }], { kind: "ended-early" }],
  [[failsOnce, { task: "load", do: "skip" }], null],
  [[failsOnce, { task: "load", do: "fail", try: 2 }], null],
  [[{ task: "load", do: "crash", afterStatement: 2 }], null],
  [[{ task: "load", do: "crash-after-last-commit" }], null],
  [[{ task: "report", do: "fail", logicalDate: "2026-05-01" }], null],
])("the last of the faults %j is missed because of %j", async (faults, miss) => {
  const session = lab.dagSession({ setup: { faults } });
  const loaded = await session.act({ type: "load", file: { name: "dag.py", source } });
  const [run] = foldHistory([...loaded, ...(await session.act({ type: "trigger" }))]).runs;
  await session.close();
  expect(whyMissed(faults.at(-1), faults, run.dag, run)).toEqual(miss);
});
