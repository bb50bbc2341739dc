import { taskOfInstance } from "@/lib/airflow/instance-name";
import type { Cell } from "@/lib/sql/results";
import type { Text } from "../definition/text";
import { MAX_DRAWN_TASKS } from "../limits";
import type { Detail, Table } from "../report";
import { unmatchedRows } from "../table";
import { say, sayParts } from "./say";
import { sentence, type Told } from "./told";

const MAX_SENTENCES = 3;
const MAX_NAME_LENGTH = 250;

/** The first run in which a task's state differs. Null if only other fields do, or which runs there are. */
export function tellStates(wanted: Table, { table, graph, reasons }: Detail): Told | null {
  const column = wanted.columns.findIndex(({ name }) => name === "state");
  const firstWrong =
    table.rows[unmatchedRows(table, wanted)[0] ?? -1] ?? wanted.rows[unmatchedRows(wanted, table)[0] ?? -1];
  const inRun = ([run]: Cell[]) => run === firstWrong?.[0];
  const statesOf = ({ rows }: Table) => new Map(rows.filter(inRun).map((row) => [row[1] ?? "", row[column] ?? ""]));
  const [expected, actual] = [statesOf(wanted), statesOf(table)];
  // The learner's rows come in the order in which the tasks ended, so a cause is told before its effects.
  const tasks = [...new Set([...actual.keys(), ...expected.keys()])];
  const wrong = tasks.filter((task) => expected.get(task) !== actual.get(task));
  if (column < 0 || wrong.length === 0 || expected.size === 0) return null;

  const severalRuns = wanted.rows.some((row) => !inRun(row));
  const outcome = wrong.slice(0, MAX_SENTENCES).map((task, index) => {
    const reason = index === 0 ? reasons?.[table.rows.findIndex((row) => inRun(row) && row[1] === task)] : undefined;
    const run = severalRuns && index === 0 ? `${firstWrong?.[0]}:` : "";
    return sayParts(run, tellState(task, actual.get(task), expected.get(task)), reason ?? "");
  });

  const drawn = instanceGraph(graph, tasks);
  const states = { expected: Object.fromEntries(expected), actual: Object.fromEntries(actual) };
  return { outcome, evidence: drawn ? [{ kind: "graph", ...drawn, ...states }] : [] };
}

function tellState(task: string, found?: string, expected?: string): Text {
  if (found === undefined) return say("dag.noTask", { task });
  return expected === undefined
    ? say("dag.instanceExtra", { task, found })
    : say("dag.taskState", { task, found, expected });
}

/** A node for each instance. Null if it is too large to draw. Edges multiply, so each is taken once, between nodes. */
function instanceGraph(graph: Detail["graph"], instances: string[]): Detail["graph"] | null {
  const ofTask = new Map<string, string[]>();
  for (const name of instances) ofTask.set(taskOfInstance(name), [...(ofTask.get(taskOfInstance(name)) ?? []), name]);
  const nodesOf = new Map(graph?.tasks.map((taskId) => [taskId, ofTask.get(taskId) ?? [taskId]]));
  const tasks = [...new Set([...[...nodesOf.values()].flat(), ...instances])];
  if (tasks.length > MAX_DRAWN_TASKS || tasks.some(({ length }) => length > MAX_NAME_LENGTH)) return null;
  const distinct = new Map(graph?.edges.map((edge) => [JSON.stringify(edge), edge]));
  const edges = [...distinct.values()].flatMap(([from, to]) =>
    (nodesOf.get(from) ?? []).flatMap((start) => (nodesOf.get(to) ?? []).map((end): [string, string] => [start, end])),
  );
  return { tasks, edges };
}

/** The first task that ran or succeeded and should not have, or the reverse. Null if only other things differ. */
export function tellRan(wanted: Table, { table, reasons }: Detail): Told | null {
  const severalRuns = new Set(wanted.rows.map(([run]) => run)).size > 1;
  for (const at of unmatchedRows(table, wanted)) {
    const [run, task, ...found] = table.rows[at] ?? [];
    const expected = wanted.rows.find((row) => row[0] === run && row[1] === task)?.slice(2);
    const column = found.findIndex((cell, index) => expected && cell !== expected[index]);
    const field = column < 0 ? undefined : wanted.columns[column + 2]?.name;
    if (field !== "ran" && field !== "succeeded") continue;
    const what = say(`dag.${field}`, { task: task ?? "", did: found[column] === "yes" });
    return sentence(sayParts(severalRuns ? `${run}:` : "", what, reasons?.[at] ?? ""));
  }
  return null;
}

/** The first run that ended otherwise. Null if the runs themselves differ, or only their other fields. */
export function tellRunState(wanted: Table, { table }: Detail): Told | null {
  const column = wanted.columns.findIndex(({ name }) => name === "state");
  const expected = new Map(wanted.rows.map((row) => [row[0], row[column]]));
  if (column < 0 || table.count !== wanted.count || table.rows.some(([run]) => !expected.has(run))) return null;
  const wrong = table.rows.find((row) => row[column] !== expected.get(row[0]));
  if (!wrong) return null;
  const what = say("dag.runState", { found: wrong[column] ?? "", expected: expected.get(wrong[0]) ?? "" });
  return sentence(sayParts(wanted.count > 1 ? `${wrong[0]}:` : "", what));
}

/** Each row is an edge, or with no second cell a task. */
export function tellEdges(wanted: Table, { table, graph, rules }: Detail): Told {
  const missing = unmatchedRows(wanted, table).map((at) => wanted.rows[at] ?? []);
  const extra = unmatchedRows(table, wanted).map((at) => table.rows[at] ?? []);
  const absent = missing.filter(([, to]) => to === null);
  const outcome =
    absent.length > 0
      ? absent.map(([task]) => tellState(task ?? ""))
      : [
          ...missing.map(([from, to]) => {
            // The edge is there, so it is the rule that lets the task start sooner.
            const rule = graph?.edges.some((edge) => edge[0] === from && edge[1] === to)
              ? rules?.[to ?? ""]
              : undefined;
            return say(rule ? "dag.edgeIgnored" : "dag.edgeMissing", {
              from: from ?? "",
              to: to ?? "",
              rule: rule ?? "",
            });
          }),
          ...extra.map(([from, to]) =>
            to ? say("dag.edgeExtra", { from: from ?? "", to }) : say("dag.taskExtra", { task: from ?? "" }),
          ),
        ];
  return {
    outcome: outcome.slice(0, MAX_SENTENCES),
    evidence: graph ? [{ kind: "graph", ...graph, expected: {}, actual: {} }] : [],
  };
}
