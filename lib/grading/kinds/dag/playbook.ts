import { isBlankPython } from "@/lib/grading/code";
import type { Playbook } from "@/lib/grading/scenarios/playbook";
import { type DagPlan, dagScenarios } from "./plan";
import { DagStage } from "./stage";

export function dagPlaybook(plan: DagPlan): Playbook {
  return {
    language: "python",
    date: plan.date,
    scenarios: dagScenarios(plan),
    checks: plan.checks,
    unchanged: plan.unchanged,
    isEmpty: isBlankPython,
    openStage: (lab, { setup }, code) => new DagStage(lab, plan, code, setup),
  };
}
