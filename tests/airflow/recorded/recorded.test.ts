import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { nodeLab } from "@/lib/lab/node-lab";
import { simulate } from "@/scripts/real-airflow/scenario";
import { cases } from "./scenarios";

const lab = nodeLab();
afterAll(() => lab.close());

test.for(cases)("$name does what it did on a real Airflow", async (one) => {
  expect(await simulate(lab, one)).toEqual(JSON.parse(readFileSync(one.recording, "utf8")));
});
