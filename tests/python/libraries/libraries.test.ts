import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { nodeLab } from "@/lib/lab/node-lab";
import { ONE_RUN, simulate } from "@/scripts/real-airflow/scenario";

// Each line of SUBJECT.txt is a question, and answers/SUBJECT.json is what the real library said. See record.py.

const lab = nodeLab();
afterAll(() => lab.close());

const read = (name: string) => readFileSync(join(import.meta.dirname, name), "utf8");

test.for(["jinja", "dates", "psycopg2", "stdlib"])("%s gives the real library's answers", async (subject) => {
  const source = `
from airflow.sdk import DAG, Variable, task
from probe import answers

with DAG("main"):
    @task
    def ask():
        return answers("${subject}", Variable.get("questions"))
    ask()
`;
  const setup = { modules: { "probe.py": read("probe.py") }, variables: { questions: read(`${subject}.txt`) } };
  const [run] = await simulate(lab, { file: { name: "main.py", source }, setup, steps: ONE_RUN });
  expect(JSON.parse(String(run?.xcoms["ask return_value"]))).toEqual(JSON.parse(read(`answers/${subject}.json`)));
});
