import {
  codeFile,
  DEFINITION_FILE,
  type ExerciseBundle,
  type ExerciseProblem,
  mistakeFiles,
} from "@/lib/grading/bundle";
import { type Exercise, exerciseWith } from "@/lib/grading/exercise";
import { type Expected, type Origin, recordExpected, troublesIn } from "@/lib/grading/expected";
import { judge } from "@/lib/grading/judge";
import { WITHIN_LIMIT } from "@/lib/grading/kinds/dag/history-checks";
import { recordPrediction } from "@/lib/grading/kinds/prediction/record";
import { MAX_CHECKED_ROWS } from "@/lib/grading/limits";
import { isPrediction, type Plan, planOf, type Scenario, scenariosOf } from "@/lib/grading/plan";
import type { Report } from "@/lib/grading/report";
import { runAnswer } from "@/lib/grading/run/run-answer";
import { verdictMessage } from "@/lib/grading/story/message";
import type { Lab } from "@/lib/lab/lab";
import { BROKEN_CODE, marksOf } from "./known-mistakes";

export interface Recording {
  /** What expected.json should hold, or null if the solution gives nothing to go by. */
  expected: Expected | null;
  problems: ExerciseProblem[];
}

/** One of the exercise's own files, taken through the scenarios. */
export interface Tried {
  file: string;
  code: string;
  report: Report;
}

const TASK_LISTS = new Set(["tasks", "edges", "order", "waits"]);

export async function tryFile(lab: Lab, bundle: ExerciseBundle, file: string, recording = false): Promise<Tried> {
  const code = bundle.files[file] ?? "";
  return { file, code, report: await runAnswer(lab, planOf(bundle), code, { recording }) };
}

/** Runs the solution, to learn what to expect of other answers. */
export async function recordSolution(lab: Lab, bundle: ExerciseBundle, origin: Origin): Promise<Recording> {
  const plan = planOf(bundle);
  if (isPrediction(plan)) return recordPrediction(lab, plan, origin);
  const solution = await tryFile(lab, bundle, codeFile(plan.kind, "solution"), true);
  const expected = recordExpected(origin, solution.report);
  for (const { id } of plan.scenarios) expected.scenarios[id] ??= {};
  const problems = [
    ...solutionProblems(exerciseWith(bundle, expected), solution),
    ...checkProblems(plan, solution.report),
  ];
  return { expected: problems.length > 0 ? null : expected, problems };
}

/** Runs each known mistake, and notes in `expected` how it fails. */
export async function recordMistakes(
  lab: Lab,
  bundle: ExerciseBundle,
  expected: Expected,
): Promise<(Tried & { name: string })[]> {
  const mistakes = [];
  for (const { name, variant, file } of mistakeFiles(bundle)) {
    const tried = await tryFile(lab, bundle, file);
    expected.mistakes[variant] = marksOf(expected, tried.report);
    mistakes.push({ name, ...tried });
  }
  return mistakes;
}

function solutionProblems(exercise: Exercise, solution: Tried): ExerciseProblem[] {
  const verdict = judge(exercise, solution.code, solution.report);
  if (verdict.passed) return brokenTasks(exercise.plan, solution);
  const where = verdict.scenario ? ` in the scenario "${verdict.scenario.id}"` : "";
  const message = `The solution fails${where}: ${verdictMessage(verdict, "en")}`;
  return [{ file: solution.file, line: verdict.line ?? undefined, message }];
}

function changesSchema({ steps, setup }: Scenario): boolean {
  return [...steps, ...(setup?.world ?? [])].some((one) => "sql" in one && /\b(ALTER|DROP)\s/i.test(one.sql));
}

/**
 * A task that fails is part of many an exercise, but not one that names a table or a variable that is not there, unless
 * the scenario itself has taken it away.
 */
function brokenTasks(plan: Plan, { file, report }: Tried): ExerciseProblem[] {
  const meant = scenariosOf(plan).filter(changesSchema);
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
function checkProblems(plan: Plan, report: Report): ExerciseProblem[] {
  const problems = new Map<string, ExerciseProblem>();
  const refusing = report.findIndex(({ looks }) => looks.some(({ moment }) => moment === "refused"));
  if (refusing >= 0) {
    const message = "The solution stops with an error here. Use `outcome: fails` if it must.";
    problems.set("", { file: DEFINITION_FILE, path: ["scenarios", refusing], message });
  }
  const findings = report.flatMap(({ id, looks }) =>
    looks
      .filter(({ moment }) => moment === "after")
      .flatMap(({ found }) => Object.entries(found).map(([name, finding]) => ({ id, name, ...finding }))),
  );
  for (const { id, name, digest, count, detail } of findings) {
    const check = "checks" in plan ? plan.checks[name] : undefined;
    const complain = (what: string) => {
      const message = `With the solution, in the scenario "${id}", ${what}`;
      if (!problems.has(name))
        problems.set(name, { file: DEFINITION_FILE, path: check ? ["checks", name] : ["kind"], message });
    };
    if (detail?.error) complain(`this check fails: ${detail.error}`);
    if (count > MAX_CHECKED_ROWS) complain(`there are ${count} rows to compare; the limit is ${MAX_CHECKED_ROWS}.`);
    if (check && "limit" in check && digest !== WITHIN_LIMIT)
      complain(`the measure is ${detail?.table.rows[0]?.[0]}, outside this limit.`);
    const { tasks } = detail?.graph ?? {};
    const named = Object.entries(check ?? {}).flatMap(([key, ids]) =>
      TASK_LISTS.has(key) && Array.isArray(ids) ? ids : [],
    );
    const unknown = tasks && named.find((task) => !tasks.includes(task));
    if (unknown) complain(`there is no task "${unknown}".`);
  }
  return [...problems.values()];
}
