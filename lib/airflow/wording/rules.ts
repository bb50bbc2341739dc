import type { Wording } from "@/lib/i18n/wording";
import { overlookedFailures, type RuleCause, type Witnesses } from "../causes";
import { reason, who } from "./phrases";

function failedOrBlocked({ named, count }: Witnesses): Wording {
  const ran = named.filter(({ state }) => state === "failed").length;
  return reason(ran === named.length ? "rule.failed" : ran === 0 ? "rule.blocked" : "rule.failedOrBlocked", { count });
}

function found({ finding, deciders, upstream: { total } }: RuleCause): Wording {
  const { names, count } = who(deciders);
  const all = reason("rule.all", { names, total });
  const failed = failedOrBlocked(finding === "all-failed" ? { ...deciders, count: total } : deciders);
  return reason(`finding.${finding}`, { names, count, total, all, failed });
}

function because(cause: RuleCause): Wording {
  const decision = cause.finding === "always" ? "always" : cause.decision;
  return reason("rule.because", { rule: cause.rule, decision, finding: found(cause) });
}

export function explainRule(cause: RuleCause): Wording {
  const why = cause.finding === "no-upstream" ? found(cause) : because(cause);
  return reason("task.trigger-rule", { decision: reason(`decision.${cause.decision}`), because: why });
}

export function explainStart(cause: RuleCause): Wording {
  const failures = overlookedFailures(cause);
  const values = { because: because(cause) };
  if (failures.count === 0) return reason("rule.started", values);
  return reason("rule.startedDespite", { ...values, ...who(failures), failed: failedOrBlocked(failures) });
}
