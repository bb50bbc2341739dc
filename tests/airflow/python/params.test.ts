import { expect, test } from "vitest";
import type { Host, Json } from "@/lib/airflow/host";
import { executor, newEnvironment, START } from "./workbench";

const environment = newEnvironment();

function problem(schema: string, value: Json): string | undefined {
  const source = `from airflow.sdk import *\nd = DAG("d", params={"p": Param(${schema})})`;
  const request = { file: { name: "dag.py", source }, environment, dagId: "d", conf: { p: value } };
  return executor.checkParams(request, { now: () => START } as unknown as Host)?.message;
}

test.for<[string, Json, Json]>([
  ["type='integer'", 3, "3"],
  ["type='integer'", 3, true],
  ["type=['null', 'string']", null, 1],
  ["minimum=1, maximum=5", 5, 6],
  ["enum=[1, 'a']", "a", true],
  ["type='string', format='date'", "2026-06-01", "2026-02-30"],
  ["pattern='^s3://', minLength=6", "s3://a", "s3://"],
  ["type='array', items={'type': 'number'}", [1.5], [1, "2"]],
  ["type='object', required=['a'], properties={'a': {'const': 1}}", { a: 1 }, { a: 2 }],
])("Param(%s) takes %j and refuses %j", ([schema, good, bad]) => {
  expect(problem(schema, good)).toBeUndefined();
  expect(problem(schema, bad)).toContain("Invalid input for param p");
});
