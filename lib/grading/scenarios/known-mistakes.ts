import type { Mistake } from "@/lib/grading/definition/mistake";
import { digest } from "@/lib/grading/digest";
import type { Expected } from "@/lib/grading/expected";
import type { Fault, Report } from "@/lib/grading/report";
import { type CodeLanguage, codeFile, type ExerciseBundle } from "../bundle";
import { BROKEN_CODE } from "./broken-code";
import { compare, findFailures, type Standard } from "./failures";
import type { ScenarioDefinition } from "./grader";

/** A mistake's code is mistakes/NAME.sql. Other ways to make the same mistake are mistakes/NAME.VARIANT.sql. */
export function mistakeFiles(
  { definition, files }: ExerciseBundle<ScenarioDefinition>,
  language: CodeLanguage,
): { name: string; variant: string; file: string }[] {
  return Object.keys(definition.mistakes).flatMap((name) =>
    Object.keys(files)
      .sort()
      .flatMap((file) => {
        const variant = file.replace(/^mistakes\/|\.\w+$/g, "");
        const isOwn = mistakeOfVariant(variant) === name && file === codeFile(language, `mistakes/${variant}`);
        return isOwn ? [{ name, variant, file }] : [];
      }),
  );
}

const mistakeOfVariant = (variant: string) => variant.replace(/\..*/, "");

/** Errors that many unrelated slips share: syntax, and an unknown column, table or function. */
const COMMONPLACE = new Set(["42601", "42703", "42P01", "42883"]);

const ACCIDENTS = new Set([...BROKEN_CODE, "AttributeError", "IndexError", "KeyError", "TypeError", "UndefinedError"]);

/**
 * All that went wrong with an answer, as a mark for each scenario that it fails. A mark leaves out what depends on the
 * answer's text: lines, wording, the number of a statement.
 */
export function marksOf(expected: Expected, report: Report): string[] {
  return report.flatMap(({ id, looks, stop }) => {
    const wrong = looks.flatMap(({ step, moment, found, raised = [], waited }) => {
      const standard = expected.scenarios[id]?.[step];
      if (!standard || !compare(standard, moment, found)) return [];
      const digests = Object.entries(found).map(([check, finding]) => [check, finding.digest]);
      const accidents = raised.filter((type) => ACCIDENTS.has(type));
      return [JSON.stringify([step, moment, digests.sort(), accidents, ...(waited ? ["waited"] : [])])];
    });
    if (wrong.length === 0 && !stop) return [];
    return [`${id} ${digest([wrong.sort(), stop && [stop.step, stop.moment, essence(stop.fault)]]).slice(0, 10)}`];
  });
}

function essence(fault: Fault): unknown {
  switch (fault.kind) {
    case "changed":
      return [fault.index, fault.digest];
    case "sql-error":
    case "overlap-error":
      return fault.code;
    case "import-error":
      return [fault.type, fault.message.replace(/\(.*line \d+\)/, "")];
    case "raised":
      return [fault.type, ACCIDENTS.has(fault.type) ? fault.message : fault.mentions];
    case "action-refused":
      return fault.problem;
    default:
      return fault.kind;
  }
}

/**
 * The known mistakes that the evidence points to. The answer must go wrong exactly as the mistake does, in every check
 * of every scenario, and its code must fit the mistake's `has` and `lacks`. Only a lone one is ever told.
 */
export function fittingMistakes(standard: Standard, code: string, report: Report): string[] {
  const { playbook, expected, mistakes } = standard;
  const failures = findFailures(standard, report);
  const [first] = failures;
  if (!first) return [];
  if (first.what.kind === "sql-error" && COMMONPLACE.has(first.what.code)) return [];
  if (first.what.kind === "raised" && BROKEN_CODE.has(first.what.type)) return [];

  // Any wrong filter gives a query no rows at all, so then only the code can tell.
  const isBlank =
    playbook.result !== undefined &&
    failures.every(({ what }) => what.kind === "mismatch") &&
    report.every(({ looks }) => looks.every(({ found }) => Object.values(found).every(({ count }) => count === 0)));
  const marks = marksOf(expected, report).join();
  const alike = Object.entries(expected.mistakes).filter(([, own]) => own.join() === marks);
  return [...new Set(alike.map(([variant]) => mistakeOfVariant(variant)))].filter((name) => {
    const mistake = mistakes[name];
    return mistake !== undefined && (fitsCode(mistake, playbook.language, code) ?? !isBlank);
  });
}

const COMMENT_OR_STRING: Record<CodeLanguage, RegExp> = {
  sql: /('[^']*'?)|--.*|\/\*[\s\S]*?(?:\*\/|$)/g,
  python: /("""[\s\S]*?(?:"""|$)|'{3}[\s\S]*?(?:'{3}|$)|"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?)|#.*/g,
};

const squeezed = (text: string) => text.toLowerCase().replace(/\s+/g, "").replaceAll('"', "'");

/** Undefined if the mistake says nothing about code. Comments, case, spaces and the kind of quotes do not count. */
export function fitsCode(mistake: Mistake, language: CodeLanguage, code: string): boolean | undefined {
  if (typeof mistake === "string" || !(mistake.has || mistake.lacks)) return undefined;
  const text = squeezed(code.replace(COMMENT_OR_STRING[language], "$1"));
  const holds = (phrase: string) => text.includes(squeezed(phrase));
  return (mistake.has?.some(holds) ?? true) && !mistake.lacks?.some(holds);
}
