import type { Action } from "@/lib/airflow/actions";
import type { ScriptRequest } from "@/lib/airflow/scripts/contract";
import { type Invocation, requestOf } from "@/lib/airflow/scripts/invocation";
import type { Place } from "@/lib/grading/report";
import { dayAt, type Scenario, type Step, stepsUpTo } from "@/lib/grading/scenarios/playbook";
import { fillTemplate } from "@/lib/grading/template";
import type { DagSession } from "@/lib/lab/lab";
import { crashAt } from "./crashes";
import { invocationOf, type PythonPlan } from "./plan";

export type ScriptMove = { sql: string } | { action: Action } | { request: ScriptRequest };

/** What came before the run that went wrong, or before a scenario's last, and that run. A crash counts as before. */
export function scriptMoves(
  plan: PythonPlan,
  scenario: Scenario,
  code: string,
  place?: Place,
): { moves: ScriptMove[]; next: Invocation } {
  const steps = stepsUpTo(scenario.steps, place);
  const last = steps.findLastIndex((step) => "run" in step);
  const moves: ScriptMove[] = [];
  let next = invocationOf(plan, dayAt(plan, scenario.steps, 0));
  for (const [index, step] of steps.slice(0, last + 1).entries()) {
    const change = (one: Step) => {
      if ("sql" in one) moves.push({ sql: fillTemplate(one.sql, dayAt(plan, scenario.steps, index)) });
      if ("do" in one) moves.push({ action: one.do });
    };
    change(step);
    if (!("run" in step)) continue;
    next = step.script ?? next;
    if (index < last) moves.push({ request: requestOf(next, code) });
    else if (place?.crash) {
      moves.push({ request: { ...requestOf(next, code), crash: crashAt(place.crash) } });
      if (step.meanwhile && place.moment === "rerun") change(step.meanwhile);
    }
  }
  return { moves, next };
}

export async function playMoves(session: DagSession, moves: ScriptMove[]): Promise<void> {
  for (const move of moves) {
    if ("action" in move) await session.act(move.action);
    else if ("request" in move) await session.runPython(move.request);
    else await session.run(move.sql, { maxRows: 0 }).then(() => session.reconnect());
  }
}
