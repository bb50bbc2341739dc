import { useTranslations } from "next-intl";
import type { ExerciseFigures } from "@/lib/classes/exercise-figures";

/** A histogram of students by their number of attempts. */
export function AttemptsChart({ figures: { spread } }: { figures: ExerciseFigures }) {
  const t = useTranslations("classes.exercises");
  const tallest = Math.max(1, ...spread.map(({ passed, notPassed }) => passed + notPassed));
  const height = (students: number) => ({ height: `${(8 * students) / tallest}rem` });
  return (
    <>
      <div className="flex h-46 items-end gap-2 text-center text-xs tabular-nums">
        {spread.map(({ from, to, passed, notPassed }) => {
          const band = to === null ? `${from}+` : to === from ? String(from) : `${from}–${to}`;
          const words = t("band", { band, passed, notPassed });
          return (
            <div key={from} role="img" aria-label={words} title={words} className="flex-1">
              <p className="mb-1 font-medium text-ink">{passed + notPassed}</p>
              <div className="mx-auto max-w-14 overflow-hidden rounded-t">
                <div className="bg-line-strong" style={height(notPassed)} />
                <div className="bg-success" style={height(passed)} />
              </div>
              <p className="border-t pt-1.5 text-muted">{band}</p>
            </div>
          );
        })}
      </div>
      <p className="text-muted text-xs">{t("spread")}</p>
    </>
  );
}
