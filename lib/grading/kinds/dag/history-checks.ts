import type { TaskCause } from "@/lib/airflow/causes";
import { explainTask } from "@/lib/airflow/explain";
import type { History, InstanceHistory, RunHistory } from "@/lib/airflow/history";
import { pokesOf } from "@/lib/airflow/instance-measures";
import { instanceName } from "@/lib/airflow/instance-name";
import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import { DAY } from "@/lib/airflow/time";
import type { DagCheck, runFields, SqlCheck, taskFields } from "@/lib/grading/definition/checks";
import { MAX_DRAWN_TASKS } from "@/lib/grading/limits";
import type { Detail, Finding } from "@/lib/grading/report";
import { findingOf, textTable } from "@/lib/grading/table";
import type { Cell } from "@/lib/sql/results";
import { breachOf } from "./measures";
import { type Relation, tasksBefore } from "./order";

type Chosen = "all" | string[];
const includes = (chosen: Chosen, taskId: string) => chosen === "all" || chosen.includes(taskId);

/** To the minute, so that an answer with one more short task does not differ. */
const minute = (at?: number | null): Cell =>
  at == null ? null : new Date(at).toISOString().slice(0, 16).replace("T", " ");

const taskOf = (instance: InstanceHistory, { dag }: RunHistory) =>
  dag.tasks.find(({ taskId }) => taskId === instance.taskId);

const taskColumns: Record<(typeof taskFields)[number], (instance: InstanceHistory, run: RunHistory) => Cell> = {
  state: ({ state }) => state,
  // An `EmptyOperator` succeeds without a try.
  ran: ({ state, tries }) => (tries.length > 0 || state === "success" ? "yes" : "no"),
  succeeded: ({ state }) => (state === "success" ? "yes" : "no"),
  tries: ({ tryNumber }) => String(tryNumber),
  pokes: (instance) => String(pokesOf(instance)),
  started: ({ tries }) => minute(tries[0]?.startedAt),
  ended: ({ tries }) => minute(tries.at(-1)?.endedAt),
  pool: (instance, run) => taskOf(instance, run)?.pool ?? null,
  rule: (instance, run) => taskOf(instance, run)?.triggerRule ?? null,
};

const runColumns: Record<(typeof runFields)[number], (run: RunHistory) => Cell> = {
  state: ({ state }) => state,
  type: ({ info }) => info.runType,
  interval: ({ info: { dataInterval } }) =>
    dataInterval && `${minute(dataInterval.start)} – ${minute(dataInterval.end)}`,
  started: ({ startedAt }) => minute(startedAt),
  ended: ({ endedAt }) => minute(endedAt),
};

/** A run that was triggered for "now" goes by its number: that instant depends on how long the answer took before. */
function runName({ info: { logicalDate, runType }, createdAt }: RunHistory, index: number): string {
  if (logicalDate !== null && logicalDate % DAY === 0) return new Date(logicalDate).toISOString().slice(0, 10);
  const isForNow = runType === "manual" && logicalDate !== null && Math.abs(logicalDate - createdAt) < 60_000;
  return (isForNow ? null : minute(logicalDate)) ?? `#${index + 1}`;
}

/** JSON with sorted keys, as Airflow does not keep their order. */
export function plainJson(json: string): string {
  const sorted = (_: string, value: unknown) =>
    value && typeof value === "object" && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  try {
    return JSON.stringify(JSON.parse(json), sorted);
  } catch {
    return json;
  }
}

