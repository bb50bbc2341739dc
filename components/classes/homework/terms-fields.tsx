import { useTranslations } from "next-intl";
import { Checkbox, Field } from "@/components/ui/field";
import { LocalTime } from "@/components/ui/local-time";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";
import { localMinute } from "../due-day";
import type { Edit } from "../use-unsaved-edits";
import { type LessonChoice, problemIn, termsOf, typedPoints } from "./lesson-terms";

interface Props {
  lesson: LessonChoice;
  edit: Edit | undefined;
  onEdit: (change: Partial<Edit>) => void;
}

export const termsId = ({ id }: LessonChoice) => `terms-${id}`;

/** An assignment's opening time, points and solutions. Folded, it is one line that sums them up. */
export function TermsFields({ lesson, edit, onEdit }: Props) {
  const t = useTranslations("homework");
  const hydrated = useHydrated();
  const { opensAt, points, solutionsClosed } = termsOf(lesson, edit);
  const typed = typedPoints(lesson, edit);
  const problem = problemIn(lesson, edit);
  const total = lesson.exercises.reduce((sum, { id, isOptional }) => sum + (isOptional ? 0 : points?.[id] || 0), 0);
  const free = lesson.exercises.filter(({ isFree }) => isFree);

  return (
    <div id={termsId(lesson)} className="w-full pl-6 text-sm">
      <details>
        <summary className="w-fit scroll-my-32 py-1 text-muted text-xs">
          {t("terms.title")}
          <span className="sr-only">: {lesson.title}</span>
          <span className="font-medium text-ink">
            {points && ` · ${t("terms.total", { total })}`}
            {solutionsClosed && ` · ${t("terms.closed")}`}
            {opensAt && <> · {t.rich("dates.opens", { time: () => <LocalTime at={opensAt} /> })}</>}
          </span>
        </summary>
        <div className="space-y-3 pt-2 pb-3">
          <Field
            type="datetime-local"
            label={t("terms.opens")}
            hint={t("terms.opensHint")}
            min="2000-01-01T00:00"
            max="2100-12-31T23:59"
            value={edit?.opens ?? (hydrated && opensAt ? localMinute(opensAt) : "")}
            onChange={({ target }) => onEdit({ opens: target.value })}
            className="[&>.control]:max-w-60"
          />
          <Checkbox
            label={t("terms.graded")}
            checked={points !== null}
            onChange={({ target }) => onEdit({ isGraded: target.checked })}
            className="flex! w-fit"
          />
          {points && (
            <div className="max-w-md space-y-2 pl-6">
              {lesson.exercises.map(({ id, title, isOptional }) => (
                <Field
                  key={id}
                  label={isOptional ? t("terms.bonus", { title }) : title}
                  inputMode="decimal"
                  value={typed[id]}
                  onChange={({ target }) => onEdit({ points: { ...edit?.points, [id]: target.value } })}
                  className={inRow}
                />
              ))}
              <Field
                label={t("terms.lateCredit")}
                inputMode="numeric"
                value={edit?.lateCredit ?? lesson.lateCredit}
                onChange={({ target }) => onEdit({ lateCredit: target.value })}
                className={`${inRow} border-t pt-2`}
              />
            </div>
          )}
          <div>
            <Checkbox
              label={t("terms.close")}
              checked={solutionsClosed}
              onChange={({ target }) => onEdit({ solutionsClosed: target.checked })}
            />
            {points && (
              <p className="pl-6 text-muted text-xs">{t(solutionsClosed ? "terms.ifClosed" : "terms.ifOpen")}</p>
            )}
          </div>
          {(solutionsClosed || points || opensAt) && free.length > 0 && (
            <Notice tone="warning">
              {free.length === lesson.exercises.length
                ? t("terms.freeLesson")
                : t("terms.freeExercises", { titles: free.map(({ title }) => title).join("; ") })}
            </Notice>
          )}
        </div>
      </details>
      {problem && (
        <p role="alert" className="pb-1 text-danger">
          {t(`errors.${problem}`)}
        </p>
      )}
    </div>
  );
}

const inRow =
  "flex-row! items-center justify-between gap-3! [&>.control]:w-20 [&>.control]:shrink-0 [&>.control]:text-right [&>label]:font-normal";
