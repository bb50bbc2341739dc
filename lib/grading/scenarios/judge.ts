import { explanationOf } from "../definition/mistake";
import { MAX_EXPECTED_ROWS } from "../limits";
import type { Report, Wanted } from "../report";
import { groupDigests } from "../row-groups";
import { tellOutcome } from "../story/outcome";
import { say } from "../story/say";
import { tellSteps } from "../story/steps";
import { plainVerdict, type Verdict } from "../verdict";
import { findFailures, type Standard } from "./failures";
import { fittingMistakes } from "./known-mistakes";

export function wantedRows(standard: Standard, report: Report): Wanted | null {
  const [first] = findFailures(standard, report);
  if (first?.what.kind !== "mismatch" || first.what.found.detail) return null;
  const { look, check, expected } = first.what;
  const table = standard.expected.tables[expected];
  const isLarge = table?.whole && table.rows.length > MAX_EXPECTED_ROWS;
  return { scenario: first.scenario.id, look, check, ...(isLarge && { groups: groupDigests(table) }) };
}

/** Compares what the runner saw with what the solution did. */
export function judgeReport(standard: Standard, code: string, report: Report): Verdict {
  const { playbook, mistakes } = standard;
  const [first] = findFailures(standard, report);
  if (!first) {
    const crashPoints = report.reduce((sum, scenario) => sum + scenario.crashPoints, 0);
    const overlaps = report.reduce((sum, scenario) => sum + (scenario.overlapPoints ?? 0), 0);
    const passed = say("passed", { scenarios: playbook.scenarios.length, crashes: crashPoints });
    return plainVerdict(true, overlaps > 0 ? [passed, say("overlap.passed", { overlaps })] : [passed]);
  }

  const { scenario, place, what } = first;
  const outcome = tellOutcome(standard, first);
  if (what.kind === "empty" || what.kind === "too-long") return plainVerdict(false, outcome.outcome);

  const fitting = fittingMistakes(standard, code, report);
  const mistake = (fitting.length === 1 && fitting[0]) || null;
  const known = mistake === null ? undefined : mistakes[mistake];
  const interleaving = place.overlap && report.find(({ id }) => id === scenario.id)?.interleaving;
  return {
    passed: false,
    scenario: { id: scenario.id, title: scenario.title, place },
    story: what.kind === "import-error" ? [] : tellSteps(playbook, scenario, place),
    ...outcome,
    evidence: interleaving ? [{ kind: "interleaving", ...interleaving }, ...outcome.evidence] : outcome.evidence,
    mistake,
    explanation: known === undefined ? null : explanationOf(known),
  };
}
