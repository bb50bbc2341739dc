import { DEFAULT_START } from "@/lib/airflow/setup";
import type { Lab } from "@/lib/lab/lab";
import { type CommandResult, lineOfError } from "@/lib/sql/results";
import type { SessionsReport, StepEvent } from "@/lib/sql/steps";
import { lineAt } from "@/lib/text/line-at";
import type { Example } from "./example";
import type { RecordedResult, RecordedStatement, SqlOutcome } from "./outcomes";
import {
  COMPARED_ROWS,
  EXAMPLE_TIME_LIMIT_MS,
  type ExampleFailure,
  type ExampleRecording,
  recordResult,
} from "./recording";

export async function recordSql(
  lab: Lab,
  { code, dataset, prepare, runs, varies }: Example,
): Promise<ExampleRecording> {
  const clock = Date.parse(DEFAULT_START);
  const sandbox = lab.sandbox({ dataset, prepare, clock, timeLimitMs: EXAMPLE_TIME_LIMIT_MS, durable: false });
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

/** One record for each statement of a script with sessions, in the script's order, whenever and however it ended. */
function recordSteps(
  { steps, events }: SessionsReport,
  record: (result: CommandResult) => RecordedResult,
): RecordedStatement[] {
  const byStep = new Map(steps.map(({ id }): [number, StepEvent[]] => [id, []]));
  for (const event of events) byStep.get(event.step.id)?.push(event);

  return steps.map(({ id, session }) => {
    const own = byStep.get(id) ?? [];
    const blockers = new Set(own.flatMap((event) => (event.kind === "waiting" ? event.wait.blockedBy : [])));
    const waitedFor = blockers.size > 0 ? [...blockers].sort() : undefined;
    const last = own.at(-1);
    if (last?.kind !== "done") return { session, tag: "", waitedFor, unfinished: true };
    const { results, error } = last.reply;
    const result = error ? undefined : results.at(-1);
    return { session, ...(result ? record(result) : { tag: "" }), waitedFor, error: error?.message };
  });
}

/** A wait that outlasts its script, which on a server would hang. */
function endlessWait({ sessions }: SessionsReport, script: string): ExampleFailure | undefined {
  const [waiting] = sessions.flatMap((session) => session.waiting ?? []);
  if (!waiting) return undefined;
  const { step, wait } = waiting;
  const message = `${step.session} is still waiting for ${wait.blockedBy.join(" and ")} when the script ends`;
  return { message, line: lineAt(script, step.from) };
}
