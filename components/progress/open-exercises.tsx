import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { Lesson } from "@/lib/content/model";
import { openExercises, type Progress } from "@/lib/progress/lessons";

/** Beside a lesson in a list: how many of its exercises the reader has left behind. */
export function OpenExercises({ lesson, progress }: { lesson: Lesson; progress: Progress }) {
  const t = useTranslations("account.progress");
  const count = openExercises(lesson, progress);
  return count > 0 && <Badge tone="warning">{t("open", { count })}</Badge>;
}
