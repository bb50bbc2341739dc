import { useTranslations } from "next-intl";
import { useAccessName } from "@/components/account/use-access-name";
import type { Entitlement } from "@/lib/access/grants";

/** What a code opens, and for how long. */
export function CodeTerms({ of: { courseId, days } }: { of: Entitlement }) {
  const t = useTranslations("admin.terms");
  return useAccessName()(courseId) + (days === null ? "" : `, ${t("forDays", { days })}`);
}
