import { type Failure, overlookedFailures, type RuleCause, type TaskCause, type Witnesses } from "../causes";
import type { Decision } from "../trigger-rules";
import { code, english, gist, instant, nameOf } from "./phrases";

const { names, duration, number } = english;

const DECISIONS: Record<Decision, string> = {
  run: "Ready to run",
  wait: "Waiting",
  skipped: "Skipped",
  upstream_failed: "Upstream failed",
  removed: "Removed",
};

const agree = ({ count }: Witnesses, one: string, many: string) => (count === 1 ? one : many);

function failedOrBlocked(who: Witnesses): string {
  const ran = who.named.filter(({ state }) => state === "failed").length;
  if (ran === who.named.length) return "failed";
  return ran === 0 ? "could not run after an earlier failure" : "failed or could not run";
}

function finding({ finding, deciders: who, upstream }: RuleCause): string {
  const { total } = upstream;
  const all =
    total === 1
      ? `its only upstream task, ${names(who)},`
      : total === 2
        ? `both ${names(who)}`
        : `all ${total} upstream tasks`;
  const none = (one: string, many: string) => (total === 1 ? `${all} ${one}` : `no upstream task ${many}`);
  const were = agree(who, "was", "were");
  switch (finding) {
    case "no-upstream":
      return "it has no upstream tasks";
    case "always":
      return "so it waits for nothing";
    case "unfinished":
      return who.count === 0 ? "it is not yet decided" : `${names(who)} ${agree(who, "has", "have")} not finished`;
    case "all-succeeded":
      return `${all} succeeded`;
    case "all-failed":
      return `${all} ${failedOrBlocked(who)}`;
    case "all-skipped":
      return total === 0 ? "Airflow finds no upstream instance for it before it is expanded" : `${all} ${were} skipped`;
    case "all-done":
      return `${all} finished`;
    case "some-succeeded":
      return `${names(who)} succeeded`;
    case "some-failed":
      return `${names(who)} ${failedOrBlocked(who)}`;
    case "some-skipped":
      return `${names(who)} ${were} skipped`;
    case "some-ran":
      return `${names(who)} ran to an end`;
    case "some-removed":
      return `${names(who)} ${were} removed`;
    case "none-succeeded":
      return none("did not succeed", "succeeded");
    case "none-failed":
      return none("did not fail", "failed");
    case "none-skipped":
      return none("was not skipped", "was skipped");
    case "none-ran":
      return none("neither succeeded nor failed", "succeeded or failed");
    case "setups-skipped":
      return `its setup ${names(who)} ${were} skipped`;
    case "no-setup-succeeded":
      return `its setup ${names(who)} did not succeed`;
  }
}

function ruleAndFinding(cause: RuleCause): string {
  return `its rule is ${code(cause.rule)}, ${cause.finding === "always" ? "" : "and "}${finding(cause)}`;
}

export function startedBy(cause: RuleCause): string {
  const failures = overlookedFailures(cause);
  const despite = failures.count > 0 ? `, although ${names(failures)} ${failedOrBlocked(failures)}` : "";
  return `Its turn came because ${ruleAndFinding(cause)}${despite}.`;
}

function rule(cause: RuleCause): string {
  const opening = DECISIONS[cause.decision];
  if (cause.finding === "no-upstream") return `${opening}: ${finding(cause)}.`;
  return `${opening}: ${ruleAndFinding(cause)}.`;
}

function failure(what: Failure): string {
  switch (what.kind) {
    case "exception":
      return `it raised ${code(what.type)}${what.message ? ` (${gist(what.message)})` : ""}`;
    case "refused":
      return `the simulator refused to go on (${gist(what.message)})`;
    case "execution-timeout":
      return `it ran past its \`execution_timeout\` of ${duration(what.seconds)}`;
    case "sensor-timeout": {
      const starved = what.starved.count > 0 ? `, while holding a slot that ${names(what.starved)} needed` : "";
      return `the sensor reached its \`timeout\` of ${duration(what.seconds)}${starved}`;
    }
    case "injected":
      return "an injected fault stopped it before it started";
    case "crash":
      return `its worker crashed after ${what.afterStatement === null ? "its last commit" : `statement ${what.afterStatement}`}`;
  }
}

function noSlot({ limit, pool, size, holders, sensors }: Extract<TaskCause, { kind: "no-slot" }>): string {
  if (size === 0)
    return `Waiting for a slot: ${limit === "pool" ? `the pool ${code(pool)} has none` : `${code(limit)} is 0`}.`;
  const bound = limit === "pool" ? `the pool ${code(pool)} has ${size}` : `${code(limit)} allows ${size}`;
  const note = sensors > 0 ? " A sensor in poke mode keeps its slot for as long as it waits." : "";
  return `Waiting for a slot: ${bound}, held by ${names(holders)}.${note}`;
}

