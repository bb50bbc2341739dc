import type { Activity } from "../events";
import type { Host, Json } from "../host";
import type { Cluster } from "../scheduler/cluster";
import type { Client } from "../scheduler/connections";
import { connectionOf } from "../scheduler/environment";
import type { Attempt } from "../scheduler/task-instance";
import { runCalls } from "./run-calls";
import { shellCalls } from "./shell-calls";
import { type SqlControls, sqlCalls } from "./sql-calls";
import { worldCalls } from "./world-calls";
import { xcomCalls } from "./xcom-calls";

/** Whom Python is running for: a try or its trigger, a run's callback, a watcher, or else a file's import. */
export interface Caller extends Client {
  attempt?: Attempt;
  skipAhead?(seconds: number): boolean;
  /** A SQL call that had to wait has its answer. A process without this cannot wait. `pausedFor` is in milliseconds. */
  answered?(pausedFor: number): void;
  onWatcherEvent?(payload: Json): void;
  /** Receives the activities of a plain Python script, which has no task to log them under. */
  report?: ReportActivity;
}

export type ReportActivity = (activity: Activity) => void;

/** Answers one Python process. */
export function createHost(cluster: Cluster, caller: Caller): { host: Host } & SqlControls {
  const { run, instance, attempt } = caller;
  const report: ReportActivity = (activity) => {
    if (caller.report) caller.report(activity);
    else if (instance) cluster.report(instance, activity);
    else if (run && activity.kind === "log")
      cluster.emit({ type: "run-log", ...run.key, level: activity.level, text: activity.text });
  };
  const { close, interrupt, crash, ...sql } = sqlCalls(cluster, caller, report);
  const world = worldCalls(cluster);
  const host: Host = {
    now: () => cluster.now,
    skipAhead: ({ seconds }) => caller.skipAhead?.(seconds) ?? false,
    log: ({ level, message }) =>
      void report({ kind: "log", level: level === "critical" ? "error" : level, text: message }),
    rendered: (rendered) => void report({ kind: "rendered", ...rendered }),
    poked: ({ done }) => void report({ kind: "poke", done, count: attempt?.stride ?? 1 }),
    callback: ({ kind, name }) =>
      void report({ kind: "log", level: "info", text: `Running on_${kind}_callback: ${name}` }),
    watcherEvent: ({ payload }) => void caller.onWatcherEvent?.(payload),
    getVariable: ({ key }) => cluster.variables.get(key) ?? null,
    setVariable: ({ key, value }) => void cluster.setVariable(key, value),
    getConnection: ({ connId }) => connectionOf(cluster.setup, connId),
    ...sql,
    ...xcomCalls(cluster, report),
    ...world,
    ...shellCalls(cluster, caller, { report, http: world.http, crash }),
    ...runCalls(cluster, caller),
  };
  return { host, close, interrupt };
}
