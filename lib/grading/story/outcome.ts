import { code } from "@/lib/i18n/wording";
import type { Text } from "../definition/text";
import { MAX_CODE_LENGTH } from "../limits";
import type { Fault } from "../report";
import type { ScenarioFailure, Standard } from "../scenarios/failures";
import { dayAt, type Playbook } from "../scenarios/playbook";
import { tellMismatch } from "./mismatch";
import { tellOverlapError } from "./overlap";
import { maybeTask, say, sayParts } from "./say";
import { tellEnding } from "./script";
import { type Outcome, withRows } from "./told";

/** The end of the story: what was found, with its evidence. */
export function tellOutcome(standard: Standard, { scenario, what, place }: ScenarioFailure): Outcome {
  const told =
    what.kind === "mismatch"
      ? tellMismatch(standard, scenario.id, what, dayAt(standard.playbook, scenario.steps, place.step))
      : what.kind === "incomplete"
        ? only(say("fault.incomplete"))
        : tellFault(standard.playbook, what);
  return { ...told, line: told.line ?? (place.moment === "crashed" ? (place.crash?.line ?? null) : null) };
}

function only(sentence: Text): Outcome {
  return { outcome: [sentence], evidence: [], line: null };
}

const present = (...texts: (Text | undefined | "")[]) => texts.flatMap((text) => (text ? [text] : []));

export function tellFault({ unchanged }: Pick<Playbook, "unchanged">, fault: Fault): Outcome {
  switch (fault.kind) {
    case "empty":
    case "open-transaction":
    case "no-error":
    case "no-result":
    case "no-dag":
    case "stuck":
      return only(say(`fault.${fault.kind}`));
    case "too-long":
      return only(say("fault.too-long", { limit: MAX_CODE_LENGTH }));
    case "time-limit":
      return only(say("fault.time-limit", { seconds: fault.seconds, ...maybeTask(fault.task) }));
    case "step-failed":
      return only(say("fault.step-failed", fault));
    case "action-refused":
      return only(sayParts(fault.reason || fault.problem));
    case "sql-error": {
      const { line, message, hint, placeholder, unquoted } = fault;
      const advice = placeholder
        ? say("fault.placeholder", { placeholder })
        : unquoted
          ? say("fault.unquoted", { unquoted })
          : hint?.trim();
      return { outcome: present(say("fault.sql-error", { line, message }), advice), evidence: [], line };
    }
    case "overlap-error":
      return tellOverlapError(fault);
    case "import-error": {
      const { line, type, message, hint, traceback } = fault;
      return {
        outcome: present(
          say("fault.import-error", { hasLine: line !== null, line: line ?? 0, message: `${type}: ${message}` }),
          hint?.trim(),
        ),
        evidence: traceback ? [{ kind: "traceback", text: traceback }] : [],
        line,
      };
    }
    case "raised":
    case "not-raised":
    case "exited":
      return tellEnding(fault);
    case "changed": {
      const { index, error, difference } = fault;
      const item = unchanged?.[index] ?? "";
      const label = typeof item === "string" ? code(item) : item.label;
      const sentence = error ? say("rows.unreadable", { label, error }) : say("fault.changed", { label });
      return { ...withRows(sentence, difference), line: null };
    }
  }
}
