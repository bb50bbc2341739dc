import { CircleCheck } from "lucide-react";
import { getTranslations } from "next-intl/server";
import type { ReactNode } from "react";
import type { Lesson } from "@/lib/content/model";
import { currentProgress } from "@/lib/server/current-progress";

/** A tick if the viewer has marked the lesson done, and otherwise the children. */
export async function DoneMark({ lesson, children }: { lesson: Lesson; children?: ReactNode }) {
  if (!(await currentProgress())?.done.has(lesson.id)) return children;
  const t = await getTranslations("account.progress");
  return <CircleCheck role="img" aria-label={t("done")} className="shrink-0 text-success" />;
}
