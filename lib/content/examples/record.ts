import { posix } from "node:path";
import type { LabEvent } from "@/lib/airflow/events";
import { explainProblem } from "@/lib/airflow/explain";
import { foldHistory } from "@/lib/airflow/history";
import type { SerializedDag } from "@/lib/airflow/serialized-dag";
import { DEFAULT_START } from "@/lib/airflow/setup";
import { inWords } from "@/lib/i18n/in-words";
import type { Lab } from "@/lib/lab/lab";
import type { CommandResult } from "@/lib/sql/results";
import { lineOfError } from "@/lib/sql/results";
import type { Example } from "./example";
import {
  type DagOutcome,
  type ExampleOutcome,
  RECORDED_ROWS,
  type RecordedResult,
  recordedDigest,
  type SqlOutcome,
} from "./outcomes";
import { recordPython } from "./record-python";
import { failureOf, recordRun } from "./record-run";
import { endlessWait, recordSteps } from "./record-steps";

const TIME_LIMIT_MS = 60_000;
const COMPARED_ROWS = 10_000;

export interface ExampleFailure {
  message: string;
  /** In the example's file. */
  line?: number;
  /** The author's or the simulator's trouble, which `fails` does not excuse. */
  unintended?: boolean;
}

export interface Recording {
  outcome: ExampleOutcome;
  dags?: SerializedDag[];
  failure: ExampleFailure | undefined;
}

/** Runs an example as a reader would, on a fixed clock. Throws a LabError if the lab gives no answer. */
export function recordExample(lab: Lab, example: Example): Promise<Recording> {
  if (example.kind === "python")
    return recordPython(lab, example, { timeLimitMs: TIME_LIMIT_MS, maxRows: COMPARED_ROWS, recordResult });
  return example.kind === "sql" ? recordSql(lab, example) : recordDag(lab, example);
}

async function recordSql(lab: Lab, { code, dataset, prepare, runs, varies }: Example): Promise<Recording> {
  const clock = Date.parse(DEFAULT_START);
  const sandbox = lab.sandbox({ dataset, prepare, clock, timeLimitMs: TIME_LIMIT_MS, durable: false });
  const outcome: SqlOutcome = { kind: "sql", runs: [] };
  let failure: ExampleFailure | undefined;
  try {
    for (let run = 0; run < runs; run++) {
      const { statements, error, report } = await sandbox.run(code, { maxRows: COMPARED_ROWS });
      const record = (result: CommandResult) => (varies ? { tag: result.tag } : recordResult(result));
      const recorded = report ? recordSteps(report, record) : statements.map(record);
      outcome.runs.push({ statements: recorded, error: error?.message });
      if (error) failure ??= { message: error.message, line: lineOfError(code, error) };
      if (report) failure ??= endlessWait(report, code);
    }
    return { outcome, failure };
  } finally {
    await sandbox.close();
  }
}

async function recordDag(lab: Lab, { file, code, dataset, prepare, setup, record }: Example): Promise<Recording> {
  const session = lab.dagSession({ dataset, prepare, setup, timeLimitMs: TIME_LIMIT_MS, durable: false });
  const name = posix.basename(file);
  try {
    let events: LabEvent[] = await session.act({ type: "load", file: { name, source: code } });
    const parsed = foldHistory(events).files.get(name)?.result;
    if (parsed?.error) {
      const failure = failureOf(parsed.error, name);
      return { outcome: { kind: "dag", error: failure.message, runs: [], queries: {} }, failure };
    }

    const queries: DagOutcome["queries"] = {};
    let failure: ExampleFailure | undefined;
    for (const [index, step] of record.entries()) {
      if ("type" in step) {
        events = events.concat(await session.act(step));
        continue;
      }
      const { statements, error } = await session.run(step.sql, { maxRows: COMPARED_ROWS });
      const last = statements.findLast(({ columns }) => columns) ?? statements.at(-1);
      if (error) failure ??= { message: `step ${index + 1} of "record": ${error.message}`, unintended: true };
      else if (step.as && last) queries[step.as] = recordResult(last);
    }

    const history = foldHistory(events);
    const [refusal] = history.problems.map(({ problem }) => inWords(explainProblem(problem)));
    const errors = history.runs.flatMap((run) =>
      run.instances.flatMap(({ tries }) => tries.flatMap(({ error }) => error ?? [])),
    );
    const unsupported = errors.find(({ refused }) => refused);
    if (unsupported) failure ??= failureOf(unsupported, name);
    if (refusal) failure ??= { message: refusal };
    for (const run of history.runs.filter(({ state }) => state === "failed")) {
      const task = run.instances.find(({ state }) => state === "failed");
      const error = task?.tries.at(-1)?.error;
      const cause = error ? failureOf(error, name) : undefined;
      const what = task ? `the task "${task.taskId}" failed` : "the run failed";
      failure ??= { message: cause ? `${what} with ${cause.message}` : what, line: cause?.line };
    }
    // Without lines, a new comment in the file does not change the record.
    const dags = parsed?.dags.map((dag) => ({ ...dag, tasks: dag.tasks.map((task) => ({ ...task, line: null })) }));
    const runs = history.runs.map((run) => recordRun(run, history.now));
    return { outcome: { kind: "dag", error: refusal, runs, queries }, dags, failure };
  } finally {
    await session.close();
  }
}

function recordResult({ tag, columns, rows }: CommandResult): RecordedResult {
  if (!columns) return { tag };
  const rest = rows.length > RECORDED_ROWS ? recordedDigest(JSON.stringify(rows.slice(RECORDED_ROWS))) : undefined;
  return { tag, columns: columns.map(({ name }) => name), rows: rows.slice(0, RECORDED_ROWS), rest };
}
