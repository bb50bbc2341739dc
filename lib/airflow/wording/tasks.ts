import type { Wording } from "@/lib/i18n/wording";
import type { Failure, StateCause } from "../causes";
import { instanceName } from "../instance-name";
import { explainHoldUp, waitValues } from "./locks";
import { duration, gist, instant, reason, who } from "./phrases";
import { explainRule } from "./rules";

function failure(what: Failure): Wording {
  switch (what.kind) {
    case "exception":
    case "refused":
      return reason(`failure.${what.kind}`, { type: what.type, ...gist(what.message) });
    case "execution-timeout":
      return reason("failure.execution-timeout", { duration: duration(what.seconds) });
    case "sensor-timeout":
      return reason("failure.sensor-timeout", { duration: duration(what.seconds), ...who(what.starved) });
    case "endless-wait":
      return reason("failure.endless-wait", waitValues(what.wait));
    case "injected":
      return reason("failure.injected");
    case "script-crash":
      return reason("failure.scriptCrash", { command: what.afterCommand });
    case "crash": {
      const statement = what.afterStatement;
      return statement === null ? reason("failure.crashAtEnd") : reason("failure.crash", { statement });
    }
  }
}

export function explainState(cause: StateCause): Wording {
  switch (cause.kind) {
    case "trigger-rule":
      return explainRule(cause);
    case "lock-wait":
    case "paused":
      return explainHoldUp(cause);
    case "setup": {
      const did = reason(`setup.${cause.decision}`, { count: cause.deciders.count });
      return reason("task.setup", { decision: reason(`decision.${cause.decision}`), ...who(cause.deciders), did });
    }
    case "not-chosen":
      return reason(`task.not-chosen.${cause.how}`, { by: instanceName(cause.by) });
    case "fail-fast":
      return reason("task.fail-fast", { by: instanceName(cause.by) });
    case "no-slot": {
      const { holders, ...limit } = cause;
      return reason(limit.size === 0 ? "task.no-slot.none" : "task.no-slot.held", { ...limit, ...who(holders) });
    }
    case "skipped-itself":
      return reason("task.skipped-itself", gist(cause.message));
    case "soft-fail":
      return reason("task.soft-fail", { failure: failure(cause.failure) });
    case "will-retry":
      return reason("task.will-retry", { failure: failure(cause.failure), at: instant(cause.retryAt) });
    case "failed": {
      const { fatal, retries } = cause;
      return reason(fatal && retries > 0 ? "task.failedForGood" : "task.failed", {
        failure: failure(cause.failure),
        retries,
      });
    }
    case "rescheduled":
      return reason("task.rescheduled", { until: instant(cause.until) });
    case "cannot-expand": {
      const skipped = cause.deciders.named.every(({ state }) => state === "skipped");
      return reason("task.cannot-expand", { skipped, ...who(cause.deciders) });
    }
    case "removed":
      return reason(`task.removed.${cause.why}`);
    default:
      return reason(`task.${cause.kind}`, cause);
  }
}
