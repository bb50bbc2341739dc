import type { Action } from "@/lib/airflow/actions";
import type { TaskKey } from "@/lib/airflow/events";
import type { DagFile } from "@/lib/airflow/serialized-dag";
import type { Fault, LabSetup } from "@/lib/airflow/setup";
import type { CrashPoint, OverlapPoint } from "@/lib/grading/report";
import type { Run } from "@/lib/grading/scenarios/playbook";
import { type DagSetting, fileNameOf } from "./plan";

// A scenario as actions of the simulator. The runner and "Open in the lab" both take them from here.

export interface DagFiles {
  setup: LabSetup;
  /** The file whose DAG runs: the answer, unless that is a module. */
  main: DagFile;
  others: DagFile[];
}

export function dagFiles(plan: DagSetting, code: string, extra: LabSetup = {}): DagFiles {
  const answer = { name: fileNameOf(plan), source: code };
  const loaded = (plan.load ?? []).map((name) => ({ name, source: plan.files[name] ?? "" }));
  const main = plan.answerIs === "module" ? loaded.pop() : undefined;
  const modules = { ...plan.files, ...(main && { [answer.name]: code }) };
  return { setup: merged(merged({ modules }, plan.setup ?? {}), extra), main: main ?? answer, others: loaded };
}

function merged(base: LabSetup, extra: LabSetup): LabSetup {
  return {
    ...base,
    ...extra,
    pools: { ...base.pools, ...extra.pools },
    variables: { ...base.variables, ...extra.variables },
    connections: { ...base.connections, ...extra.connections },
    config: { ...base.config, ...extra.config },
    durations: { ...base.durations, ...extra.durations },
    modules: { ...base.modules, ...extra.modules },
    arrivals: { ...base.arrivals, ...extra.arrivals },
    buckets: [...(base.buckets ?? []), ...(extra.buckets ?? [])],
    world: [...(base.world ?? []), ...(extra.world ?? [])],
    faults: [...(base.faults ?? []), ...(extra.faults ?? [])],
  };
}

/** The main file comes last, which makes its DAG the default of every action. */
export function loadActions({ main, others }: DagFiles): Action[] {
  return [...others, main].map((file) => ({ type: "load", file }));
}

export function runAction({ run, conf }: Run): Action {
  return { type: "trigger", logicalDate: run, conf, ifExists: "clear" };
}

function targetOf({ dagId, taskId, mapIndex }: TaskKey): Pick<Fault, "dag" | "task" | "mapIndex"> {
  return { dag: dagId, task: taskId, mapIndex: mapIndex < 0 ? undefined : mapIndex };
}

/** Further tries fail at once, or a retry would mend the damage before anyone had looked at it. */
export function crashActions(step: Run, point: CrashPoint, standing: Fault[]): Action[] {
  const { task, statement, commit, scriptCommand } = point;
  if (!task) return [runAction(step)];
  const target = targetOf(task);
  const crash: Fault = scriptCommand
    ? { ...target, try: task.tryNumber, do: "crash-after-command", afterCommand: scriptCommand }
    : statement === null
      ? { ...target, try: task.tryNumber, do: "crash-after-last-commit" }
      : { ...target, try: task.tryNumber, do: "crash", afterStatement: statement, afterCommits: commit };
  const faults: Fault[] = [crash, ...standing, { ...target, do: "fail" }];
  return [{ type: "faults", faults }, runAction(step), { type: "faults", faults: standing }];
}

/** As a retry does, this leaves the tasks before the crashed one alone. */
export function rerunAction(step: Run, { task }: CrashPoint): Action {
  if (!task) return runAction(step);
  const { dag, mapIndex } = targetOf(task);
  return { type: "clear", dagId: dag, taskId: task.taskId, runId: task.runId, mapIndex, downstream: true };
}

/** Airflow allows one run for a logical date, so the second of two is for a second later, which has the same `ds`. */
export function overlappingDates({ run }: Run): [first: string, second: string] {
  return [run, `${run}T00:00:01Z`];
}

/** The first run is held for as long as a whole run takes. Any longer, and a task that polls for it would never stop. */
export function overlapActions(step: Run, point: OverlapPoint, standing: Fault[]): Action[] {
  const { task, statement, commit, seconds } = point;
  const [first, second] = overlappingDates(step);
  const start = (logicalDate: string): Action => ({
    type: "trigger",
    logicalDate,
    conf: step.conf,
    ifExists: "clear",
    wait: false,
  });
  if (!task || !seconds) return [start(first), start(second), { type: "advance" }];
  const held = { ...targetOf(task), logicalDate: first, try: task.tryNumber };
  return [
    {
      type: "faults",
      faults: [{ ...held, do: "pause", afterStatement: statement, beforeCommit: commit }, ...standing],
    },
    start(first),
    { type: "advance", by: seconds.reached, wait: false },
    start(second),
    { type: "advance", by: seconds.whole, wait: false },
    { type: "faults", faults: standing },
    { type: "resume" },
  ];
}
