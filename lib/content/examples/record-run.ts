import type { InstanceHistory, RunHistory } from "@/lib/airflow/history";
import { pokesOf, timeInSlots } from "@/lib/airflow/instance-measures";
import { instanceName } from "@/lib/airflow/instance-name";
import { SECOND } from "@/lib/airflow/time";
import { lineInFile } from "@/lib/grading/code";
import type { PythonError } from "@/lib/python/python-error";
import { type DagOutcome, type RecordedTask, recordedDigest } from "./outcomes";
import type { ExampleFailure } from "./recording";

const RECORDED_XCOM_LENGTH = 300;

export function recordRun(run: RunHistory, now: number): DagOutcome["runs"][number] {
  const tasks = run.instances.map((each) => [instanceName(each), recordTask(each, now)] as const);
  const seconds = secondsBetween(run.startedAt, run.endedAt);
  return { dag: run.info.dagId, id: run.info.runId, state: run.state, seconds, tasks: Object.fromEntries(tasks) };
}

export function failureOf(error: PythonError, fileName: string): ExampleFailure {
  const { type, message, hint, refused } = error;
  const text = `${type}: ${message.split("\n")[0]}${hint ? ` (${hint})` : ""}`;
  return { message: text, line: lineInFile(error, fileName) ?? undefined, unintended: refused };
}

function recordTask(instance: InstanceHistory, now: number): RecordedTask {
  const { state, tryNumber, tries, xcoms } = instance;
  const error = tries.findLast((each) => each.error)?.error;
  const values = [...xcoms.values()].map(({ key, json, bytes }) => {
    return [
      key,
      json.length > RECORDED_XCOM_LENGTH ? { digest: recordedDigest(json), bytes } : { json, bytes },
    ] as const;
  });
  return {
    state,
    tries: tryNumber,
    seconds: secondsBetween(tries[0]?.startedAt, tries.at(-1)?.endedAt),
    slotSeconds: timeInSlots(instance, now) / SECOND || undefined,
    pokes: pokesOf(instance) || undefined,
    error: error ? `${error.type}: ${error.message.split("\n")[0]}` : undefined,
    xcoms: values.length > 0 ? Object.fromEntries(values) : undefined,
  };
}

function secondsBetween(start: number | null | undefined, end: number | null | undefined): number | undefined {
  return typeof start === "number" && typeof end === "number" ? (end - start) / SECOND : undefined;
}
