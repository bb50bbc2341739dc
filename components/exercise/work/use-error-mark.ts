import { useTranslations } from "next-intl";
import { useMemo } from "react";
import type { ErrorMark } from "@/components/editor/editor-props";
import type { Trial } from "@/components/exercise/kinds/sql/use-trial";
import { lineOfError } from "@/lib/sql/results";
import type { Grading } from "./use-grading";

/** The line that the trial on show, or else the verdict, finds fault with, for as long as the code is the same. */
export function useErrorMark(code: string, trial: Trial | null, grading: Grading): ErrorMark | null {
  const faulted = useTranslations("exercise")("faultedLine");
  const outcome = trial?.triedCode === code ? trial.outcome : null;
  const attempt =
    !trial && grading.kind === "judged" && grading.judged.attempt.code === code ? grading.judged.attempt : null;
  return useMemo(() => {
    const error = outcome?.kind === "ran" && outcome.result.error;
    if (error) return { line: lineOfError(outcome.script, error), message: error.message };
    return attempt?.verdict.line ? { line: attempt.verdict.line, message: faulted } : null;
  }, [outcome, attempt, faulted]);
}
