import type { Action } from "@/lib/airflow/actions";
import type { Invocation } from "@/lib/airflow/scripts/invocation";
import type { LabSetup } from "@/lib/airflow/setup";
import type { Lab } from "@/lib/lab/lab";
import type { CodeLanguage } from "../bundle";
import type { DagCheck, Unchanged } from "../definition/checks";
import type { ScriptCheck } from "../definition/script-checks";
import type { DagRunStep, DataStep, RunStep } from "../definition/steps";
import type { Text } from "../definition/text";
import { dateOf } from "../plan";
import type { Place } from "../report";
import type { Stage } from "../run/stage";

export type Check = DagCheck | ScriptCheck;

/** With `raises`, a script must end in that exception, and its message must hold `mentions`. */
type ScriptFields = { script?: Invocation; raises?: string; mentions?: string };

export type ActionStep = { do: Action; say?: Text };
export type Run = Omit<RunStep, "meanwhile"> &
  Pick<DagRunStep, "conf"> &
  ScriptFields & { crashAfter?: number; meanwhile?: DataStep | ActionStep };
export type Step = DataStep | Run | ActionStep | { check: string[] };

/** A scenario of any kind of exercise, with the defaults spelled out. */
export interface Scenario {
  id: string;
  title: Text | null;
  say?: Text;
  steps: Step[];
  /** The checks made after each run. A DAG's are made by `check` steps, and after a run only if it is disturbed. */
  checks: string[];
  setup?: LabSetup;
}

/** How a kind's answers go through scenarios. The runner, the judge and the story know a kind only by this. */
export interface Playbook {
  language: CodeLanguage;
  /** The `{{ ds }}` of a scenario with no run. */
  date?: string;
  scenarios: Scenario[];
  checks: Record<string, Check>;
  unchanged?: Unchanged[];
  /** Given if the answer's own result is what is checked: whether its columns' names count, and if it is for a day. */
  result?: { names: boolean; isDated: boolean };
  isEmpty(code: string): boolean;
  openStage(lab: Lab, scenario: Scenario, code: string): Stage;
}

/** The `{{ ds }}` at a step: that of the latest run up to it, or else of the first to come. */
export function dayAt(plan: { date?: string }, steps: readonly Step[], index: number): string {
  const isRun = (step: Step) => "run" in step;
  return (steps.slice(0, index + 1).findLast(isRun) ?? steps.find(isRun))?.run ?? dateOf(plan);
}

/** The steps as far as a place in them, or all. */
export const stepsUpTo = (steps: Step[], place?: Place): Step[] => steps.slice(0, place ? place.step + 1 : undefined);

export function hasOverlap(scenarios: { steps: Step[] }[] = []): boolean {
  return scenarios.some(({ steps }) => steps.some((step) => "run" in step && step.overlap));
}
