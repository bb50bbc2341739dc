import { CallPending, HostRefusal, ProcessKilled } from "@/lib/python/host";
import type { Host } from "../host";
import { createHost, type ReportActivity } from "../host-calls/create-host";
import { END_OF_TIME } from "../scheduler/agenda";
import { newAttempt } from "../scheduler/attempt";
import type { Cluster } from "../scheduler/cluster";
import { SECOND } from "../time";
import type { Effect, ScriptRequest, ScriptRun } from "./contract";
import { fileChanges, storedIn } from "./files";
import { shownPath } from "./setup";

/** Runs a file to its end, with the same host as a task has. `seed` tells one run's random numbers from another's. */
export function runPythonScript(cluster: Cluster, request: ScriptRequest, seed: string): ScriptRun {
  const { crash, watch } = request;
  const { world, warehouse, now: start } = cluster;
  const before = storedIn(world);
  if (watch) warehouse.survey();

  const output: ScriptRun["output"] = [];
  const effects: Effect[] = [];
  let hasLostChanges = false;
  const report: ReportActivity = (activity) => {
    if (activity.kind === "log")
      output.push({ stream: activity.level === "info" ? "out" : "error", text: activity.text });
    else if (activity.kind === "rollback") hasLostChanges = true;
    else if (activity.kind === "sql") {
      const { statement, sql, commits } = activity;
      if (statement !== null) effects.push({ kind: "statement", statement, sql: sql.slice(0, 200), commits });
      else if (commits > 0) effects.push({ kind: "commit" });
    }
  };
  const attempt = newAttempt(start);
  let isAnswered = false;
  const { host, close } = createHost(cluster, {
    report,
    attempt,
    answered: () => {
      isAnswered = true;
    },
    skipAhead: (seconds) => sleep(cluster, seconds),
  });

  const lastEffect = crash?.afterEffect ?? Number.POSITIVE_INFINITY;
  const unlessKilled = <T>(answer: T): T => {
    if (effects.length >= lastEffect) throw new ProcessKilled("The process was killed.");
    return answer;
  };
  let isRenaming = false;
  const touched = (path: string, how: Extract<Effect, { kind: "file" }>["how"]): undefined => {
    if (isRenaming || path.endsWith("/")) return undefined;
    effects.push({ kind: "file", path: shownPath(path), how });
    return unlessKilled(undefined);
  };
  const watched: Host = {
    ...host,
    sqlSend(statement) {
      if (crash?.afterCommits && effects.length + 1 === lastEffect)
        attempt.fault = {
          do: "crash",
          task: "",
          afterStatement: attempt.statements + 1,
          afterCommits: crash.afterCommits,
        };
      isAnswered = false;
      try {
        return unlessKilled(host.sqlSend(statement));
      } catch (error) {
        if (!(error instanceof CallPending)) throw error;
        waitUntil(cluster, () => isAnswered);
        return unlessKilled(error.answer());
      }
    },
    writeFile: (file) => host.writeFile(file) ?? touched(file.path, file.body ? "written" : "emptied"),
    deleteFile: (file) => host.deleteFile(file) ?? touched(file.path, "removed"),
    putObject: (object) => host.putObject(object) ?? touched(`s3://${object.bucket}/${object.key}`, "written"),
    deleteObject: (object) => host.deleteObject(object) ?? touched(`s3://${object.bucket}/${object.key}`, "removed"),
    renaming({ to, stage }) {
      isRenaming = stage === "begun";
      if (stage === "done") touched(to, "renamed");
    },
  };

  const end = cluster.executor.runScript({ ...request, environment: cluster.environment, seed }, watched);
  close();
  sleep(cluster, 0);
  return {
    ...end,
    output,
    effects,
    hasLostChanges,
    seconds: (cluster.now - start) / SECOND,
    files: watch ? fileChanges(before, storedIn(world)) : [],
    tables: watch ? warehouse.survey() : [],
  };
}

/** Only the world goes on beside a script, and that runs no Python. So no sleep has to stop the process. */
function sleep({ agenda }: Cluster, seconds: number): true {
  const until = Math.min(Math.round(agenda.now + seconds * SECOND), END_OF_TIME);
  while (agenda.nextAt <= until) agenda.step();
  agenda.now = until;
  return true;
}

/** Lets time pass while a statement sleeps or waits for a lock. */
function waitUntil({ agenda, connections }: Cluster, isOver: () => boolean): void {
  while (!isOver()) {
    if (agenda.nextAt > agenda.now && !agenda.busy && connections.endEndlessWait()) continue;
    if (!Number.isFinite(agenda.nextAt)) throw new HostRefusal("This statement would wait for ever for a lock.");
    agenda.step();
  }
}
