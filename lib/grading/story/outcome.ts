import type { ScenarioFailure } from "@/lib/grading/scenarios/failures";
import type { Text } from "../definition/text";
import type { Exercise } from "../exercise";
import { MAX_CODE_LENGTH } from "../limits";
import { type Plan, unchangedOf } from "../plan";
import type { Fault } from "../report";
import type { Verdict } from "../verdict";
import type { Words } from "./en";
import { tellMismatch, withRows } from "./mismatch";
import { say } from "./say";

export type Outcome = Pick<Verdict, "outcome" | "evidence" | "line">;

/** The end of the story: what was found, with its evidence. */
export function tellOutcome(exercise: Exercise, { scenario, what, place }: ScenarioFailure): Outcome {
  const told =
    what.kind === "mismatch"
      ? tellMismatch(exercise, scenario.id, what)
      : what.kind === "incomplete"
        ? only((words) => words.incomplete)
        : tellFault(exercise.plan, what);
  return { ...told, line: told.line ?? (place.moment === "crashed" ? (place.crash?.line ?? null) : null) };
}

function only(sentence: (words: Words) => string): Outcome {
  return { outcome: [say(sentence)], evidence: [], line: null };
}

const present = (...texts: (Text | undefined | "")[]) => texts.flatMap((text) => (text ? [text] : []));

export function tellFault(plan: Plan, fault: Fault): Outcome {
  switch (fault.kind) {
    case "empty":
      return only((words) => words.empty);
    case "too-long":
      return only((words) => words.tooLong(MAX_CODE_LENGTH));
    case "open-transaction":
      return only((words) => words.openTransaction);
    case "no-error":
      return only((words) => words.noError);
    case "no-result":
      return only((words) => words.noResult);
    case "no-dag":
      return only((words) => words.noDag);
    case "time-limit":
      return only((words) => words.timeLimit(fault.seconds, fault.task));
    case "step-failed":
      return only((words) => words.stepFailed(fault.message));
    case "action-refused":
      return only((words) => words.text(fault.reason).trim() || fault.problem);
    case "sql-error": {
      const { line, message, hint, placeholder, unquoted } = fault;
      const advice = placeholder
        ? say((words) => words.placeholder(placeholder))
        : unquoted
          ? say((words) => words.unquoted(unquoted))
          : hint?.trim();
      return {
        outcome: present(
          say((words) => words.sqlError(line, message)),
          advice,
        ),
        evidence: [],
        line,
      };
    }
    case "import-error": {
      const { line, type, message, hint, traceback } = fault;
      return {
        outcome: present(
          say((words) => words.importError(line, `${type}: ${message}`)),
          hint?.trim(),
        ),
        evidence: traceback ? [{ kind: "traceback", text: traceback }] : [],
        line,
      };
    }
    case "changed": {
      const { index, error, difference } = fault;
      const item = unchangedOf(plan)[index] ?? "";
      const label = typeof item === "string" ? `\`${item}\`` : item.label;
      const sentence = say((words) =>
        error ? words.unreadable(words.text(label), error) : words.changed(words.text(label)),
      );
      return { ...withRows(sentence, difference), line: null };
    }
  }
}