/** Every check of the simulation is a table too, so that the judge compares them all alike. */
export function checkHistory(check: Exclude<DagCheck, SqlCheck>, history: History, dagId: string): Finding {
  const runs = history.runsOf(dagId);
  const dag = history.dags.get(dagId)?.dag;
  const found = (columns: string[], rows: Cell[][], more?: Partial<Detail>): Finding => {
    const table = textTable(columns, rows);
    return { ...findingOf(table), detail: { table, ...more } };
  };
  /** Each task has a row of its own as well, so that one with no edges cannot go missing unseen. */
  const related = (chosen: Chosen, relation: Relation): Finding => {
    const rows = [...tasksBefore(dag, relation)]
      .filter(([taskId]) => includes(chosen, taskId))
      .flatMap(([taskId, before]) => [
        [taskId, null],
        ...before.filter((from) => includes(chosen, from)).map((from) => [from, taskId]),
      ]);
    const rules = dag?.tasks.map(({ taskId, triggerRule }) => [taskId, triggerRule]) ?? [];
    return found(["upstream", "downstream"], rows, { graph: graphOf(dag), rules: Object.fromEntries(rules) });
  };
  const instancesOf = (chosen: Chosen) =>
    runs.flatMap((run, index) =>
      run.instances
        .filter(({ taskId }) => includes(chosen, taskId))
        .map((instance) => ({ run, name: runName(run, index), instance })),
    );

  if ("tasks" in check) {
    const fields = check.fields ?? ["state"];
    const endOf = ({ transitions }: InstanceHistory) => transitions.at(-1)?.at ?? Number.MAX_SAFE_INTEGER;
    const all = instancesOf(check.tasks).sort((a, b) => endOf(a.instance) - endOf(b.instance));
    const rows = all.map(({ run, name, instance }) => [
      name,
      instanceName(instance),
      ...fields.map((field) => taskColumns[field](instance, run)),
    ]);
    const reasons = all.map(({ run, instance }) => explainTask(whyState(run, instance)));
    return found(["run", "task", ...fields], rows, { reasons, graph: graphOf(dag) });
  }
  if ("runs" in check) {
    const rows = runs.map((run, index) => [runName(run, index), ...check.runs.map((field) => runColumns[field](run))]);
    return found(["run", ...check.runs], rows);
  }
  if ("edges" in check) return related(check.edges, "edges");
  if ("order" in check) return related(check.order, "order");
  if ("waits" in check) return related(check.waits, "waits");
  if ("xcoms" in check) {
    const isWanted = (key: string) =>
      check.key === undefined ? !/^(_link_|skipmixin_key$|trigger_run_id$)/.test(key) : key === check.key;
    const rows = instancesOf(check.xcoms).flatMap(({ name, instance }) =>
      [...instance.xcoms.values()]
        .filter(({ key }) => isWanted(key))
        .map(({ key, json }) => [name, instanceName(instance), key, plainJson(json)]),
    );
    return found(["run", "task", "key", "value"], rows);
  }
  if ("log" in check) {
    const linesOf = (run: RunHistory) => logOf(run, check.task).filter((line) => line.includes(check.log)).length;
    return found(
      ["run", "lines"],
      runs.map((run, index) => [runName(run, index), String(linesOf(run))]),
    );
  }
  const instances = instancesOf(check.of ?? "all").map(({ instance }) => instance);
  const breach = breachOf(check, { history, runs, instances });
  // Within the limit the value does not count, and stays out of expected.json.
  if (breach === undefined) return { digest: WITHIN_LIMIT, count: 0, detail: { table: textTable(["value"], []) } };
  return found(["value"], [[String(breach)]]);
}

export const WITHIN_LIMIT = "within";

/** That a task's code returned explains nothing. If it should not have succeeded, the question is why it was run. */
function whyState(run: RunHistory, instance: InstanceHistory): TaskCause {
  const cause = run.causeOf(instance);
  const started = instance.transitions.findLast((transition) => transition.cause.kind === "trigger-rule");
  return instance.state === "success" && cause.kind !== "marked" && started ? started.cause : cause;
}

function logOf(run: RunHistory, taskId?: string): string[] {
  const ofTasks = run.instances
    .filter((instance) => taskId === undefined || instance.taskId === taskId)
    .flatMap(({ tries }) => tries.flatMap(({ activities }) => activities))
    .flatMap((activity) => (activity.kind === "log" ? [activity.text] : []));
  return taskId === undefined ? [...ofTasks, ...run.log.map(({ text }) => text)] : ofTasks;
}

function graphOf(dag: SerializedDag | undefined): Detail["graph"] {
  if (!dag || dag.tasks.length > MAX_DRAWN_TASKS) return undefined;
  const edges = dag.tasks.flatMap(({ taskId, downstream }) => downstream.map((to): [string, string] => [taskId, to]));
  return { tasks: dag.tasks.map(({ taskId }) => taskId), edges };
}
