import type { OverlapPoint, Place } from "@/lib/grading/report";
import { dayAt, type Run, type Scenario, stepsUpTo } from "@/lib/grading/scenarios/playbook";
import { fillTemplate } from "@/lib/grading/template";
import type { ScriptOptions } from "@/lib/sql/results";
import type { SqlSetting } from "./plan";

// A scenario up to the place where it went wrong, for a lab to play.

/** One script on a connection of its own. */
export interface SqlMove {
  sql: string;
  isAnswer: boolean;
  crash?: ScriptOptions["crash"];
  /** Where a second run of the script comes in, on a further connection. */
  overlap?: OverlapPoint;
  /** The `ds` of an answer's run. */
  day?: string;
  now?: string;
}

export function sqlMoves(plan: SqlSetting, { steps }: Scenario, code: string, place?: Place): SqlMove[] {
  const data = (sql: string, index: number): SqlMove => ({
    sql: fillTemplate(sql, dayAt(plan, steps, index)),
    isAnswer: false,
  });
  const run = (step: Run, crash?: SqlMove["crash"]): SqlMove => ({
    sql: fillTemplate(code, step.run),
    isAnswer: true,
    day: step.run,
    now: step.now,
    crash,
  });
  return stepsUpTo(steps, place).flatMap((step, index) => {
    if ("sql" in step) return [data(step.sql, index)];
    if (!("run" in step)) return [];
    if (index === place?.step && place.overlap) return [{ ...run(step), overlap: place.overlap }];
    const crash = index === place?.step ? place.crash : undefined;
    if (!crash?.statement) return [run(step, step.crashAfter ? { statement: step.crashAfter } : undefined)];
    const crashed = run(step, { statement: crash.statement, commit: crash.commit });
    if (place?.moment !== "rerun") return [crashed];
    return [
      crashed,
      ...(step.meanwhile && "sql" in step.meanwhile ? [data(step.meanwhile.sql, index)] : []),
      run(step),
    ];
  });
}

/** The queries among what the grader looks at, as a script for the learner to run. */
export function checkScript(
  plan: SqlSetting,
  asked: (string | { sql: string } | undefined)[],
  { steps }: Scenario,
  place?: Place,
): string {
  const queries = asked.flatMap((item) => (typeof item === "object" ? [item.sql] : []));
  const script = queries.map((sql) => `${sql.replace(/;\s*$/, "")};`).join("\n\n");
  return fillTemplate(script, dayAt(plan, steps, place?.step ?? steps.length));
}
