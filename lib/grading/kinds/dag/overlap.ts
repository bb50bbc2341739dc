import type { EventOf, LabEvent } from "@/lib/airflow/events";
import type { RunHistory } from "@/lib/airflow/history";
import { instanceName } from "@/lib/airflow/instance-name";
import { SECOND } from "@/lib/airflow/time";
import { headlineOf, lineInFile } from "@/lib/grading/code";
import type { Fault, OverlapPoint, ReportedTurn } from "@/lib/grading/report";
import { firstWord } from "@/lib/grading/run/crash-points";
import { briefly } from "@/lib/grading/run/interleaving";
import type { Overlapped } from "@/lib/grading/run/stage";

const isIn = (run: RunHistory, event: LabEvent): event is EventOf<"activity"> =>
  event.type === "activity" && event.dagId === run.info.dagId && event.runId === run.info.runId;

/** Each statement that the run's tasks sent, and each commit inside one. `events` are those of the run's trigger. */
export function overlapPointsOf(run: RunHistory | undefined, events: LabEvent[]): OverlapPoint[] {
  const start = events[0]?.at ?? 0;
  const whole = ((events.at(-1)?.at ?? start) - start) / SECOND;
  const points = events.flatMap((event) => {
    if (!run || !isIn(run, event)) return [];
    const { dagId, runId, taskId, mapIndex, tryNumber, at, activity } = event;
    if (activity.kind !== "sql" || activity.statement === null) return [];
    const { statement, sql, commits } = activity;
    const task = { dagId, runId, taskId, mapIndex, tryNumber };
    const point = { task, statement, command: firstWord(sql), seconds: { reached: (at - start) / SECOND, whole } };
    return [...Array.from({ length: commits }, (_, index) => ({ ...point, commit: index + 1 })), point];
  });
  return points.length > 0 ? points : [{ statement: 0, command: "" }];
}

/** `runs` are the first and the second, and `events` all that happened from the start of the first. */
export function overlapped(runs: (RunHistory | undefined)[], events: LabEvent[], fileName: string): Overlapped {
  const numbered = ([1, 2] as const).flatMap((number) => {
    const run = runs[number - 1];
    return run ? [{ number, run }] : [];
  });
  const turns = events.flatMap((event, index) =>
    numbered.flatMap(({ number, run }) => {
      if (!isIn(run, event)) return [];
      const turn = turnOf(event, () => events.slice(index).filter((later) => isIn(run, later)));
      return turn ? [{ ...turn, run: number, task: instanceName(event) }] : [];
    }),
  );
  const failed = numbered.find(({ run }) => run.state === "failed");
  if (failed) return { turns, fault: failureOf(failed.number, failed.run, fileName) };
  return { turns, fault: numbered.some(({ run }) => run.endedAt === null) ? { kind: "stuck" } : undefined };
}

function turnOf(event: EventOf<"activity">, later: () => EventOf<"activity">[]): Omit<ReportedTurn, "run"> | null {
  const { activity } = event;
  switch (activity.kind) {
    case "sql": {
      const { sql, error, tags } = activity;
      return { sql: briefly(sql), event: error ? "failed" : "done", reply: error?.message ?? tags.join(", ") };
    }
    case "lock-wait":
      return { sql: briefly(activity.sql), event: "waiting", lock: activity.lock };
    case "paused": {
      if (activity.beforeCommit === null) return null;
      // A statement is logged when it ends.
      const ended = later().find((one) => instanceName(one) === instanceName(event) && one.activity.kind === "sql");
      return { sql: ended?.activity.kind === "sql" ? briefly(ended.activity.sql) : "", event: "held" };
    }
    default:
      return null;
  }
}

/** A try that failed and was retried with success is no failure. A run can also fail with no task's error, by its timeout. */
function failureOf(run: ReportedTurn["run"], { instances }: RunHistory, fileName: string): Fault {
  const instance = instances.find(({ state, tries }) => state === "failed" && tries.at(-1)?.error);
  const error = instance?.tries.at(-1)?.error;
  if (!instance || !error) return { kind: "overlap-error", run, code: "", message: "", line: null };
  return {
    kind: "overlap-error",
    run,
    task: instanceName(instance),
    code: error.type,
    message: headlineOf(error),
    traceback: error.traceback,
    line: lineInFile(error, fileName),
  };
}
