import type { Values, Wording } from "@/lib/i18n/wording";
import type { AwaitedLock } from "@/lib/sql/connection";
import type { Blocked, Blocker, HoldUp } from "../hold-ups";
import type { Timed } from "../instance-history";
import { instanceName } from "../instance-name";
import { SECOND } from "../time";
import { duration, listed, reason } from "./phrases";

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
export function waitValues(wait: Blocked): Values {
  const blockers = [...new Map(wait.blockers.map(blocker).map((one) => [JSON.stringify(one), one])).values()];
  return { lock: lock(wait.lock), blockers: listed(blockers), count: blockers.length };
}

export function explainHoldUp(holdUp: HoldUp): Wording {
  if (holdUp.kind === "lock-wait") return reason("task.lock-wait", waitValues(holdUp));
  return reason("task.paused", { statement: holdUp.statement, inside: holdUp.beforeCommit !== null });
}

/** A wait that has ended is told with its length. */
export function explainWait(wait: Timed<Blocked>): Wording {
  if (wait.until === null) return reason("task.lock-wait", waitValues(wait));
  // Tasks that start together are a millisecond or two apart, which would only be noise here.
  const seconds = Number(((wait.until - wait.at) / SECOND).toFixed(wait.until - wait.at < SECOND ? 3 : 1));
  return reason("waited", { ...waitValues(wait), duration: duration(seconds) });
}

/** A short label for who holds the lock, which fits on a timeline bar. */
export function blockerNames({ blockers }: Blocked): Wording {
  const names = blockers.map((one) => ("taskId" in one ? instanceName(one) : one.kind));
  const distinct = blockers.filter((_, index) => names.indexOf(names[index] ?? "") === index);
  return listed(
    distinct.map((one) => reason(`blockerName.${one.kind}`, { task: "taskId" in one ? instanceName(one) : "" })),
  );
}
