import type { DagLabProps } from "@/components/dag/dag-lab-props";
import { type DagPlan, dateOf, gradingData, type Scenario } from "@/lib/grading/plan";
import { dagReplay } from "@/lib/grading/replay";
import type { Place } from "@/lib/grading/report";

/** A DAG lab that plays a scenario, on the grader's data. With no scenario it only holds the code, on the learner's. */
export function dagLabProps(plan: DagPlan, scenario: Scenario | null, code: string, place?: Place): DagLabProps {
  const { main, setup, steps } = dagReplay(plan, scenario, code, place);
  const prepare = scenario ? gradingData(plan) : plan.prepare;
  return { code: main.source, fileName: main.name, dataset: plan.dataset, prepare, setup, date: dateOf(plan), steps };
}
