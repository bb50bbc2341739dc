import { useTranslations } from "next-intl";
import { useAccessName } from "@/components/account/use-access-name";
import { DeleteButton } from "@/components/forms/delete-button";
import type { Grant } from "@/lib/access/grants";

export function WithdrawButton({ grant, name }: { grant: Grant; name: string }) {
  const t = useTranslations("admin.people");
  const what = useAccessName()(grant.courseId);
  return (
    <DeleteButton size="sm" label={t("withdraw")} path={`/api/admin/grants/${grant.id}`}>
      <p>{t("withdrawText", { name, what })}</p>
      {grant.expiresAt && <p>{t("withdrawLater")}</p>}
    </DeleteButton>
  );
}
