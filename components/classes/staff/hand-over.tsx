import { useTranslations } from "next-intl";
import { EmailField } from "@/components/account/fields";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { classApi } from "../addresses";
import { ClassForm } from "../class-form";

export function HandOver({ classId, hasOwner }: { classId: string; hasOwner: boolean }) {
  const t = useTranslations("staff.handOver");
  return (
    <ConfirmButton size="sm" label={t(hasOwner ? "title" : "choose")}>
      <p>
        {t("text")} {hasOwner && t("former")}
      </p>
      <ClassForm method="PUT" path={`${classApi(classId)}/owner`} submit={t("action")} done={t("done")}>
        <EmailField label={t("email")} />
      </ClassForm>
    </ConfirmButton>
  );
}
