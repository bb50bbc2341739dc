import type { Problem, RunCause } from "../causes";
import { code, english, gist, instant } from "./phrases";

const { names, list, duration, number } = english;

function leaves({ state, leaves, hidden }: Extract<RunCause, { kind: "leaves" }>): string {
  const one = leaves.count === 1;
  if (state === "failed") {
    const blocked = leaves.named.some((leaf) => leaf.state === "upstream_failed");
    const how = blocked ? "did not succeed" : "failed";
    const after = hidden.count > 0 ? `, after ${names(hidden)} failed` : "";
    return `Failed, because its last ${one ? "task" : "tasks"} ${names(leaves)} ${how}${after}.`;
  }
  const skipped = leaves.named.filter((leaf) => leaf.state === "skipped").length;
  const were = one ? "was" : "were";
  const how = skipped === 0 ? "succeeded" : skipped === leaves.count ? `${were} skipped` : "succeeded or were skipped";
  const although = hidden.count > 0 ? `, although ${names(hidden)} failed` : "";
  return `Succeeded, because its ${one ? "only last task" : "last tasks"}, ${names(leaves)}, ${how}${although}.`;
}

export function run(cause: RunCause): string {
  switch (cause.kind) {
    case "triggered":
      return "Triggered by hand.";
    case "triggered-by-task":
      return `Triggered by the task ${code(cause.taskId)} of ${code(cause.dagId)}.`;
    case "scheduled":
      return cause.late ? "Created by the schedule, for a time that had already passed." : "Created by the schedule.";
    case "backfill":
      return "Created by a backfill.";
    case "assets":
      return `Triggered by an update of ${list(cause.assets.map(code))}.`;
    case "max-active-runs":
      return `Queued: \`max_active_runs\` allows only ${cause.limit} at a time.`;
    case "future-date":
      return `Queued: its logical date, ${instant(cause.until)}, has not come yet.`;
    case "run-started":
      return "Running: some of its tasks have not finished.";
    case "leaves":
      return leaves(cause);
    case "no-tasks":
      return "Succeeded without running anything: no task applies to its logical date. Check `start_date` and `end_date`.";
    case "deadlock":
      return `Failed in a deadlock: nothing was running, and ${names(cause.stuck)} could never start.`;
    case "run-timeout":
      return `Failed: it ran past its \`dagrun_timeout\` of ${duration(cause.seconds)}.`;
    case "run-cleared":
      return "Cleared, and queued to run again.";
    case "run-stopped":
      return "Failed: the simulation reached a limit and ended it.";
    case "run-marked-by-hand":
      return "Its state was set by hand.";
  }
}

export function problem(what: Problem): string {
  switch (what.kind) {
    case "invalid-action":
      return `The lab cannot do that: ${gist(what.message)}.`;
    case "no-dag":
      return what.dagId === null ? "No DAG is loaded." : `There is no DAG named ${code(what.dagId)}.`;
    case "no-run":
      return `${code(what.dagId)} has no ${what.runId === null ? "runs yet" : `run ${code(what.runId)}`}.`;
    case "no-task":
      return `This run of ${code(what.dagId)} has no task ${code(what.taskId)}.`;
    case "run-exists":
      return `The run ${code(what.runId)} already has that id or logical date. Clear it to run it again, or choose another date.`;
    case "invalid-params":
      return `The DAG's params refuse these values: ${gist(what.message)}.`;
    case "no-schedule":
      return `${code(what.dagId)} has no time schedule, so there are no dates to backfill.`;
    case "backfill-range":
      return {
        reversed: "The backfill's first date is after its last.",
        future: "Airflow does not backfill future dates. Advance the clock, or choose earlier dates.",
        empty: "There is nothing to backfill: the schedule has no past date in that range, or each already has a run.",
      }[what.why];
    case "backfill-depends-on-past":
      return what.why === "backwards"
        ? "A DAG with `depends_on_past` cannot be backfilled backwards."
        : "To backfill a DAG with `depends_on_past`, Airflow requires that failed or completed runs be reprocessed.";
    case "backfill-running":
      return `A backfill of ${code(what.dagId)} is still in progress.`;
    case "clock-backwards":
      return "The clock cannot go back.";
    case "no-world-entry":
      return `Nothing named ${code(what.id)} is due to arrive in this lab.`;
    case "world-sql-failed":
      return `The lab's scripted SQL failed: ${gist(what.message)}.`;
    case "limit": {
      const counted = {
        runs: "DAG runs",
        tries: "tries",
        retries: "retries of one task",
        refusals: "tries that it has to stop or refuse",
        events: "events",
      }[what.what];
      return `That is too much for the lab, which allows ${number(what.limit)} ${counted} in one action.`;
    }
  }
}
