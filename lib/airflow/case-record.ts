import type { PythonError } from "@/lib/python/python-error";
import type { RunHistory } from "./history";

/** What Airflow keeps for its own use, which recordings leave out. */
export const INTERNAL_XCOM = /^(_link_.*|skipmixin_key|trigger_run_id)$/s;

const byText = (a: string, b: string) => (a < b ? -1 : a > b ? 1 : 0);

/**
 * One run as a line of JSON, in the form in which runs of a real Airflow are recorded. XCom values go in as the text
 * that was stored, since parsing them would round big integers. `error` says why a file has no finished run.
 */
export function caseRecord(importError: PythonError | null, run: RunHistory | undefined, error?: string): string {
  const instances = (run?.instances ?? []).toSorted((a, b) => byText(a.taskId, b.taskId) || a.mapIndex - b.mapIndex);
  const edges = (run?.dag.tasks ?? [])
    .toSorted((a, b) => byText(a.taskId, b.taskId))
    .flatMap(({ taskId, downstream }) => downstream.toSorted(byText).map((to) => [taskId, to]));
  const xcoms = instances.flatMap(({ taskId, mapIndex, xcoms }) =>
    [...xcoms.values()]
      .filter(({ key }) => !INTERNAL_XCOM.test(key))
      .sort((a, b) => byText(a.key, b.key))
      .map(({ key, json }) => withRawField({ task_id: taskId, map_index: mapIndex, key }, "value", json)),
  );
  const head = {
    import_error: importError && { type: importError.type, message: `${importError.type}: ${importError.message}` },
    error,
    run_state: run?.state ?? null,
    edges,
    tasks: instances.map(({ taskId, mapIndex, state, tryNumber }) => ({
      task_id: taskId,
      map_index: mapIndex,
      state: state === "none" ? null : state,
      try_number: tryNumber,
    })),
  };
  return withRawField(head, "xcoms", `[${xcoms.join(",")}]`);
}

function withRawField(object: object, name: string, json: string): string {
  return `${JSON.stringify(object).slice(0, -1)},"${name}":${json}}`;
}
