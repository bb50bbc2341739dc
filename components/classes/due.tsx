import { useTranslations } from "next-intl";
import { Badge } from "@/components/ui/badge";
import type { OwnAssignment } from "@/lib/classes/own-assignments";
import { LocalTime } from "./local-time";

export function Due({ at }: { at: Date | null }) {
  const t = useTranslations("classes.own");
  return <span>{at ? t.rich("due", { time: () => <LocalTime at={at} /> }) : t("noDueDate")}</span>;
}

export function DueBadge({ state }: Pick<OwnAssignment, "state">) {
  const t = useTranslations("classes.own");
  return state !== "open" && <Badge tone={state === "finished" ? "success" : "danger"}>{t(state)}</Badge>;
}
