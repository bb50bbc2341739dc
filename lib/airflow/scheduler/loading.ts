import { refusalError } from "@/lib/python/python-error";
import { errorText } from "@/lib/text/error-text";
import type { Executor } from "../executor";
import { createHost } from "../host-calls/create-host";
import { fileCalls } from "../host-calls/world-calls";
import { mainDag } from "../main-dag";
import type { DagFile, ParseResult } from "../serialized-dag";
import { DEFAULT_START, type LabSetup } from "../setup";
import { parseInstant } from "../time";
import { scheduleOf } from "../timetables/timetable";
import { ActiveAssets } from "./active-assets";
import type { Cluster } from "./cluster";
import { CustomSchedule } from "./custom-schedule";
import { connectionOf, environmentOf, variablesOf } from "./environment";
import { Graph } from "./graph";
import { type DagVersion, LoadedDag } from "./loaded-dag";
import { setSchedule } from "./run-creation";
import { adoptLatestVersion } from "./run-tasks";
import { filesAtStart } from "./world";

/** Imports a file. Its DAGs keep their runs and their schedule switch, and runs in progress take the new code. */
export function loadFile(cluster: Cluster, file: DagFile): void {
  const { host, close } = createHost(cluster, {});
  const parsed = cluster.executor.parse(file, cluster.environment, host);
  close();
  const { result, versions } = prepare(file, parsed, cluster.now);

  const defined = new Set(result.dags.map(({ dagId }) => dagId));
  for (const [dagId, dag] of cluster.dags) {
    if (dag.version.file.name !== file.name || defined.has(dagId)) continue;
    dag.stale = true;
    if (dag.scheduleOn) setSchedule(cluster, dag, false);
  }
  cluster.emit({ type: "file", file, result });
  cluster.mainDagId = mainDag(file.name, result.dags)?.dagId ?? null;
  for (const version of versions) {
    const { dagId, timetable } = version.graph.dag;
    if (timetable.kind === "custom") version.schedule = new CustomSchedule(cluster, file, dagId);
    const dag = cluster.dags.get(dagId) ?? new LoadedDag(version);
    cluster.dags.set(dagId, dag);
    dag.version = version;
    dag.stale = false;
    cluster.dirtyDags.add(dag);
  }
  const current = [...cluster.dags.values()].filter(({ stale }) => !stale);
  cluster.activeAssets = new ActiveAssets(current.map(({ definition }) => definition));
  for (const run of cluster.activeRuns) if (defined.has(run.info.dagId)) adoptLatestVersion(cluster, run);
  cluster.slots.reconsider();
}

/** Imports a file with no simulation around it, to draw its graph. It has Variables, connections and files. */
export function parseDagFile(executor: Executor, file: DagFile, setup: LabSetup): ParseResult {
  const now = parseInstant(setup.start ?? DEFAULT_START);
  const parsed = executor.parse(file, environmentOf(setup), {
    now: () => now,
    runningTask: () => null,
    getVariable: ({ key }) => variablesOf(setup).get(key) ?? null,
    getConnection: ({ connId }) => connectionOf(setup, connId),
    ...fileCalls(filesAtStart(setup, now), { now }),
  });
  return prepare(file, parsed, now).result;
}

/** A schedule that cannot be followed is an import error, as it is in Airflow. */
function prepare(file: DagFile, result: ParseResult, now: number): { result: ParseResult; versions: DagVersion[] } {
  const versions: DagVersion[] = [];
  for (const dag of result.dags) {
    try {
      const schedule = scheduleOf(dag.timetable);
      schedule.next(null, { earliest: now, latest: null, catchup: true }, now);
      versions.push({ file, graph: new Graph(dag), schedule });
    } catch (cause) {
      const message = `The lab cannot follow the schedule ${dag.scheduleText} of ${dag.dagId}: ${errorText(cause)}`;
      return {
        result: { ...result, dags: [], error: refusalError("AirflowTimetableInvalid", message, file.name) },
        versions: [],
      };
    }
  }
  return { result, versions };
}
