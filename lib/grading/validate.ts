import { isLanguage, type Language } from "@/lib/i18n/languages";
import { codeFile, DEFINITION_FILE, type ExerciseBundle, type ExerciseProblem, mistakeFiles } from "./bundle";
import { isTime, type LimitCheck } from "./definition/checks";
import { fieldsOf } from "./kinds/prediction/fields";
import { isDagPlan, isPrediction, type Plan, planOf, type Step, scenariosOf } from "./plan";

type Path = (string | number)[];

const at = (path: Path, message: string): ExerciseProblem => ({ file: DEFINITION_FILE, path, message });

/** What is wrong with an exercise that its schema cannot see, and that takes no lab to find. */
export function validateExercise(bundle: ExerciseBundle, languages: readonly Language[] = []): ExerciseProblem[] {
  const plan = planOf(bundle);
  const untranslatedTexts = untranslated(bundle.definition, [], languages);
  return [
    ...fileProblems(bundle, plan),
    ...scenarioProblems(plan),
    ...mistakeProblems(bundle, plan),
    ...untranslatedTexts,
  ];
}

function fileProblems(bundle: ExerciseBundle, plan: Plan): ExerciseProblem[] {
  const { definition, files } = bundle;
  const problems: ExerciseProblem[] = [];
  const need = (file: string, path: Path) => file in files || problems.push(at(path, `The file ${file} is missing.`));
  need(codeFile(plan.kind, "starter"), ["kind"]);
  if (isDagPlan(plan)) for (const [index, name] of (plan.load ?? []).entries()) need(`files/${name}`, ["load", index]);
  if (plan.kind === "dag" && plan.answerIs === "module" && !(plan.fileName && plan.load?.length)) {
    problems.push(at(["answerIs"], "A module needs its `fileName`, and a DAG file in `load` that uses it."));
  }
  if (isPrediction(plan)) return problems;

  need(codeFile(plan.kind, "solution"), ["kind"]);
  for (const name of Object.keys(definition.mistakes))
    need(codeFile(plan.kind, `mistakes/${name}`), ["mistakes", name]);
  const explained = mistakeFiles(bundle).map(({ file }) => file);
  for (const file of Object.keys(files).filter((path) => path.startsWith("mistakes/") && !explained.includes(path))) {
    problems.push({ file, message: `This mistake has no explanation. Add it to \`mistakes\` in ${DEFINITION_FILE}.` });
  }
  return problems;
}

function scenarioProblems(plan: Plan): ExerciseProblem[] {
  if (isPrediction(plan)) return fieldsOf(plan).length > 0 ? [] : [at(["questions"], "Ask at least one question.")];
  const problems: ExerciseProblem[] = [];
  const checks = plan.kind === "sql-query" ? {} : plan.checks;
  const known = Object.keys(checks);
  const knownOnly = (names: string[], path: Path) => {
    for (const name of names.filter((one) => !known.includes(one))) {
      problems.push(at(path, `There is no check "${name}". The checks are: ${known.join(", ")}.`));
    }
  };
  if (plan.kind !== "sql-query" && known.length === 0) problems.push(at(["checks"], "Give at least one check."));
  for (const [name, check] of Object.entries(checks)) {
    const problem = "limit" in check && limitProblem(check, plan);
    if (problem) problems.push(at(["checks", name], problem));
  }

  for (const [index, scenario] of plan.scenarios.entries()) {
    const path = ["scenarios", index];
    const steps: Step[] = scenario.steps;
    const own = ("checks" in scenario && scenario.checks) || known;
    knownOnly(own, [...path, "checks"]);
    if (plan.scenarios.findIndex(({ id }) => id === scenario.id) < index) {
      problems.push(at([...path, "id"], `Two scenarios have the id "${scenario.id}".`));
    }
    if (plan.kind === "sql-load" && !steps.some((step) => "run" in step)) {
      problems.push(at([...path, "steps"], "No step runs the answer. Add `- run: 2026-06-01`."));
    }
    for (const [number, step] of steps.entries()) {
      const here = [...path, "steps", number];
      if ("check" in step) knownOnly(step.check, here);
      if (!("run" in step)) continue;
      if (step.meanwhile && !step.crash) problems.push(at(here, "`meanwhile` needs `crash`."));
      if (step.crash && (step.outcome ?? "succeeds") !== "succeeds")
        problems.push(at(here, "Only a run that succeeds can have `crash`."));
      if (step.crash && !own.some((name) => "sql" in (checks[name] ?? {}))) {
        problems.push(at(here, "A crash is judged by SQL checks, and this scenario has none."));
      }
    }
  }
  return problems;
}

function limitProblem({ limit, since, min, max, slack }: LimitCheck, plan: Plan): string | undefined {
  if (min === undefined && max === undefined) return "A limit needs `min` or `max`.";
  if (!isTime(limit) && [min, max, slack].some((amount) => typeof amount === "string"))
    return `\`${limit}\` is not a time, so its limit is a plain number.`;
  if (since === undefined) return undefined;
  if (limit !== "start-seconds" && limit !== "end-seconds")
    return "`since` goes with `start-seconds` or `end-seconds`.";
  const entries = scenariosOf(plan).flatMap(({ setup, steps }) => [
    ...((isDagPlan(plan) && plan.setup?.world) || []),
    ...(setup?.world ?? []),
    ...steps.flatMap((step) => ("do" in step && step.do.type === "world" && step.do.add) || []),
  ]);
  return entries.some(({ id }) => id === since) ? undefined : `No world entry has the id "${since}".`;
}

function mistakeProblems({ definition }: ExerciseBundle, plan: Plan): ExerciseProblem[] {
  if (!isPrediction(plan) || !("questions" in definition)) return [];
  const fields = fieldsOf(plan).map(({ name }) => name);
  return Object.entries(definition.mistakes).flatMap(([name, { answers }]) =>
    Object.keys(answers)
      .filter((field) => !fields.includes(field))
      .map((field) =>
        at(["mistakes", name, "answers"], `There is no question "${field}". There are: ${fields.join(", ")}.`),
      ),
  );
}

/** Keys whose values are the simulator's data, in which `en` may mean anything. */
const NOT_TEXT = new Set<unknown>(["setup", "do", "conf", "harmless"]);

function untranslated(value: unknown, path: Path, languages: readonly Language[]): ExerciseProblem[] {
  if (typeof value !== "object" || value === null || NOT_TEXT.has(path.at(-1))) return [];
  if (Object.keys(value).some(isLanguage)) {
    return languages
      .filter((language) => !(language in value))
      .map((language) => at(path, `This text lacks \`${language}\`.`));
  }
  return Object.entries(value).flatMap(([key, item]) =>
    untranslated(item, [...path, Array.isArray(value) ? Number(key) : key], languages),
  );
}
