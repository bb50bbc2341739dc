import { useTranslations } from "next-intl";
import { DeadEnd } from "@/components/shell/dead-end";

export default function NotFound() {
  const t = useTranslations("common.notFound");
  return <DeadEnd code="404" title={t("title")} text={t("text")} />;
}
