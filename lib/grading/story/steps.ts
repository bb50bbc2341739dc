import type { Action } from "@/lib/airflow/actions";
import { instanceName } from "@/lib/airflow/instance-name";
import type { LabSetup } from "@/lib/airflow/setup";
import { parseInstant } from "@/lib/airflow/time";
import type { Text } from "../definition/text";
import { type Plan, runsForDay, type Scenario, type Step } from "../plan";
import type { Place } from "../report";
import { say } from "./say";

/** A scenario up to some place in it, a sentence for each step. */
export function tellSteps(plan: Plan, scenario: Scenario, { step: last, moment, crash }: Place): Text[] {
  const steps = scenario.steps.slice(0, last + 1);
  const story = [
    ...(scenario.say ? [scenario.say] : tellTrouble(scenario.setup ?? {})),
    ...steps.flatMap((step, index) => tellStep(plan, step, steps.slice(0, index))),
  ];
  if (moment === "refused") story.push(say((words) => words.refused));

  const step = steps[last];
  if (!crash || !step || !("run" in step)) return story;
  const task = crash.task && instanceName(crash.task);
  if (task || crash.statement !== null)
    story.push(say((words) => (task ? words.taskDied(task, crash) : words.dropped(crash))));
  const { statement, commit, committed } = crash;
  if (statement && commit === undefined && committed !== undefined)
    story.push(say((words) => words.committed(statement, committed)));
  if (moment === "rerun") {
    if (step.meanwhile) story.push(...tellStep(plan, step.meanwhile, []));
    story.push(say((words) => (task ? words.taskRerun(task) : words.runAgain(parseInstant(step.run)))));
  }
  return story;
}

function tellStep(plan: Plan, step: Step, earlier: Step[]): Text[] {
  if ("check" in step) return [];
  if (step.say) return [step.say];
  if ("sql" in step) return [say((words) => words.dataChanges)];
  if ("do" in step) return tellAction(step.do);
  if (!runsForDay(plan)) return [say((words) => words.query)];
  const isAgain = earlier.some((other) => "run" in other && other.run === step.run);
  return [say((words) => (isAgain ? words.runAgain : words.run)(parseInstant(step.run)))];
}

function tellAction(action: Action): Text[] {
  switch (action.type) {
    case "trigger":
      return [say((words) => (action.logicalDate ? words.run(parseInstant(action.logicalDate)) : words.trigger))];
    case "clear":
      return [say((words) => words.clear(action.taskId))];
    case "mark":
      return [say((words) => words.mark(action.taskId, action.state))];
    case "backfill":
      return [say((words) => words.backfill(parseInstant(action.from), parseInstant(action.to)))];
    case "schedule":
      return [say((words) => words.schedule(action.on))];
    case "advance":
      return [say((words) => (action.to ? words.advanceTo(parseInstant(action.to)) : words.advance))];
    case "pool":
      return [say((words) => words.pool(action.name, action.slots))];
    case "variable":
      return [say((words) => words.variable(action.key))];
    case "faults":
    case "world":
      return tellTrouble(action);
    case "load":
      return [];
  }
}

function tellTrouble({ faults = [], arrivals = {} }: Pick<LabSetup, "faults" | "arrivals">): Text[] {
  return [
    ...faults.map(({ task, mapIndex = -1, do: how, try: tryNumber }) => {
      const name = instanceName({ taskId: task, mapIndex });
      return say((words) => words.taskFault(name, how, typeof tryNumber === "number" ? tryNumber : null));
    }),
    ...Object.entries(arrivals)
      .filter(([, when]) => when !== "on-time")
      .map(([id, when]) => say((words) => (when === "never" ? words.never(id) : words.late(id)))),
  ];
}
