import { predictionSchema } from "./questions";

/** A prediction is stored and drafted like any other answer, as text: a JSON object of the fields' values. */
export function readAnswers(code: string): Record<string, string> | null {
  if (code.trim() === "") return {};
  try {
    const answers = Object.entries(predictionSchema.parse(JSON.parse(code)));
    return Object.fromEntries(answers.map(([name, value]) => [name, String(value)]));
  } catch {
    return null;
  }
}

export function writeAnswers(answers: Record<string, string | number | boolean>): string {
  return JSON.stringify(answers, null, 2);
}
