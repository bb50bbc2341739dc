import type { Fault, LabSetup } from "@/lib/airflow/setup";
import type { Place } from "@/lib/grading/report";
import { dayAt, type Scenario, stepsUpTo } from "@/lib/grading/scenarios/playbook";
import { fillTemplate } from "@/lib/grading/template";
import type { DagLabStep } from "@/lib/lab/dag-lab-options";
import { crashActions, overlapActions, rerunAction, runAction } from "./moves";
import type { DagSetting } from "./plan";

/** The steps that follow the import of the exercise's files. `setup` holds the faults that stand at the start. */
export function dagSteps(plan: DagSetting, scenario: Scenario, setup: LabSetup, place?: Place): DagLabStep[] {
  const steps: DagLabStep[] = [];
  let faults: Fault[] = setup.faults ?? [];
  const all = scenario.steps;
  for (const [index, step] of stepsUpTo(all, place).entries()) {
    const data = (sql: string) => steps.push({ sql: fillTemplate(sql, dayAt(plan, all, index)) });
    if ("sql" in step) data(step.sql);
    if ("do" in step) steps.push({ action: step.do });
    if ("do" in step && step.do.type === "faults") faults = step.do.faults;
    if (!("run" in step)) continue;
    if (index === place?.step && place.overlap) {
      steps.push(...overlapActions(step, place.overlap, faults).map((action) => ({ action })));
      continue;
    }
    const crash = index === place?.step ? place.crash : undefined;
    steps.push(...(crash ? crashActions(step, crash, faults) : [runAction(step)]).map((action) => ({ action })));
    if (!crash || place?.moment !== "rerun") continue;
    if (step.meanwhile && "sql" in step.meanwhile) data(step.meanwhile.sql);
    steps.push({ action: rerunAction(step, crash) });
  }
  return steps;
}
