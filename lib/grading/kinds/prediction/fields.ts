import { RUN_STATES } from "@/lib/airflow/states";
import type { Text } from "@/lib/grading/definition/text";
import { plainValue } from "@/lib/grading/table";
import { typedNumbers } from "../form/typed-number";
import { typedText } from "../form/typed-text";
import type { PredictionPlan } from "./plan";
import type { DagQuestion, SqlQuestion } from "./questions";

/** One thing for the learner to fill in. A question about states has one for each task. */
export interface Field {
  name: string;
  question: SqlQuestion | DagQuestion;
  ask: Text;
  task: string | null;
  /** Null if the learner types the answer. */
  options: string[] | null;
}

const END_STATES = ["success", "failed", "skipped", "upstream_failed"];

export function fieldsOf(plan: Pick<PredictionPlan, "questions">): Field[] {
  return Object.entries<SqlQuestion | DagQuestion>(plan.questions).flatMap(([name, question]): Field[] => {
    const { ask } = question;
    if ("states" in question) {
      const options = question.options?.map(String) ?? END_STATES;
      return question.states.map((task) => ({ name: `${name}.${task}`, question, ask, task, options }));
    }
    const usual = "runs" in question && question.runs === "state" ? RUN_STATES.slice(2) : null;
    return [{ name, question, ask, task: null, options: question.options?.map(String) ?? usual }];
  });
}

export function blankFields(plan: Pick<PredictionPlan, "questions">, answers: Record<string, string>): Field[] {
  return fieldsOf(plan).filter(({ name }) => !answers[name]?.trim());
}

const SYNONYMS = new Map(Object.entries({ t: "true", f: "false", none: "null" }));

/** The ways to read what was typed. A number may have two. */
function readings(text: string): string[] {
  const plain = typedText(text).replace(/^(["'])(.*)\1$/s, "$2");
  const numbers = typedNumbers(plain).map((number) => plainValue(number, "number"));
  if (numbers.length > 0) return numbers;
  return [
    SYNONYMS.get(plain) ??
      plainValue(plain, "time")
        .replaceAll("'", '"')
        .replace(/\s*([,:[\]{}])\s*/g, "$1"),
  ];
}

export function sameAnswer(given: string, actual: string): boolean {
  const [right] = readings(actual);
  return right !== undefined && readings(given).includes(right);
}
