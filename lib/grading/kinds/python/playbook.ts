import { isBlankPython } from "@/lib/grading/code";
import type { Playbook } from "@/lib/grading/scenarios/playbook";
import { type PythonPlan, pythonScenarios } from "./plan";
import { PythonStage } from "./stage";

export function pythonPlaybook(plan: PythonPlan): Playbook {
  return {
    language: "python",
    date: plan.date,
    scenarios: pythonScenarios(plan),
    checks: plan.checks,
    unchanged: plan.unchanged,
    isEmpty: isBlankPython,
    openStage: (lab, _, code) => new PythonStage(lab, plan, code),
  };
}
