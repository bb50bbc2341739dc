import type { InstanceHistory, RunHistory, TryHistory } from "./history";
import type { SerializedDag } from "./serialized-dag";
import type { Fault } from "./setup";
import { parseInstant } from "./time";

/** Why a fault does not strike. Some reasons hold for any run, and the others for one that has ended. */
export type Miss =
  | { kind: "no-task" | "no-code" | "overruled" | "never-started" | "ended-early" }
  | { kind: "past-retries" | "few-tries" | "few-statements" | "few-commands"; count: number };

/** `faults` are all those in force, in their order, and `run` is a run of `dag`. */
export function whyMissed(fault: Fault, faults: readonly Fault[], dag: SerializedDag, run?: RunHistory): Miss | null {
  const task = dag.tasks.find(({ taskId }) => taskId === fault.task);
  if (!task) return { kind: "no-task" };
  if (task.isEmpty) return { kind: "no-code" };
  if (faults.slice(0, faults.indexOf(fault)).some((earlier) => covers(earlier, fault, dag.dagId))) {
    return { kind: "overruled" };
  }
  const instances = run && instancesUnder(fault, run);
  // Try numbers go on counting after a clear.
  const reached = Math.max(0, ...(instances ?? []).map(({ tryNumber }) => tryNumber));
  const most = task.retries + 1;
  const wanted = typeof fault.try === "number" ? fault.try : undefined;
  if (wanted && wanted > Math.max(most, reached)) return { kind: "past-retries", count: most };
  if (!instances || run.endedAt === null) return null;

  const all = instances.flatMap(({ tries }) => tries);
  if (all.length === 0) return { kind: "never-started" };
  const tries = all.filter(({ tryNumber }) => tryNumber === (wanted ?? tryNumber));
  if (tries.length === 0) return { kind: "few-tries", count: reached };
  if ("afterStatement" in fault) {
    const count = tries.reduce((sent, attempt) => Math.max(sent, statementsOf(attempt)), 0);
    return count < fault.afterStatement ? { kind: "few-statements", count } : null;
  }
  if (fault.do === "crash-after-command") {
    const count = tries.reduce((run, attempt) => Math.max(run, commandsOf(attempt)), 0);
    return count < fault.afterCommand && !tries.some(wasCrashed) ? { kind: "few-commands", count } : null;
  }
  return fault.do === "crash-after-last-commit" && tries.every(endedByItself) ? { kind: "ended-early" } : null;
}

/** A try meets only the first fault that names it. */
function covers(earlier: Fault, later: Fault, dagId: string): boolean {
  return (
    earlier.task === later.task &&
    (earlier.dag ?? dagId) === dagId &&
    (earlier.mapIndex ?? later.mapIndex) === later.mapIndex &&
    (earlier.logicalDate ?? later.logicalDate) === later.logicalDate &&
    (typeof earlier.try !== "number" || earlier.try === later.try)
  );
}

/** Undefined if the run says nothing of the fault, which is for another date or for a task added since. */
function instancesUnder({ task, mapIndex, logicalDate }: Fault, run: RunHistory): InstanceHistory[] | undefined {
  if (logicalDate !== undefined && parseInstant(logicalDate) !== run.info.logicalDate) return undefined;
  return run.tasks.get(task)?.filter((instance) => (mapIndex ?? instance.mapIndex) === instance.mapIndex);
}

function statementsOf({ activities }: TryHistory): number {
  return activities.filter((activity) => activity.kind === "sql" && activity.statement !== null).length;
}

function commandsOf({ activities }: TryHistory): number {
  return activities.filter(({ kind }) => kind === "command").length;
}

function wasCrashed({ error }: TryHistory): boolean {
  return error?.type === "InjectedFailure";
}

function endedByItself({ state, error }: TryHistory): boolean {
  return error ? error.type !== "InjectedFailure" : state === "skipped";
}
