import type { Fault, LabSetup } from "@/lib/airflow/setup";
import type { DagLabStep } from "@/lib/lab/dag-lab-options";
import type { ScriptOptions } from "@/lib/sql/results";
import { crashActions, rerunAction, runAction } from "./kinds/dag/moves";
import { type DagPlan, dayAt, type Plan, type Run, type Scenario, type SqlPlan, type Step, unchangedOf } from "./plan";
import type { Place } from "./report";
import { fillTemplate } from "./template";

// A scenario up to the place where it went wrong, for a lab to play.

/** One script on a connection of its own. */
export interface SqlMove {
  sql: string;
  isAnswer: boolean;
  crash?: ScriptOptions["crash"];
  /** The `ds` of an answer's run. */
  day?: string;
  now?: string;
}

export function sqlMoves(plan: SqlPlan, { steps }: Scenario, code: string, place?: Place): SqlMove[] {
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
  return upTo(steps, place).flatMap((step, index) => {
    if ("sql" in step) return [data(step.sql, index)];
    if (!("run" in step)) return [];
    const crash = index === place?.step ? place.crash : undefined;
    if (!crash?.statement) return [run(step, step.crashAfter ? { statement: step.crashAfter } : undefined)];
    const crashed = run(step, { statement: crash.statement, commit: crash.commit });
    if (place?.moment !== "rerun") return [crashed];
    return [crashed, ...(step.meanwhile ? [data(step.meanwhile.sql, index)] : []), run(step)];
  });
}

/** The queries that the grader looks through, as a script for the learner to run. */
export function checkScript(plan: Plan, { steps, checks }: Scenario, place?: Place): string {
  const asked =
    "questions" in plan
      ? Object.values(plan.questions)
      : checks.map((name) => ("checks" in plan ? plan.checks[name] : undefined));
  const queries = [...asked, ...unchangedOf(plan)].flatMap((item) =>
    typeof item === "object" && "sql" in item ? [item.sql] : [],
  );
  const script = queries.map((sql) => `${sql.replace(/;\s*$/, "")};`).join("\n\n");
  return fillTemplate(script, dayAt(plan, steps, place?.step ?? steps.length));
}

/** The steps that follow the import of the exercise's files. `setup` holds the faults that stand at the start. */
export function dagSteps(plan: DagPlan, scenario: Scenario, setup: LabSetup, place?: Place): DagLabStep[] {
  const steps: DagLabStep[] = [];
  let faults: Fault[] = setup.faults ?? [];
  const all = scenario.steps;
  for (const [index, step] of upTo(all, place).entries()) {
    const data = (sql: string) => steps.push({ sql: fillTemplate(sql, dayAt(plan, all, index)) });
    if ("sql" in step) data(step.sql);
    if ("do" in step) steps.push({ action: step.do });
    if ("do" in step && step.do.type === "faults") faults = step.do.faults;
    if (!("run" in step)) continue;
    const crash = index === place?.step ? place.crash : undefined;
    steps.push(...(crash ? crashActions(step, crash, faults) : [runAction(step)]).map((action) => ({ action })));
    if (!crash || place?.moment !== "rerun") continue;
    if (step.meanwhile) data(step.meanwhile.sql);
    steps.push({ action: crash.task ? rerunAction(crash) : runAction(step) });
  }
  return steps;
}

const upTo = (steps: Step[], place?: Place) => steps.slice(0, place ? place.step + 1 : undefined);
