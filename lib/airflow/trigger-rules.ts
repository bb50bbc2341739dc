import { type RuleCause, type Witness, witnesses } from "./causes";
import { type FinishedState, isFailure, isFinished, type TaskState } from "./states";

export const TRIGGER_RULES = [
  "all_success",
  "all_failed",
  "all_done",
  "all_done_min_one_success",
  "all_done_setup_success",
  "all_skipped",
  "one_success",
  "one_failed",
  "one_done",
  "none_failed",
  "none_failed_min_one_success",
  "none_skipped",
  "always",
] as const;
export type TriggerRule = (typeof TRIGGER_RULES)[number];

export type Decision = "run" | "wait" | "skipped" | "upstream_failed" | "removed";

/** How many upstream task instances there are, and how many have ended in each way. */
export type UpstreamTally = Record<FinishedState | "total", number>;

/** What the upstream tasks did that settled the matter. */
export type RuleFinding =
  | "no-upstream"
  | "always"
  | "unfinished"
  | "all-succeeded"
  | "all-failed"
  | "all-skipped"
  | "all-done"
  | "some-succeeded"
  | "some-failed"
  | "some-skipped"
  | "some-ran"
  | "some-removed"
  | "none-succeeded"
  | "none-failed"
  | "none-skipped"
  | "none-ran"
  | "setups-skipped"
  | "no-setup-succeeded";

export interface RuleVerdict {
  decision: Decision;
  finding: RuleFinding;
}

export interface Upstream {
  all: UpstreamTally;
  /** Those of them that are setup tasks. */
  setups: UpstreamTally;
  /** Of the task being decided: an instance of a mapped task overlooks removed upstream instances. */
  mapIndex: number;
}

interface Counts extends UpstreamTally {
  failures: number;
  done: boolean;
  /** The total, less what this instance overlooks. */
  expected: number;
  setups: UpstreamTally;
  mapIndex: number;
}

/** The first line whose test holds decides. If none does, the task waits. */
type Line = [test: (counts: Counts) => boolean, decision: Decision, finding: RuleFinding];

const failureSpreads: Line = [(n) => n.failures > 0, "upstream_failed", "some-failed"];
const skipSpreads: Line = [(n) => n.skipped > 0, "skipped", "some-skipped"];
const allSkipped: Line = [(n) => n.skipped === n.total, "skipped", "all-skipped"];
const noneSucceeded: Line = [(n) => n.done && n.success === 0, "upstream_failed", "none-succeeded"];
const noneFailed: Line = [(n) => n.success + n.skipped >= n.expected, "run", "none-failed"];
const allDone: Line = [(n) => n.done, "run", "all-done"];

const RULES: Record<TriggerRule, Line[]> = {
  all_success: [
    failureSpreads,
    skipSpreads,
    [(n) => n.removed > 0 && n.success > 0 && n.mapIndex >= n.success, "removed", "some-removed"],
    [(n) => n.success >= n.expected, "run", "all-succeeded"],
  ],
  all_failed: [
    [(n) => n.success > 0, "skipped", "some-succeeded"],
    skipSpreads,
    [(n) => n.failures >= n.expected, "run", "all-failed"],
  ],
  all_done: [allDone],
  all_done_min_one_success: [skipSpreads, noneSucceeded, [(n) => n.done, "run", "some-succeeded"]],
  all_done_setup_success: [
    [(n) => n.done && n.setups.total > 0 && n.setups.skipped === n.setups.total, "skipped", "setups-skipped"],
    [(n) => n.done && n.setups.total > 0 && n.setups.success === 0, "upstream_failed", "no-setup-succeeded"],
    allDone,
  ],
  all_skipped: [
    [(n) => n.success > 0, "skipped", "some-succeeded"],
    [(n) => n.failures > 0, "skipped", "some-failed"],
    [(n) => n.skipped === n.total, "run", "all-skipped"],
  ],
  one_success: [[(n) => n.success > 0, "run", "some-succeeded"], allSkipped, noneSucceeded],
  one_failed: [
    [(n) => n.failures > 0, "run", "some-failed"],
    [(n) => n.success === n.total, "skipped", "all-succeeded"],
    [(n) => n.done, "skipped", "none-failed"],
  ],
  one_done: [
    [(n) => n.success + n.failed > 0, "run", "some-ran"],
    [(n) => n.done, "skipped", "none-ran"],
  ],
  none_failed: [failureSpreads, noneFailed],
  none_failed_min_one_success: [failureSpreads, allSkipped, noneFailed],
  none_skipped: [skipSpreads, [(n) => n.done, "run", "none-skipped"]],
  always: [[() => true, "run", "always"]],
};

/** For a task that has upstream tasks. The total can still be 0, before a mapped group's lanes are matched up. */
export function decide(rule: TriggerRule, { all, setups, mapIndex }: Upstream): RuleVerdict {
  const failures = all.failed + all.upstream_failed;
  const counts: Counts = {
    ...all,
    failures,
    done: all.success + all.skipped + failures + all.removed >= all.total,
    expected: all.total - (mapIndex >= 0 ? all.removed : 0),
    setups,
    mapIndex,
  };
  const [, decision = "wait", finding = "unfinished"] = RULES[rule].find(([test]) => test(counts)) ?? [];
  return { decision, finding };
}

export function tallyUpstream(states: Iterable<TaskState> = []): UpstreamTally {
  const counts = { total: 0, success: 0, failed: 0, skipped: 0, upstream_failed: 0, removed: 0 };
  for (const state of states) {
    counts.total += 1;
    if (isFinished(state)) counts[state] += 1;
  }
  return counts;
}

/** Whether an upstream task is among those that a finding speaks of. */
export function isDeciding(finding: RuleFinding, state: TaskState, isSetup: boolean): boolean {
  switch (finding) {
    case "always":
      return false;
    case "unfinished":
      return !isFinished(state);
    case "some-succeeded":
      return state === "success";
    case "some-failed":
      return isFailure(state);
    case "some-skipped":
      return state === "skipped";
    case "some-ran":
      return state === "success" || state === "failed";
    case "some-removed":
      return state === "removed";
    case "setups-skipped":
    case "no-setup-succeeded":
      return isSetup;
    default:
      return true;
  }
}

/** What a rule makes of these upstream tasks, and why. */
export function judgeRule(rule: TriggerRule, upstream: readonly (Witness & { isSetup?: boolean })[]): RuleCause {
  const all = tallyUpstream(upstream.map(({ state }) => state));
  const setups = tallyUpstream(upstream.filter(({ isSetup }) => isSetup).map(({ state }) => state));
  const verdict: RuleVerdict =
    upstream.length === 0 ? { decision: "run", finding: "no-upstream" } : decide(rule, { all, setups, mapIndex: -1 });
  const deciders = upstream.filter(({ state, isSetup = false }) => isDeciding(verdict.finding, state, isSetup));
  return { kind: "trigger-rule", rule, ...verdict, upstream: all, deciders: witnesses(deciders) };
}
