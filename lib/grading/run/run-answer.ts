import { type Lab, LabError } from "@/lib/lab/lab";
import { splitScript } from "@/lib/sql/split";
import { GRADING_LIMIT_MS, MAX_CODE_LENGTH } from "../limits";
import { isDagPlan, isPrediction, type Plan, scenariosOf } from "../plan";
import type { Fault, Report, ScenarioReport } from "../report";
import { openStage } from "./open-stage";
import { ScenarioRun } from "./scenario-run";
import type { Stage } from "./stage";

export interface RunAnswerOptions {
  /** Stops the grading, which then fails with a `LabError`. */
  signal?: AbortSignal;
  onScenario?: (index: number, count: number) => void;
  /** True for the solution, when expected.json is made. */
  recording?: boolean;
  /** Ends the grading after the first scenario that this holds for. */
  until?: (scenario: ScenarioReport) => boolean;
}

/** Takes an answer, as `cleanCode` leaves it, through every scenario. A prediction has none to go through. */
export async function runAnswer(lab: Lab, plan: Plan, code: string, options: RunAnswerOptions = {}): Promise<Report> {
  if (isPrediction(plan)) return [];
  const { signal, onScenario, recording, until } = options;
  const scenarios = scenariosOf(plan);
  const fault = faultInText(plan, code);
  if (fault) {
    return scenarios.map(({ id }) => ({ id, looks: [], stop: { step: 0, moment: "before", fault }, crashPoints: 0 }));
  }

  const report: Report = [];
  const stages = new Map<string, Stage>();
  const stop = () => {
    for (const { sandbox } of stages.values()) sandbox.stop();
  };
  signal?.addEventListener("abort", stop);
  try {
    let deadline = 0;
    for (const [index, scenario] of scenarios.entries()) {
      if (signal?.aborted) throw new LabError("stopped", "Stopped.");
      // Scenarios with the same setup take turns on one stage, which saves preparing the data again.
      const key = JSON.stringify(scenario.setup ?? null);
      const stage = stages.get(key) ?? openStage(lab, plan, scenario, code);
      stages.set(key, stage);
      // The clock starts once the lab is there: a slow download is not the answer's fault.
      if (index === 0) await stage.load();
      deadline ||= performance.now() + GRADING_LIMIT_MS;
      onScenario?.(index, scenarios.length);
      const one = await new ScenarioRun(plan, scenario, stage, { deadline, recording }).report();
      report.push(one);
      // Each further scenario would cost the same wait, and a new worker.
      if (one.stop?.fault.kind === "time-limit" || until?.(one)) break;
    }
    return report;
  } finally {
    signal?.removeEventListener("abort", stop);
    await Promise.all([...stages.values()].map(({ sandbox }) => sandbox.close()));
  }
}

function faultInText(plan: Plan, code: string): Fault | null {
  if (code.length > MAX_CODE_LENGTH) return { kind: "too-long" };
  const isEmpty = isDagPlan(plan)
    ? code.split("\n").every((line) => /^\s*(#|$)/.test(line))
    : splitScript(code).length === 0;
  return isEmpty ? { kind: "empty" } : null;
}
