import type { Invocation } from "@/lib/airflow/scripts/invocation";
import { scriptSetup, scriptWorld } from "@/lib/airflow/scripts/setup";
import type { LabSetup } from "@/lib/airflow/setup";
import { outlastsRun } from "@/lib/grading/definition/lasting";
import type { DataStep } from "@/lib/grading/definition/steps";
import { type CodePlan, dateOf } from "@/lib/grading/plan";
import type { ActionStep, Run, Scenario, Step } from "@/lib/grading/scenarios/playbook";
import { fillTemplate } from "@/lib/grading/template";
import type { ChangeStep, PythonDefinition } from "./schema";

export type PythonPlan = CodePlan<PythonDefinition>;

type WrittenStep = PythonPlan["scenarios"][number]["steps"][number];

export const fileNameOf = ({ fileName }: PythonPlan): string => fileName ?? "main.py";

export function setupOf({ files, setup }: PythonPlan): LabSetup {
  return scriptSetup({ ...setup, modules: files });
}

/** How the answer is started for a day. A step's own `call` or `args` takes the place of the exercise's. */
export function invocationOf(plan: PythonPlan, day: string, step: { call?: string; args?: string[] } = {}): Invocation {
  const { call, args = [] } = step.call === undefined && step.args === undefined ? plan : step;
  return {
    fileName: fileNameOf(plan),
    call: call && fillTemplate(call, day),
    args: args.map((arg) => fillTemplate(arg, day)),
  };
}

const runsAnswer = (step: WrittenStep) => "run" in step || "call" in step;

function changeOf(step: ChangeStep): DataStep | ActionStep {
  if ("sql" in step) return step;
  const { say, ...entry } = step;
  return { do: { type: "world", add: scriptWorld([entry]) }, say };
}

export function pythonScenarios(plan: PythonPlan): Scenario[] {
  return plan.scenarios.map(({ checks = Object.keys(plan.checks), steps: written, ...scenario }) => {
    const those = (test: (check: object) => boolean) => checks.filter((name) => test(plan.checks[name] ?? {}));
    let day = written.find((step) => "run" in step)?.run ?? dateOf(plan);
    const all: WrittenStep[] = written.some(runsAnswer) ? written : [...written, { run: day }];
    const steps = all.flatMap((step): Step[] => {
      if (!runsAnswer(step)) return [changeOf(step)];
      if ("run" in step) day = step.run;
      const run: Run = {
        ...step,
        run: day,
        meanwhile: step.meanwhile && changeOf(step.meanwhile),
        script: invocationOf(plan, day, step),
      };
      const hasValue = run.script?.call !== undefined && !run.raises && run.outcome !== "fails";
      return [run, { check: those((check) => hasValue || !("returns" in check)) }];
    });
    return { ...scenario, steps, checks: those(outlastsRun) };
  });
}
