import type { History, InstanceHistory, RunHistory } from "@/lib/airflow/history";
import { pokesOf, slotSpans, timeInSlots } from "@/lib/airflow/instance-measures";
import { isFinished } from "@/lib/airflow/states";
import { parseDuration, SECOND } from "@/lib/airflow/time";
import type { LimitCheck, Measure } from "@/lib/grading/definition/checks";

const activitiesOf = ({ tries }: InstanceHistory) => tries.flatMap(({ activities }) => activities);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const most = (values: number[]) => values.reduce((largest, value) => Math.max(largest, value), 0);
const seconds = (milliseconds: number) => Math.round(milliseconds / SECOND);

interface Measured {
  /** Whatever is still going on, or has yet to begin, counts up to its clock. */
  history: History;
  runs: RunHistory[];
  instances: InstanceHistory[];
}

export function boundsOf({ min, max, slack }: LimitCheck): { min: number; max: number; slack: number } {
  const amount = (given: number | string) => parseDuration(given) / SECOND;
  return {
    min: min === undefined ? Number.NEGATIVE_INFINITY : amount(min),
    max: max === undefined ? Number.POSITIVE_INFINITY : amount(max),
    slack: amount(slack ?? 0),
  };
}

/** The value that is furthest outside the limit, if any is. */
export function breachOf(check: LimitCheck, measured: Measured): number | undefined {
  const { min, max, slack } = boundsOf(check);
  const excess = (value: number) => Math.max(min - value, value - max);
  return [measureOf[check.limit](measured, check.since)]
    .flat()
    .filter((value) => excess(value) > slack)
    .sort((a, b) => excess(b) - excess(a))[0];
}

/** For each instance, the seconds from a world entry's arrival, or from the start of its run, to one of its moments. */
const timeUntil =
  (momentOf: (instance: InstanceHistory) => number | undefined) =>
  ({ history, instances }: Measured, since?: string) =>
    instances.flatMap((instance) => {
      const from =
        since === undefined
          ? history.run(instance)?.startedAt
          : history.world.find(({ id }) => id === since)?.arrivesAt;
      return from == null ? [] : [seconds((momentOf(instance) ?? history.now) - from)];
    });

const endOf = ({ state, transitions }: InstanceHistory) => (isFinished(state) ? transitions.at(-1)?.at : undefined);

const measureOf: Record<Measure, (measured: Measured, since?: string) => number | number[]> = {
  "slot-seconds": ({ instances, history: { now } }) => seconds(sum(instances.map((one) => timeInSlots(one, now)))),
  "run-seconds": ({ runs, history: { now } }) =>
    seconds(most(runs.map((run) => (run.endedAt ?? now) - (run.startedAt ?? now)))),
  "try-seconds": ({ instances, history: { now } }) =>
    seconds(most(instances.flatMap(({ tries }) => tries).map((one) => (one.endedAt ?? now) - one.startedAt))),
  "start-seconds": timeUntil((instance) => instance.tries[0]?.startedAt ?? endOf(instance)),
  "end-seconds": timeUntil(endOf),
  "failed-runs": ({ runs }) => runs.filter(({ state }) => state === "failed").length,
  "xcom-bytes": ({ instances }) =>
    most(instances.flatMap(activitiesOf).map((activity) => (activity.kind === "xcom-push" ? activity.bytes : 0))),
  tries: ({ instances }) => most(instances.map(({ tryNumber }) => tryNumber)),
  pokes: ({ instances }) => most(instances.map(pokesOf)),
  statements: ({ instances }) =>
    instances.flatMap(activitiesOf).filter((activity) => activity.kind === "sql" && activity.statement !== null).length,
  "at-once": ({ instances, history: { now } }) => {
    const changes = instances
      .flatMap((one) => slotSpans(one, now))
      .flatMap(({ from, to }) => [
        { at: from, by: 1 },
        { at: to, by: -1 },
      ])
      .sort((a, b) => a.at - b.at || a.by - b.by);
    let [running, peak] = [0, 0];
    for (const { by } of changes) {
      running += by;
      peak = Math.max(peak, running);
    }
    return peak;
  },
};
