import type { Lab } from "@/lib/lab/lab";
import { codeFile, DEFINITION_FILE, type ExerciseBundle, type ExerciseProblem, mistakeFiles } from "./bundle";
import { type Exercise, exerciseWith } from "./exercise";
import { type Expected, recordExpected } from "./expected";
import { findFailures, markOf } from "./failures";
import { judge } from "./judge";
import { MAX_CHECKED_ROWS } from "./limits";
import { isPrediction, type Plan, planOf } from "./plan";
import { provePrediction } from "./prediction/prove";
import type { Report } from "./report";
import { WITHIN_LIMIT } from "./run/dag-checks";
import { runAnswer } from "./run/run-answer";
import { verdictMessage } from "./story/message";

export interface Proof {
  /** What expected.json should hold, or null if the solution gives nothing to go by. */
  expected: Expected | null;
  problems: ExerciseProblem[];
}

/** Shows that the solution passes, the starter fails, and each known mistake fails with its own explanation. */
export async function proveExercise(lab: Lab, bundle: ExerciseBundle): Promise<Proof> {
  const plan = planOf(bundle);
  if (isPrediction(plan)) return provePrediction(lab, bundle, plan);
  const run = async (name: Parameters<typeof codeFile>[1], recording = false) => {
    const file = codeFile(plan.kind, name);
    const code = bundle.files[file] ?? "";
    return { file, code, report: await runAnswer(lab, plan, code, { recording }) };
  };

  const solution = await run("solution", true);
  const expected: Expected = recordExpected(solution.report);
  for (const { id } of plan.scenarios) expected.scenarios[id] ??= {};
  const exercise = exerciseWith(bundle, expected);
  const broken = [...solutionProblems(exercise, solution), ...checkProblems(plan, solution.report)];
  if (broken.length > 0) return { expected: null, problems: broken };

  const problems: ExerciseProblem[] = [];
  const starter = await run("starter");
  if (judge(exercise, starter.code, starter.report).passed) {
    problems.push({ file: starter.file, message: "The starter passes. Add a scenario that it fails." });
  }

  const mistakes = [];
  for (const { name, variant } of mistakeFiles(bundle)) {
    const mistake = await run(`mistakes/${variant}`);
    expected.mistakes[variant] = findFailures(plan, expected, mistake.report).map(markOf);
    mistakes.push({ name, ...mistake });
  }
  for (const { name, file, code, report } of mistakes) {
    const verdict = judge(exercise, code, report);
    if (verdict.mistake === name) continue;
    const message = verdict.passed
      ? "This mistake passes. Add a scenario that it fails."
      : verdict.mistake
        ? `This mistake fails just as "${verdict.mistake}" does, and gets that explanation. Add a scenario that tells them apart.`
        : `This mistake fails in too common a way to be recognised: ${verdictMessage(verdict, "en")}`;
    problems.push({ file, line: verdict.line ?? undefined, message });
  }
  return { expected, problems };
}

function solutionProblems(
  exercise: Exercise,
  solution: { file: string; code: string; report: Report },
): ExerciseProblem[] {
  const verdict = judge(exercise, solution.code, solution.report);
  if (verdict.passed) return [];
  const where = verdict.scenario ? ` in the scenario "${verdict.scenario.id}"` : "";
  const message = `The solution fails${where}: ${verdictMessage(verdict, "en")}`;
  return [{ file: solution.file, line: verdict.line ?? undefined, message }];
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
    const named =
      check &&
      ("tasks" in check ? check.tasks : "edges" in check ? check.edges : "order" in check ? check.order : "all");
    const unknown = tasks && Array.isArray(named) && named.find((task) => !tasks.includes(task));
    if (unknown) complain(`there is no task "${unknown}".`);
  }
  return [...problems.values()];
}
