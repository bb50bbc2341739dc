import type { Cell } from "@/lib/sql/results";
import type { SessionStep, SessionsReport } from "@/lib/sql/steps";

/** A statement that ended has one of `rows`, `count` and `error`. */
interface StepJson extends Pick<SessionStep, "session" | "sql"> {
  waited?: true;
  rows?: Cell[][];
  count?: number | null;
  error?: string;
  unfinished?: true;
}

export function stepsAsJson({ steps, events }: SessionsReport): StepJson[] {
  const lastEvents = new Map(events.map((event) => [event.step.id, event]));
  return steps.map(({ id, session, sql }) => {
    const event = lastEvents.get(id);
    const waited = event?.kind === "waiting" || (event?.kind === "done" && event.waited);
    const step = { session, sql, ...(waited && { waited }) };
    if (event?.kind !== "done") return { ...step, unfinished: true };
    const { error, results } = event.reply;
    if (error) return { ...step, error: error.code };
    const [result] = results;
    if (result?.columns?.length) return { ...step, rows: result.rows };
    const count = result?.tag.match(/\d+$/)?.[0];
    return { ...step, count: count === undefined ? null : Number(count) };
  });
}
