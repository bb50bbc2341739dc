import { useTranslations } from "next-intl";
import { CodeEditor } from "@/components/editor/code-editor";
import { Select, Field as TextField } from "@/components/ui/field";
import { codeLanguage } from "@/lib/grading/bundle";
import type { PredictionPlan } from "@/lib/grading/plan";
import { readAnswers, writeAnswers } from "@/lib/grading/prediction/answers";
import { type Field, fieldsOf } from "@/lib/grading/prediction/fields";
import type { Solution } from "@/lib/grading/solution";
import { EDITOR_LINES } from "./editor-lines";
import { Words } from "./words";
import type { Answer } from "./work/use-answer";
import { questionsClass, statesClass } from "./workbench-stand-in";

interface PredictionFormProps {
  plan: PredictionPlan;
  answer: Answer;
  solution: Solution | null;
  onSubmit: () => void;
}

/** The code to read, and the questions about it. It cannot be run until they are answered. */
export function PredictionForm({ plan, answer, solution, onSubmit }: PredictionFormProps) {
  const t = useTranslations("exercise");
  const answers = readAnswers(answer.code) ?? {};
  const right = solution && readAnswers(solution.code);
  const fields = fieldsOf(plan);

  function control({ name, ask, task, options }: Field) {
    const props = {
      label: task ? <code className="font-mono">{task}</code> : <Words text={ask} />,
      hint: right && t("rightAnswer", { value: right[name] ?? "" }),
      value: answers[name] ?? "",
      className: task ? undefined : "[&>.control]:max-w-xs",
      onChange: ({ target }: { target: { value: string } }) =>
        answer.edit(writeAnswers({ ...answers, [name]: target.value })),
    };
    if (!options) {
      return (
        <TextField
          key={name}
          {...props}
          maxLength={500}
          autoComplete="off"
          onKeyDown={({ key }) => key === "Enter" && onSubmit()}
        />
      );
    }
    return (
      <Select key={name} {...props}>
        <option value="">{t("choose")}</option>
        {options.map((option) => (
          <option key={option}>{option}</option>
        ))}
      </Select>
    );
  }

  return (
    <>
      <CodeEditor
        language={codeLanguage(plan.kind)}
        label={t("codeToRead")}
        value={plan.starter.trimEnd()}
        readOnly
        {...EDITOR_LINES}
      />
      <div className={questionsClass}>
        {Object.entries(plan.questions).map(([name, question]) => {
          const own = fields.filter((field) => field.question === question).map(control);
          if (!("states" in question)) return own;
          return (
            <fieldset key={name} className="min-w-0">
              <legend className="mb-2 font-medium text-ink text-sm">
                <Words text={question.ask} />
              </legend>
              <div className={statesClass}>{own}</div>
            </fieldset>
          );
        })}
        {solution?.explanation && (
          <p className="border-success border-l-2 pl-3 text-sm">
            <Words text={solution.explanation} />
          </p>
        )}
      </div>
    </>
  );
}
