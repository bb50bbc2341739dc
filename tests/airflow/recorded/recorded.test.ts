import { readFileSync } from "node:fs";
import { afterAll, expect, test } from "vitest";
import { nodeLab } from "@/lib/lab/node-lab";
import { simulate } from "@/scripts/real-airflow/scenario";
import { cases } from "./scenarios";

const lab = nodeLab();
afterAll(() => lab.close());

/** The address in an object's `repr` differs from one process to the next. */
const comparable = (json: string) => JSON.parse(json.replace(/ at 0x[\da-f]+/g, ""));

test.for(cases)("$name does what it did on a real Airflow", async (one) => {
  expect(comparable(JSON.stringify(await simulate(lab, one)))).toEqual(comparable(readFileSync(one.recording, "utf8")));
});
