import { type Failure, type TaskCause, witness } from "../causes";
import type { TryOutcome } from "../executor";
import { SECOND } from "../time";
import { END_OF_TIME, PATIENT } from "./agenda";
import { publishAsset } from "./assets";
import { retryDelay } from "./backoff";
import type { Cluster } from "./cluster";
import { nextPoll } from "./long-wait";
import type { Attempt, TaskInstance } from "./task-instance";
import { revisit, setState } from "./transitions";
import { defer } from "./triggerer";

type OutcomeOf<Kind extends TryOutcome["kind"]> = Extract<TryOutcome, { kind: Kind }>;

/** What the worker knows of a process beyond Python's outcome. */
interface Work {
  attempt: Attempt;
  startedAt: number;
  /** The timeout that it raised in the process, if any. */
  failure: Failure | null;
  sensorDeadline: number | null;
}

export function endOfWork(cluster: Cluster, instance: TaskInstance, outcome: TryOutcome, work: Work): void {
  switch (outcome.kind) {
    case "success":
      succeed(cluster, instance, outcome);
      break;
    case "skipped":
      setState(cluster, instance, "skipped", skipCause(outcome, work));
      break;
    case "failed":
      fail(cluster, instance, failureOf(outcome, work), outcome.retryable);
      break;
    case "reschedule":
      reschedule(cluster, instance, outcome.at, work);
      break;
    case "deferred":
      defer(cluster, instance, work.attempt, outcome.deferral);
  }
}

function succeed(cluster: Cluster, instance: TaskInstance, { skip, assetEvents }: OutcomeOf<"success">): void {
  setState(cluster, instance, "success", { kind: "returned" });
  for (const update of assetEvents) publishAsset(cluster, instance, update);
  // A mapped branch skips nothing itself: its lane's tasks find the choice in its XCom.
  if (!skip || instance.mapIndex >= 0) return;
  const by = witness(instance);
  for (const taskId of skip.taskIds) {
    const other = instance.run.columns.get(taskId)?.instances.get(-1);
    if (other) setState(cluster, other, "skipped", { kind: "not-chosen", by, how: skip.by });
  }
}

function skipCause({ reason, message }: OutcomeOf<"skipped">, { failure }: Work): TaskCause {
  if (reason === "fault") return { kind: "injected-skip" };
  if (reason === "skip-exception") return { kind: "skipped-itself", message };
  return { kind: "soft-fail", failure: failure ?? { kind: "exception", type: "AirflowSkipException", message } };
}

function failureOf({ reason, error }: OutcomeOf<"failed">, { attempt, failure }: Work): Failure {
  const { fault, crashed, endlessWait } = attempt;
  if (endlessWait && error.refused) return { kind: "endless-wait", wait: endlessWait };
  if (crashed && fault?.do === "crash") return { kind: "crash", afterStatement: fault.afterStatement };
  if (crashed && fault?.do === "crash-after-command") return { kind: "script-crash", afterCommand: fault.afterCommand };
  if (failure && (reason === failure.kind || reason === "fault")) return failure;
  if (reason === "fault") return fault?.do === "fail" ? { kind: "injected" } : { kind: "crash", afterStatement: null };
  return { kind: error.refused ? "refused" : "exception", type: error.type, message: error.message };
}

function fail(cluster: Cluster, instance: TaskInstance, failure: Failure, retryable: boolean): void {
  const { task, run, tryNumber, maxTries } = instance;
  if (!retryable || tryNumber > maxTries) {
    setState(cluster, instance, "failed", { kind: "failed", failure, retries: task.retries, fatal: !retryable });
    if (run.graph.dag.failFast) stopTheRest(cluster, instance);
    return;
  }
  const longest = Number(cluster.environment.config.core?.max_task_retry_delay) || undefined;
  const delay = retryDelay(task, run.info, tryNumber, longest);
  const retryAt = Math.min(cluster.now + Math.round(delay * SECOND), END_OF_TIME);
  setState(cluster, instance, "up_for_retry", { kind: "will-retry", failure, retryAt, maxTries });
  instance.resting = true;
  instance.pending = cluster.agenda.at(retryAt, () => wake(cluster, instance), PATIENT);
  cluster.spent.retry(instance);
}

function stopTheRest(cluster: Cluster, failed: TaskInstance): void {
  const by = witness(failed);
  for (const other of failed.run.instances) {
    if (other.taskId === by.taskId || other.task.isTeardown || ["success", "failed", "skipped"].includes(other.state))
      continue;
    setState(cluster, other, other.state === "running" ? "failed" : "skipped", { kind: "fail-fast", by });
  }
}

function reschedule(
  cluster: Cluster,
  instance: TaskInstance,
  until: number,
  { attempt, startedAt, sensorDeadline }: Work,
): void {
  attempt.reschedules += attempt.stride;
  setState(cluster, instance, "up_for_reschedule", { kind: "rescheduled", until });
  const due = Math.max(until, cluster.now);
  const rhythm = { due, period: due - startedAt, polls: attempt.reschedules, deadline: sensorDeadline };
  instance.resting = true;
  instance.pending = nextPoll(cluster, rhythm, (stride) => {
    attempt.stride = stride;
    wake(cluster, instance);
  });
}

function wake(cluster: Cluster, instance: TaskInstance): void {
  instance.resting = false;
  revisit(cluster, instance.column);
}
