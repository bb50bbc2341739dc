import type { Action } from "@/lib/airflow/actions";
import { instanceName } from "@/lib/airflow/instance-name";
import type { LabSetup } from "@/lib/airflow/setup";
import type { Text } from "../definition/text";
import type { CrashPoint, Place } from "../report";
import type { Playbook, Scenario, Step } from "../scenarios/playbook";
import { tellOverlap } from "./overlap";
import { maybeTask, say, sayInstant } from "./say";
import { tellInput, tellInvocation, tellKill } from "./script";

/** A scenario up to some place in it, a sentence for each step. */
export function tellSteps(playbook: Playbook, scenario: Scenario, place: Place): Text[] {
  const { step: last, moment, crash, overlap } = place;
  const steps = scenario.steps.slice(0, last + 1);
  const story = [
    ...(scenario.say ? [scenario.say] : tellTrouble(scenario.setup ?? {})),
    ...steps.flatMap((step, index) => tellStep(playbook, step, steps.slice(0, index))),
  ];
  if (moment === "refused") story.push(say("step.refused"));
  if (overlap) story.push(...tellOverlap(overlap));

  const step = steps[last];
  if (!crash || !step || !("run" in step)) return story;
  const task = crash.task && instanceName(crash.task);
  story.push(...(step.script ? tellKill(crash) : tellCrash(crash, task)));
  if (moment === "rerun") {
    if (step.meanwhile) story.push(...tellStep(playbook, step.meanwhile, []));
    if (step.script) story.push(tellInvocation(step.script, true));
    else story.push(task ? say("step.taskRerun", { task }) : say("step.runAgain", { day: sayInstant(step.run) }));
  }
  return story;
}

function tellCrash({ statement, commit, scriptCommand, command, committed }: CrashPoint, task = ""): Text[] {
  if (scriptCommand) return [say("step.diedInScript", { task, number: scriptCommand, command })];
  if (statement === null) return task ? [say("step.diedAtEnd", { task })] : [];
  const how = task ? "died" : "dropped";
  if (commit !== undefined) return [say(`step.${how}Inside`, { task, statement, command, commit })];
  const crash = say(`step.${how}After`, { task, statement, command });
  if (statement === 0 || committed === undefined) return [crash];
  return [crash, committed === statement ? say("step.committed") : say("step.notCommitted", { last: committed })];
}

function tellStep(playbook: Playbook, step: Step, earlier: Step[]): Text[] {
  if ("check" in step) return [];
  if (step.say) return [step.say];
  if ("sql" in step) return [say("step.dataChanges")];
  if ("do" in step) return tellAction(step.do);
  if (step.script) {
    const isSame = (other: Step) => "run" in other && JSON.stringify(other.script) === JSON.stringify(step.script);
    return [tellInvocation(step.script, earlier.some(isSame))];
  }
  if (playbook.result?.isDated === false) return [say("step.query")];
  const isAgain = earlier.some((other) => "run" in other && other.run === step.run);
  return [say(isAgain ? "step.runAgain" : "step.run", { day: sayInstant(step.run) })];
}

function tellAction(action: Action): Text[] {
  switch (action.type) {
    case "trigger":
      return [action.logicalDate ? say("step.run", { day: sayInstant(action.logicalDate) }) : say("step.trigger")];
    case "clear":
      return [say("step.clear", maybeTask(action.taskId))];
    case "mark":
      return [say("step.mark", { ...maybeTask(action.taskId), state: action.state })];
    case "backfill":
      return [say("step.backfill", { from: sayInstant(action.from), to: sayInstant(action.to) })];
    case "schedule":
      return [say("step.schedule", { on: action.on })];
    case "advance":
      return [action.to ? say("step.advanceTo", { at: sayInstant(action.to) }) : say("step.advance")];
    case "resume":
      return [say("step.resume")];
    case "pool":
      return [say("step.pool", { name: action.name, slots: action.slots })];
    case "variable":
      return [say("step.variable", { name: action.key })];
    case "faults":
      return tellTrouble(action);
    case "world": {
      const present = (action.add ?? []).filter(({ at, after }) => at === undefined && after === undefined);
      return [...present.flatMap(tellInput), ...tellTrouble(action)];
    }
    case "load":
      return [];
  }
}

function tellTrouble({ faults = [], arrivals = {} }: Pick<LabSetup, "faults" | "arrivals">): Text[] {
  return [
    ...faults.map(({ task, mapIndex = -1, do: how, try: tryNumber }) => {
      const name = instanceName({ taskId: task, mapIndex });
      return say("step.taskFault", { task: name, how, tryNumber: typeof tryNumber === "number" ? tryNumber : 0 });
    }),
    ...Object.entries(arrivals)
      .filter(([, when]) => when !== "on-time")
      .map(([id, when]) => say(when === "never" ? "step.never" : "step.late", { id })),
  ];
}
