import type { LabEvent } from "@/lib/airflow/events";
import type { CrashPoint } from "@/lib/grading/report";
import { firstWord, innerCommits, orRerunOnly } from "@/lib/grading/run/crash-points";

/**
 * Each statement that each task sent, each commit inside one, each command of a script that left something behind,
 * and the moment before each such task's success.
 */
export function crashPointsOf(events: LabEvent[]): CrashPoint[] {
  const points = new Map<string, CrashPoint>();
  const ends = new Map<string, CrashPoint>();
  const lastSent = new Map<string, number>();
  const lastCommitted = new Map<string, number>();
  for (const event of events) {
    if (event.type !== "activity") continue;
    const { dagId, runId, taskId, mapIndex, tryNumber } = event;
    const task = { dagId, runId, taskId, mapIndex, tryNumber };
    if (event.activity.kind === "command" && event.activity.hasEffect) {
      const point = { task, statement: null, scriptCommand: event.activity.number, command: event.activity.text };
      points.set(JSON.stringify(point), point);
      ends.set(JSON.stringify(task), { task, statement: null, command: "" });
    }
    if (event.activity.kind !== "sql") continue;
    const { statement, sql, commits, connection, tags } = event.activity;
    const [inTry, onConnection] = [JSON.stringify(task), JSON.stringify([task, connection])];
    if (statement !== null) lastSent.set(onConnection, statement);
    if (commits > 0) lastCommitted.set(inTry, lastSent.get(onConnection) ?? 0);
    if (statement === null) continue;

    // Of a string that commits and then begins again, only a part has committed, so the story says neither.
    const isSplit = commits > 0 && tags.lastIndexOf("BEGIN") > tags.lastIndexOf("COMMIT");
    const committed = isSplit ? undefined : (lastCommitted.get(inTry) ?? 0);
    for (const commit of [...innerCommits(commits), undefined]) {
      const point = { task, statement, commit, committed, command: firstWord(sql) };
      points.set(JSON.stringify([task, statement, commit]), point);
    }
    ends.set(inTry, { task, statement: null, command: "" });
  }
  return orRerunOnly([...points.values(), ...ends.values()]);
}
