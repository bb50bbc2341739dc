import { useTranslations } from "next-intl";
import { isPrediction, type Plan } from "@/lib/grading/plan";

/** What Check will do. A learner who has passed reads something shorter in the same room. */
export function IdleNote({ plan, passed }: { plan: Plan; passed?: boolean }) {
  const t = useTranslations("exercise");
  const isDone = passed && !isPrediction(plan);
  return (
    <div className="relative flex min-h-16 items-center px-4.5 py-3 text-muted text-sm">
      <p className={isDone ? "invisible" : undefined}>
        {isPrediction(plan) ? t("idlePrediction") : t("idle", { count: plan.scenarios.length })}
      </p>
      {isDone && <p className="absolute inset-x-4.5">{t("idlePassed")}</p>}
    </div>
  );
}
