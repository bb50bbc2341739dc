import { type Lab, LabError } from "@/lib/lab/lab";
import { GRADING_LIMIT_MS, MAX_CODE_LENGTH } from "../limits";
import type { Fault, Report, ScenarioReport } from "../report";
import type { Playbook } from "../scenarios/playbook";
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

/** Python ends an endless loop by raising `Unsupported`. Whatever its cause, it would recur in each scenario. */
function isEndless(fault: Fault | undefined): boolean {
  return fault?.kind === "time-limit" || (fault?.kind === "raised" && fault.type === "Unsupported");
}

/** Takes an answer, as `cleanCode` leaves it, through every scenario. */
export async function runScenarios(
  lab: Lab,
  playbook: Playbook,
  code: string,
  options: RunAnswerOptions = {},
): Promise<Report> {
  const { signal, onScenario, recording, until } = options;
  const { scenarios } = playbook;
  const kind = code.length > MAX_CODE_LENGTH ? "too-long" : playbook.isEmpty(code) && "empty";
  if (kind) {
    const fault: Fault = { kind };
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
      const stage = stages.get(key) ?? playbook.openStage(lab, scenario, code);
      stages.set(key, stage);
      // The clock starts once the lab is there: a slow download is not the answer's fault.
      if (index === 0) await stage.load();
      deadline ||= performance.now() + GRADING_LIMIT_MS;
      onScenario?.(index, scenarios.length);
      const one = await new ScenarioRun(playbook, scenario, stage, { deadline, recording }).report();
      report.push(one);
      // Each further scenario would cost the same wait, and a new worker.
      if (isEndless(one.stop?.fault) || until?.(one)) break;
    }
    return report;
  } finally {
    signal?.removeEventListener("abort", stop);
    await Promise.all([...stages.values()].map(({ sandbox }) => sandbox.close()));
  }
}
