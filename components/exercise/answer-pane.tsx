import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useMemo } from "react";
import { CodeEditor } from "@/components/editor/code-editor";
import type { EditorProps, ErrorMark } from "@/components/editor/editor-props";
import { EDITOR_LINES } from "./editor-lines";
import type { Answer } from "./work/use-answer";
import type { Grading } from "./work/use-grading";
import type { LearnerRecord } from "./work/use-record";

interface AnswerPaneProps extends Pick<EditorProps, "language" | "onRun" | "tables" | "completions"> {
  bench: { blank: string; answer: Answer; record: LearnerRecord; grading: Grading };
  /** Given, even as null, it takes the place of the verdict's mark. */
  error?: ErrorMark | null;
}

const captionClass = "border-b bg-sunken px-4 py-1.5 font-medium text-muted text-xs";

/**
 * The editor, and the solution beside it. The solution never takes the place of the learner's code. On a narrow
 * screen it goes under the feedback, where it moves nothing that is being read.
 */
export function AnswerPane({ bench: { blank, answer, record, grading }, error, ...editor }: AnswerPaneProps) {
  const t = useTranslations("exercise");
  const { solution } = record;
  const message = t("faultedLine");
  // The verdict's line is marked for as long as the code is the same.
  const attempt =
    grading.kind === "judged" && grading.judged.attempt.code === answer.code ? grading.judged.attempt : null;
  const mark = useMemo(
    () => (attempt?.verdict.line ? { line: attempt.verdict.line, message } : null),
    [attempt, message],
  );
  return (
    <div className={clsx("grid grid-cols-1 max-md:contents", solution && "md:grid-cols-2")}>
      <div className="min-w-0">
        {solution && <p className={clsx(captionClass, "max-md:hidden")}>{t("yourAnswer")}</p>}
        <CodeEditor
          {...editor}
          label={t("yourAnswer")}
          value={answer.code}
          example={blank}
          onChange={answer.edit}
          error={error === undefined ? mark : error}
          wrap={solution !== null}
          {...EDITOR_LINES}
        />
      </div>
      {solution && (
        <div data-solution className="min-w-0 max-md:order-1 max-md:border-t md:border-l">
          <p className={captionClass}>{t("solution")}</p>
          <CodeEditor
            language={editor.language}
            label={t("solution")}
            value={solution.code}
            readOnly
            wrap
            {...EDITOR_LINES}
          />
        </div>
      )}
    </div>
  );
}
