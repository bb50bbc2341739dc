import type { Values, Wording } from "@/lib/i18n/wording";
import type { AwaitedLock } from "@/lib/sql/connection";
import type { Blocker, HoldUp, LockWait } from "../hold-ups";
import { instanceName } from "../instance-name";
import { listed, reason } from "./phrases";

function lock({ type, relation }: AwaitedLock): Wording {
  if (type === "advisory") return reason("lock.advisory");
  if (type === "relation") return relation ? reason("lock.table", { relation }) : reason("lock.other");
  if (type === "transactionid" || type === "tuple")
    return relation ? reason("lock.row", { relation }) : reason("lock.someRow");
  return reason("lock.other");
}

function blocker(one: Blocker): Wording {
  if (!("taskId" in one)) return reason(`blocker.${one.kind}`);
  return reason(`blocker.${one.kind}`, { task: instanceName(one), runId: one.runId });
}

/** The arguments of a message about a wait. One task may be in the way with several connections. */
export function waitValues(wait: LockWait): Values {
  const blockers = [...new Map(wait.blockers.map(blocker).map((one) => [JSON.stringify(one), one])).values()];
  return { lock: lock(wait.lock), blockers: listed(blockers), count: blockers.length };
}

export function explainHoldUp(holdUp: HoldUp): Wording {
  if (holdUp.kind === "lock-wait") return reason("task.lock-wait", waitValues(holdUp));
  return reason("task.paused", { statement: holdUp.statement, inside: holdUp.beforeCommit !== null });
}
