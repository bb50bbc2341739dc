import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { type Interval, scheduleOf } from "@/lib/airflow/timetables/timetable";
import { parse } from "../python/workbench";

// crons.json is what Airflow 3.1.8 made of each expression. See record.py.

const answers: Record<string, string> = JSON.parse(readFileSync(new URL("crons.json", import.meta.url), "utf8"));
const RESTRICTION = { earliest: Date.UTC(2026, 2, 28, 22), latest: null, catchup: true };

const REFUSED = [
  ...["0 0 * * L5", "0 0 15W * *", "R 0 * * *", "0 0 * * 1/2", "0 0 * * 1,3/2", "0 0 30 2 1", "0 22-2/2 * * *"],
  ...["0 0,0 * * *", "0 1-5,3 * * *", "0 0 1,15 * *,1", "0 0 *,1 * 1", "0 5-5 * * *", "0 0 * * 1-1"],
  ...["0 0 * * 1#1,5#3", "0 0 1 * 1#2", "0 0 * * 7-2"],
];

const imported = (cron: string) =>
  parse(`import pendulum
from airflow.sdk import DAG
dag = DAG("d", schedule="${cron}", start_date=pendulum.datetime(2026, 1, 1, tz="Europe/Berlin"))`);

test.for(Object.keys(answers).filter((cron) => !REFUSED.includes(cron)))("%s runs when it does in Airflow", (cron) => {
  const { dags, error } = imported(cron);
  const runs: Interval[] = [];
  for (const schedule of dags.map(({ timetable }) => scheduleOf(timetable))) {
    while (runs.length < 7) runs.push(schedule.next(runs.at(-1) ?? null, RESTRICTION, 0) as Interval);
  }
  expect(error?.type ?? runs.map(({ end }) => new Date(end).toISOString().slice(0, 16)).join(" ")).toBe(answers[cron]);
});

test.for(REFUSED)("%s is refused by name", (cron) => {
  expect(imported(cron).error).toMatchObject({ refused: true, message: expect.stringContaining(cron) });
});
