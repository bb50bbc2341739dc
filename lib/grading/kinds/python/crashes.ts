import type { Effect, ScriptRequest } from "@/lib/airflow/scripts/contract";
import type { CrashPoint } from "@/lib/grading/report";
import { CRASH_EVERY_STATEMENT_UP_TO, firstWord, innerCommits, orRerunOnly } from "@/lib/grading/run/crash-points";

/** After each statement, each commit and each change to a file. */
export function crashPointsOf(effects: Effect[]): CrashPoint[] {
  const isLong = effects.filter(({ kind }) => kind === "statement").length > CRASH_EVERY_STATEMENT_UP_TO;
  let [sent, committed] = [0, 0];
  const points = effects.flatMap((step, index): CrashPoint[] => {
    const place = { statement: null, command: "", effect: index + 1 };
    if (step.kind === "file") return [{ ...place, file: { path: step.path, how: step.how } }];
    if (step.kind === "statement") sent = step.statement;
    if (step.kind === "commit" || step.commits > 0) committed = sent;
    if (step.kind === "commit") return [place];
    if (isLong && sent > 1 && step.commits === 0) return [];
    const point = { ...place, statement: sent, committed, command: firstWord(step.sql) };
    return [...innerCommits(step.commits).map((commit) => ({ ...point, commit })), point];
  });
  return orRerunOnly(points);
}

export function crashAt({ effect, commit }: CrashPoint): ScriptRequest["crash"] {
  return effect === undefined ? undefined : { afterEffect: effect, afterCommits: commit };
}