export function task(cause: TaskCause): string {
  switch (cause.kind) {
    case "trigger-rule":
      return rule(cause);
    case "setup": {
      const what = {
        wait: "has not finished",
        skipped: "was skipped",
        run: "succeeded",
        removed: "was removed",
        upstream_failed: "did not succeed",
      };
      return `${DECISIONS[cause.decision]}: its setup ${names(cause.deciders)} ${what[cause.decision]}.`;
    }
    case "run-not-started":
      return "Waiting: its run has not started.";
    case "run-ended":
      return "Never started: its run ended first.";
    case "not-chosen":
      return cause.how === "branch"
        ? `Skipped: the branch ${nameOf(cause.by)} chose another path.`
        : `Skipped: ${nameOf(cause.by)} short-circuited the tasks after it.`;
    case "depends-on-past":
      return `Waiting: it has \`depends_on_past\`, and ${code(cause.taskId)} ${cause.state === "none" ? "has not run" : `is ${code(cause.state)}`} in the previous run, ${code(cause.previousRunId)}.`;
    case "no-slot":
      return noSlot(cause);
    case "no-such-pool":
      return `Stuck: there is no pool named ${code(cause.pool)}, so it is never started.`;
    case "pool-too-small":
      return `Stuck: it needs ${cause.needed} slots, and the pool ${code(cause.pool)} has only ${cause.size}.`;
    case "started":
      return `Running, and holding ${cause.slots === 1 ? "a slot" : `${cause.slots} slots`} of the pool ${code(cause.pool)}.`;
    case "woken":
      return `Ready to run: ${{ up_for_retry: "its retry delay is over", up_for_reschedule: "it is time to poke again", deferred: "its wait for the trigger is over" }[cause.from]}.`;
    case "returned":
      return "Succeeded: its code ran to the end.";
    case "nothing-to-do":
      return "Succeeded: it has nothing to do, so the scheduler marked it without running it.";
    case "skipped-itself":
      return `Skipped: it raised \`AirflowSkipException\`${cause.message ? ` (${gist(cause.message)})` : ""}.`;
    case "soft-fail":
      return `Skipped rather than failed, because of \`soft_fail\`: ${failure(cause.failure)}.`;
    case "injected-skip":
      return "Skipped by an injected fault.";
    case "will-retry":
      return `Up for retry: ${failure(cause.failure)}. The next try is at ${instant(cause.retryAt)}.`;
    case "failed": {
      const spent =
        cause.retries === 1 ? " Its one retry is used up." : ` All ${cause.retries} of its retries are used up.`;
      const retries = cause.retries === 0 ? "" : cause.fatal ? " Such a failure is never retried." : spent;
      return `Failed: ${failure(cause.failure)}.${retries}`;
    }
    case "rescheduled":
      return `Up for reschedule: the poke came back false. It has freed its slot until ${instant(cause.until)}.`;
    case "deferred":
      return `Deferred: ${code(cause.trigger)} waits in the triggerer, and the task holds no slot.`;
    case "ended-by-trigger":
      return `Its trigger ended it as ${code(cause.state)}, with no worker needed.`;
    case "empty-expansion":
      return "Skipped: it is mapped over an empty list.";
    case "cannot-expand":
      return `${cause.deciders.named.every(({ state }) => state === "skipped") ? "Skipped" : "Upstream failed"}: it is mapped over the result of ${names(cause.deciders)}, and there is none.`;
    case "too-many-copies":
      return `Failed: it would expand into ${number(cause.count)} instances, and the lab allows ${number(cause.limit)}.`;
    case "removed":
      if (cause.why === "expanded") return "Removed: its expanded instances have taken its place.";
      return cause.why === "not-in-dag"
        ? "Removed: the DAG no longer has this task."
        : "Removed: the list that it is mapped over is now shorter.";
    case "cleared":
      return "Cleared, to run again.";
    case "marked":
      return `Marked as ${code(cause.state)} by hand.`;
    case "run-marked":
      return "Ended when its run was marked by hand.";
    case "stopped":
      return "Ended when the simulation reached a limit.";
    case "run-timed-out":
      return "Skipped: its run reached the `dagrun_timeout`.";
    case "fail-fast":
      return `Stopped: the DAG has \`fail_fast\`, and ${nameOf(cause.by)} failed.`;
  }
}
