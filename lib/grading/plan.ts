import type { Action } from "@/lib/airflow/actions";
import { DEFAULT_DATE, DEFAULT_FILE_NAME } from "@/lib/airflow/defaults";
import type { LabSetup } from "@/lib/airflow/setup";
import { DAY, parseInstant } from "@/lib/airflow/time";
import { codeFile, type ExerciseBundle } from "./bundle";
import type { Unchanged } from "./definition/checks";
import type { ExerciseDefinition, ExerciseKind } from "./definition/exercise";
import type { DagRunStep, DataStep, RunStep } from "./definition/steps";
import type { Text } from "./definition/text";

type WithoutAnswers<T> = T extends unknown ? Omit<T, "mistakes" | "explanation" | "hints" | "harmless"> : never;

/** What it takes to run an exercise's scenarios. It gives no answer away, so the page may have it. */
export type Plan = WithoutAnswers<ExerciseDefinition> & {
  starter: string;
  /** The folder files/, by path within it. */
  files: Record<string, string>;
};
export type PlanOf<Kind extends ExerciseKind> = Extract<Plan, { kind: Kind }>;
export type DagPlan = PlanOf<"dag" | "dag-prediction">;
export type SqlPlan = Exclude<Plan, DagPlan>;
export type PredictionPlan = PlanOf<"sql-prediction" | "dag-prediction">;

export type Run = RunStep & Pick<DagRunStep, "conf"> & { crashAfter?: number };
export type Step = DataStep | Run | { do: Action; say?: Text } | { check: string[] };

/** A scenario of any kind of exercise, with the defaults spelled out. */
export interface Scenario {
  id: string;
  title: Text | null;
  say?: Text;
  steps: Step[];
  /** The checks made after each run. A DAG's are made by `check` steps, and after a run only if it is crashed. */
  checks: string[];
  setup?: LabSetup;
}

/** The one check of a query: its own result. */
const RESULT = "result";

export function planOf({ definition, files }: ExerciseBundle): Plan {
  const beside = Object.entries(files).flatMap(([path, text]) =>
    path.startsWith("files/") ? [[path.slice("files/".length), text] as const] : [],
  );
  const code = {
    starter: files[codeFile(definition.kind, "starter")] ?? "",
    files: Object.fromEntries(beside.toSorted(([a], [b]) => (a < b ? -1 : 1))),
  };
  if (definition.kind === "sql-prediction" || definition.kind === "dag-prediction") {
    const { mistakes, hints, explanation, ...open } = definition;
    return { ...open, ...code };
  }
  const { mistakes, hints, harmless, ...open } = definition;
  return { ...open, ...code };
}

export function isDagPlan(plan: Plan): plan is DagPlan {
  return plan.kind === "dag" || plan.kind === "dag-prediction";
}

export function isPrediction(plan: Plan): plan is PredictionPlan {
  return plan.kind === "sql-prediction" || plan.kind === "dag-prediction";
}

/** Whether the learner writes SQL. */
export function isSqlTask(plan: Plan): plan is PlanOf<"sql-query" | "sql-load"> {
  return plan.kind === "sql-query" || plan.kind === "sql-load";
}

/** Whether a SQL answer is run for a day, which a query is only if the exercise names one. */
export function runsForDay(plan: Plan): boolean {
  return plan.kind !== "sql-query" || plan.date !== undefined || plan.scenarios.some(({ date }) => date);
}

export function dateOf(plan: Plan): string {
  return plan.date ?? DEFAULT_DATE;
}

export function fileNameOf(plan: DagPlan): string {
  return plan.fileName ?? DEFAULT_FILE_NAME;
}

export function clockOf(plan: SqlPlan): number {
  const { now } = plan;
  return now === undefined ? parseInstant(`${dateOf(plan)}T03:00`) + DAY : parseInstant(now);
}

/** The SQL that every scenario starts from. The semicolon has its own line, in case a part ends in a comment. */
export function gradingData(plan: Plan): string | undefined {
  const parts = [plan.prepare, isPrediction(plan) ? undefined : plan.given];
  return parts.filter((part) => part !== undefined).join("\n;\n") || undefined;
}

export function unchangedOf(plan: Plan): Unchanged[] {
  return isPrediction(plan) ? [] : (plan.unchanged ?? []);
}

export function scenariosOf(plan: Plan): Scenario[] {
  switch (plan.kind) {
    case "sql-query":
      return plan.scenarios.map(({ date, now, steps, ...scenario }) => ({
        ...scenario,
        steps: [...steps, { run: date ?? dateOf(plan), now }],
        checks: [RESULT],
      }));
    case "sql-load":
      return plan.scenarios.map((scenario) => ({ ...scenario, checks: scenario.checks ?? Object.keys(plan.checks) }));
    case "dag":
      return plan.scenarios.map(({ checks = Object.keys(plan.checks), steps, ...scenario }) => ({
        ...scenario,
        steps: [...steps, { check: checks }],
        checks: checks.filter((name) => "sql" in (plan.checks[name] ?? {})),
      }));
    default: {
      const steps = plan.steps ?? [{ run: dateOf(plan) }];
      return [{ id: "prediction", title: null, steps, checks: [] }];
    }
  }
}

/** The `{{ ds }}` at a step: that of the latest run up to it, or else of the first to come. */
export function dayAt(plan: Plan, steps: readonly Step[], index: number): string {
  const isRun = (step: Step) => "run" in step;
  return (steps.slice(0, index + 1).findLast(isRun) ?? steps.find(isRun))?.run ?? dateOf(plan);
}
