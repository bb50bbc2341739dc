import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { airflowCompletions } from "@/components/dag/airflow-completions";
import { CodeEditor } from "@/components/editor/code-editor";
import type { ErrorMark } from "@/components/editor/editor-props";
import { codeLanguage } from "@/lib/grading/bundle";
import type { Plan } from "@/lib/grading/plan";
import type { Solution } from "@/lib/grading/solution";
import { EDITOR_LINES } from "./editor-lines";
import type { Trial } from "./kinds/sql/use-trial";
import type { Answer } from "./work/use-answer";

interface AnswerPaneProps {
  plan: Plan;
  answer: Answer;
  solution: Solution | null;
  trial: Trial | null;
  mark: ErrorMark | null;
  onRun: () => void;
}

const captionClass = "border-b bg-sunken px-4 py-1.5 font-medium text-muted text-xs";

/**
 * The editor, and the solution beside it. The solution never takes the place of the learner's code. On a narrow
 * screen it goes under the feedback, where it moves nothing that is being read.
 */
export function AnswerPane({ plan, answer, solution, trial, mark, onRun }: AnswerPaneProps) {
  const t = useTranslations("exercise");
  const language = codeLanguage(plan.kind);
  return (
    <div className={clsx("grid grid-cols-1 max-md:contents", solution && "md:grid-cols-2")}>
      <div className="min-w-0">
        {solution && <p className={clsx(captionClass, "max-md:hidden")}>{t("yourAnswer")}</p>}
        <CodeEditor
          language={language}
          label={t("yourAnswer")}
          value={answer.code}
          example={plan.starter}
          onChange={answer.edit}
          onRun={onRun}
          tables={async () => (trial?.sandbox && !trial.busy ? trial.sandbox.tables() : [])}
          completions={airflowCompletions}
          error={mark}
          wrap={solution !== null}
          {...EDITOR_LINES}
        />
      </div>
      {solution && (
        <div data-solution className="min-w-0 max-md:order-1 max-md:border-t md:border-l">
          <p className={captionClass}>{t("solution")}</p>
          <CodeEditor language={language} label={t("solution")} value={solution.code} readOnly wrap {...EDITOR_LINES} />
        </div>
      )}
    </div>
  );
}
