import { HostRefusal } from "@/lib/python/host";
import type { TaskKey } from "../events";
import type { Host, HostArgument } from "../host";
import type { Cluster } from "../scheduler/cluster";
import type { DagRun } from "../scheduler/dag-run";
import type { TaskInstance } from "../scheduler/task-instance";
import type { ReportActivity } from "./create-host";

const MAX_PULL_SHOWN = 2000;

const byteLength = (text: string) => new TextEncoder().encode(text).length;

export function xcomCalls(cluster: Cluster, report: ReportActivity): Pick<Host, `xcom${string}` & keyof Host> {
  const find = ({ dagId, runId, taskId, mapIndex }: TaskKey) =>
    cluster.dags.get(dagId)?.runs.get(runId)?.columns.get(taskId)?.instances.get(mapIndex);
  const holders = ({ dagId, runId, taskId, key }: HostArgument<"xcomCount">) =>
    cluster.dags.get(dagId)?.runs.get(runId)?.columns.get(taskId)?.holders(key) ?? [];
  const reportPull = (query: { taskId: string; key: string }, mapIndex: number, json: string | null) => {
    const shown = json !== null && json.length > MAX_PULL_SHOWN ? `${json.slice(0, MAX_PULL_SHOWN)}…` : json;
    report({
      kind: "xcom-pull",
      taskId: query.taskId,
      mapIndex,
      key: query.key,
      json: shown,
      bytes: byteLength(json ?? ""),
    });
  };

  return {
    xcomCount: (query) => holders(query).length,
    xcomAt(query) {
      const owner = holders(query)[query.position];
      const json = owner?.xcoms.get(query.key);
      if (!owner || json === undefined)
        throw new HostRefusal(`The XComs of ${query.taskId} were cleared as this task read them.`);
      reportPull(query, owner.mapIndex, json);
      return json;
    },
    xcomPush({ key, json, mappedLength, ...place }) {
      const owner = find(place);
      if (!owner) return;
      owner.xcoms.set(key, json);
      if (mappedLength !== null && owner.mapIndex < 0) owner.column.mappedLength = mappedLength;
      cluster.report(owner, { kind: "xcom-push", key, json, bytes: byteLength(json) });
    },
    xcomPeek: ({ key, ...place }) => find(place)?.xcoms.get(key) ?? null,
    xcomDelete({ key, ...place }) {
      if (find(place)?.xcoms.delete(key)) cluster.emit({ type: "xcoms-cleared", ...place, key });
    },
    xcomPull(query) {
      const found = pull(cluster, query);
      // A pull of every index of a mapped task is logged as the one list that the task sees.
      const json = found.length > 1 ? `[${found.map((value) => value.json).join(", ")}]` : (found[0]?.json ?? null);
      reportPull(query, query.mapIndex ?? -1, json);
      return found;
    },
  };
}

function pull(cluster: Cluster, query: HostArgument<"xcomPull">) {
  const { dagId, runId, taskId, mapIndex, key, includePriorDates } = query;
  const runs = includePriorDates
    ? runsUpTo(cluster, dagId, runId)
    : [cluster.dags.get(dagId)?.runs.get(runId) ?? []].flat();
  const heldBy = (instance: TaskInstance | undefined) => {
    const json = instance?.xcoms.get(key);
    return instance && json !== undefined ? [{ mapIndex: instance.mapIndex, json }] : [];
  };
  const instancesOf = (run: DagRun) => run.columns.get(taskId)?.instances;
  if (mapIndex === null) {
    // Airflow orders these by map index alone. Its database then gives them by run id.
    return runs
      .sort((a, b) => (a.info.runId < b.info.runId ? -1 : 1))
      .flatMap((run) => [...(instancesOf(run)?.values() ?? [])].flatMap(heldBy))
      .sort((a, b) => a.mapIndex - b.mapIndex);
  }
  // Latest first, and a run with no logical date before all others.
  const rank = ({ info }: DagRun) => info.logicalDate ?? Number.MAX_SAFE_INTEGER;
  return runs
    .reverse()
    .sort((a, b) => rank(b) - rank(a))
    .flatMap((run) => heldBy(instancesOf(run)?.get(mapIndex)))
    .slice(0, 1);
}

/** As in Airflow, each DAG that has a run of this id gives a date, and a run counts once for each that it is not after. */
function runsUpTo({ dags }: Cluster, dagId: string, runId: string): DagRun[] {
  const dateOf = ({ info }: DagRun) => info.logicalDate ?? info.runAfter;
  const namesakes = [...dags.values()].flatMap(({ runs }) => runs.get(runId) ?? []);
  const candidates = [...(dags.get(dagId)?.runs.values() ?? [])];
  return namesakes.flatMap((namesake) => candidates.filter((run) => dateOf(run) <= dateOf(namesake)));
}
