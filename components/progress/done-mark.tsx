import { CircleCheck } from "lucide-react";
import { useTranslations } from "next-intl";

/** The tick beside a lesson that the viewer has marked done. */
export function DoneMark() {
  const t = useTranslations("account.progress");
  return <CircleCheck role="img" aria-label={t("done")} className="shrink-0 text-success" />;
}
