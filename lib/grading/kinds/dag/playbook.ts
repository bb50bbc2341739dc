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
    isEmpty: (code) => code.split("\n").every((line) => /^\s*(#|$)/.test(line)),
    openStage: (lab, { setup }, code) => new DagStage(lab, plan, code, setup),
  };
}
