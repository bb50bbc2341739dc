import { mistakeOfVariant } from "./bundle";
import { digest } from "./digest";
import type { Expected, ExpectedStep, State } from "./expected";
import { type Plan, type Scenario, scenariosOf } from "./plan";
import type { Fault, Finding, Look, Place, Report, ScenarioReport } from "./report";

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

export interface Failure {
  scenario: Scenario;
  place: Place;
  /** `incomplete` is a report that leaves something out, which the runner never sends. */
  what: Mismatch | Fault | { kind: "incomplete" };
}

/** The first thing that went wrong in each scenario. */
export function findFailures(plan: Plan, expected: Expected, report: Report): Failure[] {
  return scenariosOf(plan).flatMap((scenario) => {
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
): Omit<Failure, "scenario"> | null {
  const looks = report?.looks ?? [];
  for (const [index, { found, ...place }] of looks.entries()) {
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
    const isWhole = saw("after") && (!run?.crash || saw("rerun")) && (run?.crash !== "atomic" || saw("crashed"));
    if (!isWhole) return { place: { step, moment: "after" }, what: { kind: "incomplete" } };
  }
  return null;
}

function allowedStates({ before, after, rerun }: ExpectedStep, moment: Look["moment"]): State[] {
  if (moment === "crashed") return [after, before ?? after];
  if (moment === "refused") return [before ?? after];
  return (moment === "rerun" && rerun) || [after];
}

function compare(step: ExpectedStep, moment: Look["moment"], found: Look["found"]): Omit<Mismatch, "look"> | null {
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

/** How an answer failed, without what depends on its text: lines, wording, the number of the statement. */
export function markOf({ scenario, place, what }: Failure): string {
  return digest([scenario.id, place.step, place.moment, what.kind, essence(what)]).slice(0, 10);
}

function essence(what: Failure["what"]): unknown {
  switch (what.kind) {
    case "mismatch":
      return [what.check, what.found.digest];
    case "changed":
      return [what.index, what.digest];
    case "sql-error":
      return what.code;
    case "import-error":
      return [what.type, what.message.replace(/\(.*line \d+\)/, "")];
    case "action-refused":
      return what.problem;
    default:
      return null;
  }
}

/** Errors that many unrelated slips share: syntax, and an unknown column, table or function. */
const COMMONPLACE = new Set(["42601", "42703", "42P01", "42883"]);

/**
 * The known mistake that an answer behaves like: it goes wrong first in the very same way. An empty result or an error
 * says little about its cause, so then it must also go wrong in every other way that the mistake does.
 */
export function matchMistake(failures: Failure[], known: Expected["mistakes"]): string | null {
  const [first] = failures;
  if (!first || (first.what.kind === "sql-error" && COMMONPLACE.has(first.what.code))) return null;
  const marks = failures.map(markOf);
  const isTelling = first.what.kind === "changed" || (first.what.kind === "mismatch" && first.what.found.count > 0);
  const candidates = Object.entries(known).flatMap(([variant, own]) => {
    const shared = own.filter((mark) => marks.includes(mark)).length;
    const fits = own[0] === marks[0] && (isTelling || shared === own.length);
    return fits ? [{ name: mistakeOfVariant(variant), distance: own.length + marks.length - 2 * shared }] : [];
  });
  return candidates.toSorted((a, b) => a.distance - b.distance)[0]?.name ?? null;
}
