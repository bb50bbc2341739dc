import { explainRun, explainTask, explainUpdate } from "@/lib/airflow/explain";
import type { InstanceHistory, RunHistory } from "@/lib/airflow/history";
import { lockWaitsOf } from "@/lib/airflow/instance-history";
import { instanceName } from "@/lib/airflow/instance-name";
import type { ParseResult } from "@/lib/airflow/serialized-dag";
import { explainWait } from "@/lib/airflow/wording/locks";
import { inWords } from "@/lib/i18n/in-words";
import type { PythonError } from "@/lib/python/python-error";
import { tableLines } from "./text-table";

export interface DagFileResult {
  importError: PythonError | null;
  warnings: ParseResult["warnings"];
  run?: RunHistory;
  /** The runs that its tasks triggered. */
  otherRuns: RunHistory[];
  /** Why there is no finished run. */
  problem?: string;
}

const MAX_TRACEBACKS = 10;
const MAX_LOCK_WAITS = 20;

export function dagReport(path: string, outcome: DagFileResult, { logs = false }): string {
  const { importError, warnings, run, otherRuns, problem } = outcome;
  const place = (line: number | null) => (line === null ? path : `${path}:${line}`);
  const parts = [
    ...warnings.map(({ line, message }) => `${place(line)}: warning: ${message}`),
    ...(importError ? [`${path} does not import.\n${describeError(importError)}`] : []),
    ...(run ? [run, ...otherRuns] : []).flatMap((each) => describeRun(each, logs)),
    ...(problem ? [`${path}: ${problem}`] : []),
  ];
  return `${parts.join("\n\n")}\n`;
}

function describeRun(run: RunHistory, logs: boolean): string[] {
  const { instances } = run;
  const rows = instances.map((instance) => [
    instanceName(instance),
    instance.state,
    String(instance.tryNumber),
    inWords(explainTask(run.causeOf(instance))),
  ]);
  const tracebacks = instances.flatMap((instance) => {
    const error = instance.state === "failed" ? instance.tries.at(-1)?.error : null;
    return error ? `${instanceName(instance)}, try ${instance.tryNumber}:\n${describeError(error)}` : [];
  });
  const updates = instances.flatMap((instance) =>
    (instance.tries.at(-1)?.updates ?? []).map(
      (update) => `${instanceName(instance)}: ${inWords(explainUpdate(update))}`,
    ),
  );
  const omitted = tracebacks.length - MAX_TRACEBACKS;
  return [
    `${run.info.dagId} (${run.info.runId}): ${run.state}\n${inWords(explainRun(run.cause))}`,
    tableLines(["task", "state", "tries", "reason"], rows).join("\n"),
    ...(updates.length > 0 ? [updates.join("\n")] : []),
    ...lockWaitsIn(run),
    ...(logs ? instances.flatMap(logsOf) : []),
    ...tracebacks.slice(0, MAX_TRACEBACKS),
    ...(omitted > 0 ? [`${omitted} more tracebacks are not shown.`] : []),
  ];
}

function lockWaitsIn({ instances }: RunHistory): string[] {
  const waits = instances.flatMap((instance) =>
    instance.tries.flatMap((attempt) => lockWaitsOf(attempt).map((wait) => ({ instance, attempt, wait }))),
  );
  const lines = waits
    .sort((a, b) => a.wait.at - b.wait.at)
    .slice(0, MAX_LOCK_WAITS)
    .map(
      ({ instance, attempt, wait }) =>
        `${instanceName(instance)}, try ${attempt.tryNumber}: ${inWords(explainWait(wait))}`,
    );
  if (waits.length > lines.length) lines.push(`${waits.length - lines.length} more are not shown.`);
  return lines.length > 0 ? [`Lock waits:\n${lines.join("\n")}`] : [];
}

function logsOf(instance: InstanceHistory): string[] {
  return instance.tries.flatMap(({ tryNumber, activities }) => {
    const lines = activities.flatMap((activity) => (activity.kind === "log" ? activity.text : []));
    return lines.length > 0 ? `Log of ${instanceName(instance)}, try ${tryNumber}:\n${lines.join("\n")}` : [];
  });
}

function describeError({ traceback, hint }: PythonError): string {
  return hint && !traceback.includes(hint) ? `${traceback.trimEnd()}\n${hint}` : traceback.trimEnd();
}
