import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import type { TransactionState } from "@/lib/sql/results";

export function TransactionBanner({ state }: { state: TransactionState }) {
  const t = useTranslations("sandbox.transaction");
  if (state === "idle") return null;
  return (
    <Notice tone="warning" title={t(`${state}.title`)} className="rounded-none! border-b">
      {t(`${state}.text`)}
    </Notice>
  );
}
