import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { nodeLab } from "@/lib/lab/node-lab";
import { simulate } from "@/scripts/real-airflow/scenario";
import { cases } from "./scenarios";

const lab = nodeLab();
afterAll(() => lab.close());

test.for(cases)("$name does what it did on a real Airflow", async (one) => {
  const comparable = (json: string) =>
    JSON.parse(json, (key, value) => (one.differs.includes(key) ? undefined : value));
  expect(comparable(JSON.stringify(await simulate(lab, one)))).toEqual(comparable(readFileSync(one.recording, "utf8")));
});
