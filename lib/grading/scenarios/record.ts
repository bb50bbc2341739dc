import { codeFile, type ExerciseBundle, type ExerciseProblem, problemIn } from "@/lib/grading/bundle";
import { type Expected, type Origin, recordExpected, troublesIn } from "@/lib/grading/expected";
import { MAX_CHECKED_ROWS } from "@/lib/grading/limits";
import type { Finding, Report } from "@/lib/grading/report";
import { verdictMessage } from "@/lib/grading/story/message";
import type { Lab } from "@/lib/lab/lab";
import type { Recording } from "../grader";
import { runScenarios } from "../run/run-scenarios";
import type { Verdict } from "../verdict";
import { BROKEN_CODE } from "./broken-code";
import type { ScenarioDefinition } from "./grader";
import { judgeReport } from "./judge";
import { marksOf, mistakeFiles } from "./known-mistakes";
import type { Check, Playbook, Scenario } from "./playbook";

/** One of the exercise's own files, taken through the scenarios. */
export interface Tried {
  file: string;
  code: string;
  report: Report;
}

/** An exercise's folder, with the way that answers go through it. */
export interface Rehearsal extends ExerciseBundle<ScenarioDefinition> {
  playbook: Playbook;
  /** Why the solution's finding for one of the kind's own checks would make a poor standard. */
  findingProblem?: (check: Check, finding: Finding) => string | undefined;
}

export async function tryFile(
  lab: Lab,
  { files, playbook }: Rehearsal,
  file: string,
  recording = false,
): Promise<Tried> {
  const code = files[file] ?? "";
  return { file, code, report: await runScenarios(lab, playbook, code, { recording }) };
}

/** Runs the solution, to learn what to expect of other answers. */
export async function recordSolution(lab: Lab, rehearsal: Rehearsal, origin: Origin): Promise<Recording> {
  const { playbook, definition } = rehearsal;
  const solution = await tryFile(lab, rehearsal, codeFile(playbook.language, "solution"), true);
  const expected = recordExpected(origin, solution.report);
  for (const { id } of playbook.scenarios) expected.scenarios[id] ??= {};
  const verdict = judgeReport({ playbook, expected, mistakes: definition.mistakes }, solution.code, solution.report);
  const problems = [
    ...(verdict.passed ? brokenTasks(playbook, solution) : [failing("The solution", solution.file, verdict)]),
    ...checkProblems(rehearsal, solution.report),
  ];
  return { expected: problems.length > 0 ? null : expected, problems };
}

/** Runs each known mistake, and notes in `expected` how it fails. */
export async function recordMistakes(
  lab: Lab,
  rehearsal: Rehearsal,
  expected: Expected,
): Promise<(Tried & { name: string })[]> {
  const mistakes = [];
  for (const { name, variant, file } of mistakeFiles(rehearsal, rehearsal.playbook.language)) {
    const tried = await tryFile(lab, rehearsal, file);
    expected.mistakes[variant] = marksOf(expected, tried.report);
    mistakes.push({ name, ...tried });
  }
  return mistakes;
}

/** The problem of a right answer that got this verdict. */
export function failing(subject: string, file: string, verdict: Verdict): ExerciseProblem {
  const where = verdict.scenario ? ` in the scenario "${verdict.scenario.id}"` : "";
  return {
    file,
    line: verdict.line ?? undefined,
    message: `${subject} fails${where}: ${verdictMessage(verdict, "en")}`,
  };
}

function changesSchema({ steps, setup }: Scenario): boolean {
  return [...steps, ...(setup?.world ?? [])].some((one) => "sql" in one && /\b(ALTER|DROP)\s/i.test(one.sql));
}

/**
 * A task that fails is part of many an exercise, but not one that names a table or a variable that is not there, unless
 * the scenario itself has taken it away.
 */
function brokenTasks({ scenarios }: Playbook, { file, report }: Tried): ExerciseProblem[] {
  const meant = scenarios.filter(changesSchema);
  for (const { id, looks } of report) {
    if (meant.some((scenario) => scenario.id === id)) continue;
    const trouble = troublesIn(looks).find(({ type }) => BROKEN_CODE.has(type));
    if (!trouble) continue;
    const message = `The solution fails in the scenario "${id}": \`${trouble.task}\` raised ${trouble.message}`;
    return [{ file, line: trouble.line ?? undefined, message }];
  }
  return [];
}

/** Findings of the solution that would make a poor standard. */
function checkProblems({ playbook, findingProblem }: Rehearsal, report: Report): ExerciseProblem[] {
  const problems = new Map<string, ExerciseProblem>();
  const refusing = report.findIndex(({ looks }) => looks.some(({ moment }) => moment === "refused"));
  if (refusing >= 0) {
    const message = "The solution stops with an error here. Use `outcome: fails` if it must.";
    problems.set("", problemIn(["scenarios", refusing], message));
  }
  const findings = report.flatMap(({ id, looks }) =>
    looks
      .filter(({ moment }) => moment === "after")
      .flatMap(({ found }) => Object.entries(found).map(([name, finding]) => ({ id, name, finding }))),
  );
  for (const { id, name, finding } of findings) {
    const { count, detail } = finding;
    const check = playbook.checks[name];
    const complain = (what: string) => {
      const message = `With the solution, in the scenario "${id}", ${what}`;
      if (!problems.has(name)) problems.set(name, problemIn(check ? ["checks", name] : ["kind"], message));
    };
    if (detail?.error) complain(`this check fails: ${detail.error}`);
    if (count > MAX_CHECKED_ROWS) complain(`there are ${count} rows to compare; the limit is ${MAX_CHECKED_ROWS}.`);
    const isNeverThere = ({ name: other, finding: one }: (typeof findings)[number]) =>
      other !== name || one.detail?.table.whole?.shape === "missing";
    if (findings.every(isNeverThere)) complain("there is no such file, nor in any other scenario. Check its path.");
    const problem = check && findingProblem?.(check, finding);
    if (problem) complain(problem);
  }
  return [...problems.values()];
}
