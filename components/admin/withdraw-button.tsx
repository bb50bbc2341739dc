import { useTranslations } from "next-intl";
import { ActionForm } from "@/components/account/action-form";
import { ConfirmButton } from "@/components/account/confirm-button";
import { useAccessName } from "@/components/account/grant-list";
import type { Grant } from "@/lib/access/grants";

export function WithdrawButton({ grant, name }: { grant: Grant; name: string }) {
  const t = useTranslations("admin.people");
  const what = useAccessName()(grant.courseId);
  return (
    <ConfirmButton size="sm" label={t("withdraw")}>
      <p>{t("withdrawText", { name, what })}</p>
      {grant.expiresAt && <p>{t("withdrawLater")}</p>}
      <ActionForm method="DELETE" path={`/api/admin/grants/${grant.id}`} variant="danger" submit={t("withdraw")} />
    </ConfirmButton>
  );
}
