import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import { LocalTime } from "@/components/ui/local-time";
import type { OwnAssignment } from "@/lib/classes/own-assignments";

export function Due({ at }: { at: Date | null }) {
  const t = useTranslations("classes.own");
  return <span>{at ? t.rich("due", { time: () => <LocalTime at={at} /> }) : t("noDueDate")}</span>;
}

const tones = { finished: "success", waiting: "accent", overdue: "danger" } as const;

export function DueBadge({ state, opensAt }: Pick<OwnAssignment, "state" | "opensAt">) {
  const t = useTranslations("classes.own");
  const tDates = useTranslations("homework.dates");
  if (state === "upcoming") {
    return opensAt && <Badge>{tDates.rich("opens", { time: () => <LocalTime at={opensAt} /> })}</Badge>;
  }
  return state !== "open" && <Badge tone={tones[state]}>{t(state)}</Badge>;
}
