import { readFileSync } from "node:fs";
import { DateTime } from "luxon";
import { expect, test } from "vitest";
import { pokeInterval, retryDelay } from "@/lib/airflow/scheduler/backoff";
import type { Timetable } from "@/lib/airflow/serialized-dag";
import type { TaskState } from "@/lib/airflow/states";
import { type Interval, scheduleOf } from "@/lib/airflow/timetables/timetable";
import { judgeRule } from "@/lib/airflow/trigger-rules";

const read = (name: string) => JSON.parse(readFileSync(new URL(`../cases/${name}.json`, import.meta.url), "utf8"));
const { rules, teardown } = read("trigger-rules");
const timing = read("timing");
const upstream = (states: TaskState[], isSetup = false) =>
  states.map((state) => ({ taskId: "up", mapIndex: -1, state, isSetup }));

test("every trigger rule decides as Airflow did, for every mix of upstream states", () => {
  expect(rules.length).toBeGreaterThan(700);
  for (const [rule, mix, decision] of rules)
    expect([rule, mix, judgeRule(rule, upstream(mix)).decision]).toEqual([rule, mix, decision]);
});

test("a teardown decides as Airflow did, for every mix of setups and other tasks", () => {
  expect(teardown.length).toBeGreaterThan(100);
  for (const [setups, mix, decision] of teardown) {
    const found = judgeRule("all_done_setup_success", [...upstream(setups, true), ...upstream(mix)]).decision;
    expect([setups, mix, found]).toEqual([setups, mix, decision]);
  }
});

test.for(timing.retries)("retry delays: $retry_delay s, back-off $retry_exponential_backoff", (row: typeof timing) => {
  const task = {
    taskId: row.task_id,
    retryDelay: row.retry_delay,
    retryExponentialBackoff: row.retry_exponential_backoff,
    maxRetryDelay: row.max_retry_delay,
  };
  const date = Date.parse(row.logical_date.replace(" ", "T"));
  expect(
    row.delays.map((_: number, index: number) => retryDelay(task, { dagId: row.dag_id, logicalDate: date }, index + 1)),
  ).toEqual(row.delays);
});

test.for(timing.pokes)(
  "poke intervals: $mode, $poke_interval s, back-off $exponential_backoff",
  (row: typeof timing) => {
    const sensor = {
      mode: row.mode,
      pokeInterval: row.poke_interval,
      timeout: row.timeout,
      exponentialBackoff: row.exponential_backoff,
      maxWait: row.max_wait,
    };
    const intervals: number[] = [];
    for (let elapsed = 0; intervals.length < 7 && elapsed < row.timeout; elapsed += intervals.at(-1) ?? 0) {
      intervals.push(
        pokeInterval(sensor, {
          dagId: row.dag_id,
          taskId: row.task_id,
          startedAt: row.started_at,
          elapsed,
          pokes: intervals.length + 1,
        }),
      );
    }
    expect(intervals).toEqual(row.intervals);
  },
);

const PRESETS: Record<string, string> = {
  "@hourly": "0 * * * *",
  "@daily": "0 0 * * *",
  "@weekly": "0 0 * * 0",
  "@monthly": "0 0 1 * *",
};

function timetableOf({ timetable, schedule, timezone }: typeof timing): Timetable {
  const [given] = Object.values(schedule);
  const expression = PRESETS[String(given)] ?? String(given);
  const [delta, interval] = [
    { months: 0, seconds: Number(given) },
    { months: 0, seconds: 0 },
  ];
  if (timetable === "CronTriggerTimetable")
    return { kind: "cron-trigger", expressions: [expression], timezone, interval, runImmediately: false };
  if (timetable === "CronDataIntervalTimetable") return { kind: "cron-interval", expression, timezone };
  return timetable === "DeltaTriggerTimetable"
    ? { kind: "delta-trigger", delta, interval }
    : { kind: "delta-interval", delta };
}

test.for(timing.schedules)(
  "scheduled runs: $schedule in $timezone from $start_date, catchup $catchup",
  (row: typeof timing) => {
    const schedule = scheduleOf(timetableOf(row));
    const now = Date.parse(row.now);
    const restriction = {
      earliest: DateTime.fromISO(row.start_date, { zone: row.timezone }).toMillis(),
      latest: null,
      catchup: row.catchup,
    };
    const written = ({ start, end }: Interval) =>
      [start, start, end, end].map((at) => new Date(at).toISOString().replace(".000", ""));
    const runs: string[][] = [];
    let next = schedule.next(null, restriction, now);
    for (; next && next.end <= now && runs.length < 100; next = schedule.next(next, restriction, now))
      runs.push(written(next));
    expect({ runs, next: next && written(next) }).toEqual({ runs: row.runs, next: row.next });
  },
);
