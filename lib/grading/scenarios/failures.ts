import type { Expected, ExpectedStep, State } from "@/lib/grading/expected";
import type { Fault, Finding, Look, Place, Report, ScenarioReport } from "@/lib/grading/report";
import type { Mistake } from "../definition/mistake";
import type { Playbook, Scenario } from "./playbook";

/** What a report is judged against. */
export interface Standard {
  playbook: Playbook;
  expected: Expected;
  mistakes: Record<string, Mistake>;
}

/** A check that found something else than it did for the solution. */
export interface Mismatch {
  kind: "mismatch";
  look: number;
  check: string;
  found: Finding;
  /** The digests of what it should have found. After a crash there are two: as before, and as after. */
  expected: string;
  before?: string;
}

export interface ScenarioFailure {
  scenario: Scenario;
  place: Place;
  /** `incomplete` is a report that leaves something out, which the runner never sends. */
  what: Mismatch | Fault | { kind: "incomplete" };
}

/** The first thing that went wrong in each scenario. */
export function findFailures(
  { playbook, expected }: Pick<Standard, "playbook" | "expected">,
  report: Report,
): ScenarioFailure[] {
  return playbook.scenarios.flatMap((scenario) => {
    const steps = expected.scenarios[scenario.id] ?? {};
    const failure = firstFailure(
      scenario,
      steps,
      report.find(({ id }) => id === scenario.id),
    );
    return failure ? [{ scenario, ...failure }] : [];
  });
}

function firstFailure(
  scenario: Scenario,
  steps: Record<string, ExpectedStep>,
  report: ScenarioReport | undefined,
): Omit<ScenarioFailure, "scenario"> | null {
  const looks = report?.looks ?? [];
  for (const [index, { found, waited, ...place }] of looks.entries()) {
    const step = steps[place.step];
    const mismatch = step && compare(step, place.moment, found);
    if (mismatch) return { place, what: { ...mismatch, look: index } };
  }
  if (report?.stop) {
    const { fault, ...place } = report.stop;
    return { place, what: fault };
  }
  for (const step of Object.keys(steps).map(Number)) {
    const saw = (moment: Place["moment"]) => looks.some((look) => look.step === step && look.moment === moment);
    const defined = scenario.steps[step];
    const run = defined && "run" in defined ? defined : undefined;
    if (run?.outcome === "either" && saw("refused")) return null;
    const sawCrashes = (!run?.crash || saw("rerun")) && (run?.crash !== "atomic" || saw("crashed"));
    const isWhole = saw("after") && sawCrashes && (!run?.overlap || saw("overlapped"));
    if (!isWhole) return { place: { step, moment: "after" }, what: { kind: "incomplete" } };
  }
  return null;
}

function allowedStates({ before, after, rerun }: ExpectedStep, moment: Look["moment"]): State[] {
  if (moment === "crashed") return [after, before ?? after];
  if (moment === "refused") return [before ?? after];
  return (moment === "rerun" && rerun) || [after];
}

export function compare(
  step: ExpectedStep,
  moment: Look["moment"],
  found: Look["found"],
): Omit<Mismatch, "look"> | null {
  if (moment === "before") return null;
  const allowed = allowedStates(step, moment);
  const agrees = (state: State, check: string) => state[check] === found[check]?.digest;
  if (allowed.some((state) => Object.keys(state).every((check) => agrees(state, check)))) return null;

  const [usual = step.after] = allowed;
  const differing = Object.keys(usual).filter((check) => !agrees(usual, check));
  const [check = ""] = [...differing.filter((name) => !allowed.some((state) => agrees(state, name))), ...differing];
  return {
    kind: "mismatch",
    check,
    found: found[check] ?? { digest: "", count: 0 },
    expected: usual[check] ?? "",
    before: moment === "crashed" ? step.before?.[check] : undefined,
  };
}
