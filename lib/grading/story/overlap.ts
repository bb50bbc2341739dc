import { instanceName } from "@/lib/airflow/instance-name";
import type { Text } from "../definition/text";
import type { Fault, OverlapPoint } from "../report";
import { maybeTask, say } from "./say";
import type { Outcome } from "./told";

const DEADLOCKS = ["40P01", "DeadlockDetected"];

/** Where the second run came in, and how the two went on. */
export function tellOverlap({ statement, commit, inner, inTurns, command, task }: OverlapPoint): Text[] {
  if (statement === 0) return [say("overlap.together")];
  if (inTurns && !inner) return [say("overlap.inTurns")];
  const where = inner ? "inner" : commit ? "commit" : "after";
  const values = { statement, command, commit: commit ?? 0, line: inner?.line ?? 0 };
  const held = say(`overlap.held.${where}`, { ...values, ...maybeTask(task && instanceName(task)) });
  return [held, say(inTurns ? "overlap.inTurns" : "overlap.second")];
}

export function tellOverlapError(fault: Extract<Fault, { kind: "overlap-error" }>): Outcome {
  const { run, task, code, message, traceback, line } = fault;
  const values = { run, ...maybeTask(task), hasLine: line !== null, line: line ?? 0 };
  const failed = say("overlap.failed", { ...values, hasMessage: message !== "", message: message.replace(/\.$/, "") });
  return {
    outcome: DEADLOCKS.includes(code) ? [failed, say("overlap.deadlock")] : [failed],
    evidence: traceback ? [{ kind: "traceback", text: traceback }] : [],
    line,
  };
}
