import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "../python/workbench";

// Each line of snippets.txt is imported inside preamble.py. answers.json is what Airflow 3.1.8 made of it.

const read = (name: string) => readFileSync(join(import.meta.dirname, "fixtures", name), "utf8");
const answers: Record<string, string> = JSON.parse(read("answers.json"));

/** What the simulator refuses, with the word that its refusal names. */
const REFUSED: Record<string, string> = {
  'f.override(executor="CeleryExecutor")()': "executor",
  'PythonSensor.partial(task_id="a", mode="nope").expand(python_callable=[int])': "mode",
  'f.override(trigger_rule="nope").expand(x=[1])': "trigger_rule",
  "f.override(execution_timeout=5).expand(x=[1])": "execution_timeout",
  'with DAG("other", schedule="0 0 31 2 *"): e("a")': "0 0 31 2 *",
  'with DAG("other", schedule="0 0 L * MON#2"): e("a")': "0 0 L * MON#2",
  'with DAG("main"): e("a")': "main",
};

const lines = read("snippets.txt").trimEnd().split("\n");
const imported = (line: string) => parse(`${read("preamble.py")}    ${line}\n`);

test.for(lines.filter((line) => !(line in REFUSED)))("%s", (line) => {
  const { dags, error } = imported(line);
  const tasks = dags
    .flatMap((dag) => dag.tasks)
    .map(({ taskId, downstream }) => [`${taskId}:`, ...downstream].join(" "));
  expect(error?.type ?? tasks.sort().join("; ")).toBe(answers[line]);
});

test.for(Object.entries(REFUSED))("%s is refused by name", ([line, name]) => {
  expect(imported(line).error).toMatchObject({ refused: true, message: expect.stringContaining(name) });
});
