import { clip } from "@/lib/grading/code";
import type { Exercise } from "@/lib/grading/exercise";
import { say, sayParts } from "@/lib/grading/story/say";
import { plainVerdict, type Verdict } from "@/lib/grading/verdict";
import { readAnswers } from "./answers";
import { blankFields, fieldsOf, sameAnswer } from "./fields";
import type { PredictionDefinition } from "./schema";

const about = (task: string | null) => (task ? `\`${task}\`:` : "");

export function judgePrediction(
  { definition, expected }: Pick<Exercise<PredictionDefinition>, "definition" | "expected">,
  code: string,
): Verdict {
  const answers = readAnswers(code);
  if (!answers) return plainVerdict(false, [say("prediction.unreadable")]);

  const fields = fieldsOf(definition).map((field) => {
    const actual = expected.answers?.[field.name] ?? "";
    return { ...field, actual, given: answers[field.name]?.trim() ?? "" };
  });
  const blank = blankFields(definition, answers);
  if (blank.length > 0)
    return plainVerdict(
      false,
      blank.map(({ ask, task }) => sayParts(ask, about(task), say("prediction.unanswered"))),
    );

  const wrong = fields.filter(({ given, actual }) => !sameAnswer(given, actual));
  if (wrong.length === 0) {
    return {
      ...plainVerdict(true, [say("prediction.right")]),
      explanation: definition.explanation ?? null,
    };
  }
  const [mistake] = Object.entries(definition.mistakes)
    .map(([name, known]) => ({ name, explanation: known.explanation, values: Object.entries(known.answers) }))
    .filter(({ values }) => values.every(([name, value]) => sameAnswer(answers[name] ?? "", String(value))))
    .sort((a, b) => b.values.length - a.values.length);
  const outcome = wrong.map(({ ask, task, given, actual }, index) =>
    sayParts(
      wrong[index - 1]?.ask === ask ? "" : ask,
      about(task),
      say("prediction.wrong", { given: clip(given, 200), actual }),
    ),
  );
  return {
    ...plainVerdict(false, outcome),
    scenario: { id: "prediction", title: null, place: { step: 0, moment: "after" } },
    mistake: mistake?.name ?? null,
    explanation: mistake?.explanation ?? null,
  };
}
