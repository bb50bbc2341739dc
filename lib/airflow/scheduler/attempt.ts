import type { TryRequest } from "../executor";
import type { Fault } from "../setup";
import { parseDuration, parseInstant, SECOND } from "../time";
import type { Cluster } from "./cluster";
import type { Attempt, TaskInstance } from "./task-instance";

export const DEFAULT_DURATION = SECOND;

export function beginAttempt(cluster: Cluster, instance: TaskInstance): Attempt {
  const fault = cluster.faults.find((candidate) => strikes(candidate, instance));
  cluster.spent.tries += 1;
  return newAttempt(cluster.now, fault);
}

export function newAttempt(startedAt: number, fault?: Fault): Attempt {
  return {
    startedAt,
    fault,
    statements: 0,
    crashed: false,
    endlessWait: null,
    commands: 0,
    reschedules: 0,
    firstPokeAt: null,
    polls: 0,
    stride: 1,
    resume: undefined,
  };
}

function strikes(fault: Fault, { taskId, mapIndex, tryNumber, run: { info } }: TaskInstance): boolean {
  return (
    fault.task === taskId &&
    (fault.dag ?? info.dagId) === info.dagId &&
    (fault.mapIndex ?? mapIndex) === mapIndex &&
    (fault.logicalDate === undefined || parseInstant(fault.logicalDate) === info.logicalDate) &&
    (typeof fault.try !== "number" || fault.try === tryNumber)
  );
}

/** The part of a fault that Python plays out, so that the task's callbacks run. */
export function pythonFault(fault: Fault | undefined): TryRequest["fault"] {
  switch (fault?.do) {
    case "fail":
      return { when: "before", effect: "fail", message: "An injected fault failed this try before it started." };
    case "skip":
      return { when: "before", effect: "skip", message: "An injected fault skipped this try." };
    case "crash-after-last-commit":
      return { when: "after", effect: "fail", message: "The worker crashed after its last commit." };
    default:
      return undefined;
  }
}

/** Milliseconds. Nothing takes no time, or pools would mean nothing. A try that never starts its work is brief. */
export function durationOf({ setup }: Cluster, { taskId, run }: TaskInstance, { fault }: Attempt): number {
  const durations = setup.durations ?? {};
  const name = [`${run.info.dagId}.${taskId}`, taskId].find((key) => Object.hasOwn(durations, key));
  const given = name === undefined ? undefined : durations[name];
  const duration = given === undefined ? DEFAULT_DURATION : Math.max(parseDuration(given), 1);
  return pythonFault(fault)?.when === "before" ? Math.min(duration, DEFAULT_DURATION) : duration;
}
