import { getTranslations } from "next-intl/server";
import { ProgressBar } from "@/components/ui/progress-bar";
import type { Lesson } from "@/lib/content/model";
import { tally } from "@/lib/progress/lessons";
import { currentProgress } from "@/lib/server/pages/current-progress";

/** How much of a course or a section is done, lessons and exercises alike. Nothing when signed out. */
export async function ProgressFigure({ lessons }: { lessons: Lesson[] }) {
  const [progress, t] = await Promise.all([currentProgress(), getTranslations("account.progress")]);
  if (!progress) return null;
  const count = tally(lessons, progress);
  return (
    <div className="min-w-32 space-y-1.5">
      <p className="text-muted text-xs tabular-nums">
        {t("lessons", count)}
        {count.exercises > 0 && ` · ${t("exercises", count)}`}
      </p>
      <ProgressBar label={t("label")} value={count.done + count.passed} max={count.lessons + count.exercises} />
    </div>
  );
}
