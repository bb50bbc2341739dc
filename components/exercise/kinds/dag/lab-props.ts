import type { DagLabProps, LabScenario } from "@/components/dag/dag-lab-props";
import { dagFiles } from "@/lib/grading/kinds/dag/moves";
import { type DagSetting, fileNameOf } from "@/lib/grading/kinds/dag/plan";
import { dagSteps } from "@/lib/grading/kinds/dag/replay";
import { dateOf, gradingData } from "@/lib/grading/plan";
import type { Place } from "@/lib/grading/report";
import type { Scenario } from "@/lib/grading/scenarios/playbook";

/** A DAG lab with the answer in its editor and the exercise's other files around it, on the learner's data. */
export function dagLabProps(plan: DagSetting, code: string): DagLabProps {
  const { main, others, setup } = dagFiles(plan, code);
  const fileName = fileNameOf(plan);
  const usedBy = main.name === fileName ? undefined : main;
  const { dataset, prepare } = plan;
  return { code, fileName, usedBy, others, dataset, prepare, setup, date: dateOf(plan), steps: [] };
}

/** A scenario on the grader's data, up to `place`. Spread over a lab's props, it is what the lab opens on. */
export function labScenario(plan: DagSetting, scenario: Scenario, code: string, place?: Place): LabScenario {
  const { setup } = dagFiles(plan, code, scenario.setup);
  return { prepare: gradingData(plan), setup, steps: dagSteps(plan, scenario, setup, place) };
}
