import type { CommandResult } from "@/lib/sql/results";
import type { SessionsReport, StepEvent } from "@/lib/sql/steps";
import { lineAt } from "@/lib/text/line-at";
import type { RecordedResult, RecordedStatement } from "./outcomes";
import type { ExampleFailure } from "./record";

/** One record for each statement of a script with sessions, in the script's order, whenever and however it ended. */
export function recordSteps(
  { steps, events }: SessionsReport,
  recordResult: (result: CommandResult) => RecordedResult,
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
    return { session, ...(result ? recordResult(result) : { tag: "" }), waitedFor, error: error?.message };
  });
}

/** A wait that outlasts its script, which on a server would hang. */
export function endlessWait({ sessions }: SessionsReport, script: string): ExampleFailure | undefined {
  const [waiting] = sessions.flatMap((session) => session.waiting ?? []);
  if (!waiting) return undefined;
  const { step, wait } = waiting;
  const message = `${step.session} is still waiting for ${wait.blockedBy.join(" and ")} when the script ends`;
  return { message, line: lineAt(script, step.from) };
}
