import { code, type Values, type Wording } from "@/lib/i18n/wording";
import type { Problem, RunCause, TaskCause, Witness } from "./causes";
import type { EventOf } from "./events";
import { duration, gist, instant, reason, who } from "./wording/phrases";
import { explainStart } from "./wording/rules";
import { explainState } from "./wording/tasks";

// Each cause picks its message in reasons.json. One whose fields are plain values gives them as the arguments.

export function explainTask({ startedBy, ...cause }: TaskCause): Wording {
  return startedBy ? [explainState(cause), explainStart(startedBy)] : explainState(cause);
}

export function explainRun(cause: RunCause): Wording {
  switch (cause.kind) {
    case "assets":
      return reason("run.assets", {
        assets: { and: cause.assets.map(code) },
        ...through(cause.aliases),
        watchers: { and: cause.watchers.map(code) },
        watcherCount: cause.watchers.length,
      });
    case "future-date":
      return reason("run.future-date", { until: instant(cause.until) });
    case "deadlock":
      return reason("run.deadlock", who(cause.stuck));
    case "run-timeout":
      return reason("run.run-timeout", { duration: duration(cause.seconds) });
    case "leaves": {
      const { leaves, hidden } = cause;
      const skipped = leaves.named.filter(({ state }) => state === "skipped").length;
      return reason(`run.leaves.${cause.state}`, {
        ...who(leaves),
        blocked: leaves.named.some(({ state }) => state === "upstream_failed"),
        skipped: skipped === 0 ? "none" : skipped === leaves.count ? "all" : "some",
        hidden: hidden.count,
        hiddenNames: who(hidden).names,
      });
    }
    default:
      return reason(`run.${cause.kind}`, cause);
  }
}

/** What a task did to an asset. */
export function explainUpdate({ asset, aliases }: EventOf<"asset">): Wording {
  return reason("asset-updated", { asset, ...through(aliases) });
}

function through(aliases: string[]): Values {
  return { aliases: { and: aliases.map(code) }, aliasCount: aliases.length };
}

export function explainProblem(problem: Problem): Wording {
  switch (problem.kind) {
    case "invalid-action":
    case "invalid-params":
    case "world-sql-failed":
      return reason(`problem.${problem.kind}`, gist(problem.message));
    case "timetable-failed":
    case "watcher-failed":
      return reason(`problem.${problem.kind}`, { ...problem, ...gist(problem.message) });
    case "no-dag":
      return problem.dagId === null ? reason("problem.noDags") : reason("problem.no-dag", { dagId: problem.dagId });
    case "no-run": {
      const { dagId, runId } = problem;
      return runId === null ? reason("problem.noRuns", { dagId }) : reason("problem.no-run", { dagId, runId });
    }
    case "backfill-range":
    case "backfill-depends-on-past":
      return reason(`problem.backfill.${problem.why}`);
    default:
      return reason(`problem.${problem.kind}`, problem);
  }
}

/** The task instances that a cause speaks of, for a view to light up. */
export function decidersOf(cause: TaskCause | RunCause): Witness[] {
  if (cause.kind === "lock-wait") {
    return cause.blockers.flatMap((one) => (one.kind === "task" ? { ...one, state: "running" } : []));
  }
  if ("startedBy" in cause && cause.startedBy) return cause.startedBy.deciders.named;
  if ("deciders" in cause) return cause.deciders.named;
  if ("by" in cause) return [cause.by];
  if (cause.kind === "no-slot") return cause.holders.named;
  if (cause.kind === "leaves") return [...cause.leaves.named, ...cause.hidden.named];
  if (cause.kind === "deadlock") return cause.stuck.named;
  return [];
}
