import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "../python/workbench";

// Each line of snippets.txt is imported inside preamble.py. answers.json is what Airflow 3.1.8 made of it.

const read = (name: string) => readFileSync(join(import.meta.dirname, "fixtures", name), "utf8");
const answers: Record<string, string> = JSON.parse(read("answers.json"));

/** Mistakes that only one of the two catches on import, or that they name differently. */
const DIFFERENT: Record<string, string> = {
  'e("a").set_downstream(e("b"), e("c"))': "a: b; b:; c:",
  'TaskGroup(None); e("a")': "RuntimeError",
  'f.override(executor="CeleryExecutor")()': "Unsupported",
  'PythonSensor.partial(task_id="a", mode="nope").expand(python_callable=[int])': "TypeError",
  'type("Op", (BaseOperator,), {"template_fields": ("execution_timeout",)})(task_id="a")': "a:",
  'f.override(trigger_rule="nope").expand(x=[1])': "ValueError",
  "f.override(execution_timeout=5).expand(x=[1])": "ValueError",
  'with DAG("other", schedule="0 0 31 2 *"): e("a")': "AirflowTimetableInvalid",
  'with DAG("other", default_args=[1]): e("a")': "TypeError",
  'with DAG("other", catchup="no"): e("a")': "a:",
  'with DAG("other", params=[1]): e("a")': "TypeError",
  'with DAG("other", owner_links={"a": "nope"}): e("a")': "a:",
};

test.for(read("snippets.txt").trimEnd().split("\n"))("%s", (line) => {
  const { dags, error } = parse(`${read("preamble.py")}    ${line}\n`);
  const tasks = dags
    .flatMap((dag) => dag.tasks)
    .map(({ taskId, downstream }) => [`${taskId}:`, ...downstream].join(" "));
  expect(error?.type ?? tasks.sort().join("; ")).toBe(DIFFERENT[line] ?? answers[line]);
});
