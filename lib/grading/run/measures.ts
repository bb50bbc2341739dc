import type { InstanceHistory, RunHistory } from "@/lib/airflow/history";
import { pokesOf, slotSpans, timeInSlots } from "@/lib/airflow/instance-measures";
import { SECOND } from "@/lib/airflow/time";
import type { measures } from "../definition/checks";

const activitiesOf = ({ tries }: InstanceHistory) => tries.flatMap(({ activities }) => activities);
const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);
const most = (values: number[]) => values.reduce((largest, value) => Math.max(largest, value), 0);

interface Measured {
  runs: RunHistory[];
  instances: InstanceHistory[];
  /** The simulated clock, which is where whatever is still going on counts up to. */
  now: number;
}

export const measureOf: Record<(typeof measures)[number], (measured: Measured) => number> = {
  "slot-seconds": ({ instances, now }) => Math.round(sum(instances.map((one) => timeInSlots(one, now))) / SECOND),
  "run-seconds": ({ runs, now }) =>
    Math.round(most(runs.map((run) => (run.endedAt ?? now) - (run.startedAt ?? now))) / SECOND),
  "failed-runs": ({ runs }) => runs.filter(({ state }) => state === "failed").length,
  "xcom-bytes": ({ instances }) =>
    most(instances.flatMap(activitiesOf).map((activity) => (activity.kind === "xcom-push" ? activity.bytes : 0))),
  tries: ({ instances }) => most(instances.map(({ tryNumber }) => tryNumber)),
  pokes: ({ instances }) => most(instances.map(pokesOf)),
  statements: ({ instances }) =>
    instances.flatMap(activitiesOf).filter((activity) => activity.kind === "sql" && activity.statement !== null).length,
  "at-once": ({ instances, now }) => {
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
