import type { HoldUp, LockWait } from "./hold-ups";
import { isFailure, type RunState, type TaskState } from "./states";
import type { RuleVerdict, TriggerRule, UpstreamTally } from "./trigger-rules";

/** A task instance of the same run, in the state that it had at the time. */
export interface Witness {
  taskId: string;
  mapIndex: number;
  state: TaskState;
}

/** A cause names at most this many task instances, and counts the rest. */
const MAX_WITNESSES = 50;

export interface Witnesses {
  named: Witness[];
  count: number;
}

export interface RuleCause extends RuleVerdict {
  kind: "trigger-rule";
  rule: TriggerRule;
  upstream: UpstreamTally;
  deciders: Witnesses;
}

/** Why a try ended badly. */
export type Failure =
  | { kind: "exception"; type: string; message: string }
  /** The simulator does not support what the code did, or it went past a limit. */
  | { kind: "refused"; type: string; message: string }
  | { kind: "execution-timeout"; seconds: number }
  /** `starved` are the tasks that were waiting for the slot that it held. */
  | { kind: "sensor-timeout"; seconds: number; starved: Witnesses }
  /** A deadlock that PostgreSQL cannot detect, as when a task waits for its own other connection. */
  | { kind: "endless-wait"; wait: LockWait }
  | { kind: "injected" }
  /** `afterStatement` is null for a crash after the last commit. */
  | { kind: "crash"; afterStatement: number | null }
  | { kind: "script-crash"; afterCommand: number };

export type Limit =
  "pool" | "parallelism" | "max_active_tasks" | "max_active_tis_per_dag" | "max_active_tis_per_dagrun";

/** Why a task instance is in its state. Instants are epoch milliseconds. */
export type TaskCause = StateCause & {
  /** The rule that let it start, unless that is the usual one. */
  startedBy?: RuleCause;
};

export type StateCause =
  | RuleCause
  | HoldUp
  /** A setup task further upstream has not succeeded. */
  | { kind: "setup"; decision: RuleVerdict["decision"]; deciders: Witnesses }
  | { kind: "run-not-started" }
  | { kind: "run-ended" }
  | { kind: "not-chosen"; by: Witness; how: "branch" | "short-circuit" }
  | { kind: "depends-on-past"; previousRunId: string; taskId: string; state: TaskState }
  /** `holders` may be of any run. `sensors` counts the holders that are sensors in poke mode. */
  | { kind: "no-slot"; limit: Limit; pool: string; size: number; holders: Witnesses; sensors: number }
  | { kind: "no-such-pool"; pool: string }
  | { kind: "pool-too-small"; pool: string; size: number; needed: number }
  | { kind: "started"; pool: string; slots: number }
  /** Its wait for a retry, a poke or a trigger is over. */
  | { kind: "woken"; from: "up_for_retry" | "up_for_reschedule" | "deferred" }
  | { kind: "returned" }
  /** An `EmptyOperator`, which the scheduler marks without running it. */
  | { kind: "nothing-to-do" }
  | { kind: "skipped-itself"; message: string }
  | { kind: "soft-fail"; failure: Failure }
  | { kind: "injected-skip" }
  | { kind: "will-retry"; failure: Failure; retryAt: number; maxTries: number }
  /** `fatal` failures are not retried, whatever `retries` says. */
  | { kind: "failed"; failure: Failure; retries: number; fatal: boolean }
  | { kind: "rescheduled"; until: number }
  | { kind: "deferred"; trigger: string }
  | { kind: "empty-expansion" }
  | { kind: "cannot-expand"; deciders: Witnesses }
  | { kind: "too-many-copies"; count: number; limit: number }
  | { kind: "removed"; why: "not-in-dag" | "shorter-expansion" | "expanded" }
  | { kind: "cleared" }
  | { kind: "marked"; state: "success" | "failed" }
  | { kind: "ended-by-trigger"; state: "success" | "failed" | "skipped" }
  | { kind: "run-marked" }
  | { kind: "stopped" }
  | { kind: "run-timed-out" }
  | { kind: "fail-fast"; by: Witness };

export type RunCause =
  | { kind: "triggered" }
  | { kind: "triggered-by-task"; dagId: string; runId: string; taskId: string }
  | { kind: "scheduled"; late: boolean }
  | { kind: "backfill" }
  /** `aliases` are those in the schedule that an update came through. `watchers` reported one. */
  | { kind: "assets"; assets: string[]; aliases: string[]; watchers: string[] }
  | { kind: "max-active-runs"; limit: number }
  | { kind: "future-date"; until: number }
  | { kind: "run-started" }
  /** `leaves` are the last tasks that decided it; `hidden` are failures that did not make it fail. */
  | { kind: "leaves"; state: Extract<RunState, "success" | "failed">; leaves: Witnesses; hidden: Witnesses }
  | { kind: "deadlock"; stuck: Witnesses }
  | { kind: "run-timeout"; seconds: number }
  | { kind: "run-cleared" }
  /** Its logical date is outside every task's `start_date` and `end_date`. */
  | { kind: "no-tasks" }
  | { kind: "run-stopped" }
  | { kind: "run-marked-by-hand" };

/** Why an action was refused, or the simulation stopped early. */
export type Problem =
  | { kind: "invalid-action"; message: string }
  | { kind: "no-dag"; dagId: string | null }
  | { kind: "no-run"; dagId: string; runId: string | null }
  | { kind: "no-task"; dagId: string; taskId: string }
  | { kind: "run-exists"; dagId: string; runId: string }
  | { kind: "invalid-params"; message: string }
  | { kind: "no-schedule"; dagId: string }
  | { kind: "backfill-range"; why: "reversed" | "future" | "empty" }
  | { kind: "backfill-depends-on-past"; why: "backwards" | "reprocess" }
  | { kind: "backfill-running"; dagId: string }
  | { kind: "timetable-failed"; dagId: string; type: string; message: string }
  /** A custom timetable gave a run that does not come after the last. */
  | { kind: "timetable-stuck"; dagId: string }
  | { kind: "watcher-failed"; watcher: string; type: string; message: string }
  | { kind: "clock-backwards" }
  | { kind: "no-world-entry"; id: string }
  | { kind: "world-sql-failed"; message: string }
  | { kind: "limit"; what: "runs" | "tries" | "retries" | "refusals" | "events"; limit: number };

/** That a task ran once all before it had succeeded goes without saying. Any other rule is worth a sentence. */
export function unusualRule(cause: TaskCause | undefined): RuleCause | undefined {
  const unusual = cause?.kind === "trigger-rule" && cause.rule !== "all_success" && cause.finding !== "no-upstream";
  return unusual ? cause : undefined;
}

/** The upstream failures that a rule let pass, and that its finding does not name. */
export function overlookedFailures({ finding, deciders }: RuleCause): Witnesses {
  const namesThem = finding === "some-failed" || finding === "all-failed" || finding === "some-ran";
  return witnesses(namesThem ? [] : deciders.named.filter(({ state }) => isFailure(state)));
}

/** A task instance as it is now, without the rest of it. */
export function witness({ taskId, mapIndex, state }: Witness): Witness {
  return { taskId, mapIndex, state };
}

export function witnesses(all: readonly Witness[]): Witnesses {
  return { named: all.slice(0, MAX_WITNESSES).map(witness), count: all.length };
}
