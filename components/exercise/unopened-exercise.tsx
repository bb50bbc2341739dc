import { clsx } from "clsx";
import { Lock } from "lucide-react";
import { useTranslations } from "next-intl";
import { InLanguage } from "@/components/i18n/in-language";
import { exerciseAnchor } from "@/components/lesson/addresses";
import { cardClass } from "@/components/ui/card";
import { LocalTime } from "@/components/ui/local-time";
import type { ExerciseEntry } from "@/lib/content/model";

/** In place of an exercise whose assignment has not opened. It holds the title, and nothing of the task. */
export function UnopenedExercise({ entry, opensAt }: { entry: ExerciseEntry; opensAt: Date }) {
  const t = useTranslations("exercise");
  return (
    <section
      id={exerciseAnchor(entry.name)}
      className={clsx(cardClass, "lab scroll-mt-28 space-y-2 px-4 py-4 sm:px-5")}
    >
      <p className="eyebrow text-accent">{t("exercise")}</p>
      <h2 className="font-semibold text-ink text-lg tracking-tight">
        <InLanguage text={entry.title} />
      </h2>
      <p className="flex gap-2 text-muted text-sm">
        <Lock className="mt-0.5 shrink-0" />
        <span>{t.rich("closed.opens", { time: () => <LocalTime at={opensAt} /> })}</span>
      </p>
    </section>
  );
}
