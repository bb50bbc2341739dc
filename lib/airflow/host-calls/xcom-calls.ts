import type { TaskKey } from "../events";
import type { Host, HostArgument } from "../host";
import type { Cluster } from "../scheduler/cluster";
import type { Report } from "./create-host";

const MAX_PULL_SHOWN = 2000;

const byteLength = (text: string) => new TextEncoder().encode(text).length;

export function xcomCalls(cluster: Cluster, report: Report): Pick<Host, "xcomPush" | "xcomPull" | "xcomDelete"> {
  const find = ({ dagId, runId, taskId, mapIndex }: TaskKey) =>
    cluster.dags.get(dagId)?.runs.get(runId)?.columns.get(taskId)?.instances.get(mapIndex);

  return {
    xcomPush({ key, json, mappedLength, ...place }) {
      const owner = find(place);
      if (!owner) return;
      owner.xcoms.set(key, json);
      if (mappedLength !== null && owner.mapIndex < 0) owner.column.mappedLength = mappedLength;
      cluster.report(owner, { kind: "xcom-push", key, json, bytes: byteLength(json) });
    },
    xcomDelete({ key, ...place }) {
      if (find(place)?.xcoms.delete(key)) cluster.emit({ type: "xcoms-cleared", ...place, key });
    },
    xcomPull(query) {
      const { taskId, key } = query;
      const found = pull(cluster, query);
      // A pull of every index of a mapped task is logged as the one list that the task sees.
      const json = found.length > 1 ? `[${found.map((value) => value.json).join(", ")}]` : (found[0]?.json ?? null);
      const shown = json !== null && json.length > MAX_PULL_SHOWN ? `${json.slice(0, MAX_PULL_SHOWN)}…` : json;
      report({
        kind: "xcom-pull",
        taskId,
        mapIndex: query.mapIndex ?? -1,
        key,
        json: shown,
        bytes: byteLength(json ?? ""),
      });
      return found;
    },
  };
}

function pull(cluster: Cluster, { dagId, runId, taskId, mapIndex, key, includePriorDates }: HostArgument<"xcomPull">) {
  const run = cluster.dags.get(dagId)?.runs.get(runId);
  if (!run) return [];
  const runs = includePriorDates ? [run, ...run.dag.runsBefore(run.info.logicalDate ?? run.info.runAfter)] : [run];
  return runs.flatMap(({ columns }) => {
    const instances = columns.get(taskId)?.instances;
    const chosen = mapIndex === null ? [...(instances?.values() ?? [])] : [instances?.get(mapIndex)];
    return chosen.flatMap((instance) => {
      const json = instance?.xcoms.get(key);
      return instance && json !== undefined ? { mapIndex: instance.mapIndex, json } : [];
    });
  });
}
