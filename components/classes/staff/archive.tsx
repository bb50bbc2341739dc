import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import { ActionForm } from "@/components/forms/action-form";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { Notice } from "@/components/ui/notice";
import { may } from "@/lib/classes/class-rights";
import type { OwnClass } from "@/lib/classes/classes";
import { classApi } from "../addresses";

export function ArchiveButton({ classId }: { classId: string }) {
  const t = useTranslations("staff.archive");
  return (
    <ConfirmButton size="sm" label={t("action")}>
      <p>{t("text")}</p>
      <ActionForm method="PUT" path={`${classApi(classId)}/archive`} submit={t("action")} />
    </ConfirmButton>
  );
}

export function ArchivedNotice({ of }: { of: OwnClass }) {
  const t = useTranslations("staff.archive");
  const restore = may(of, "keep") && (
    <ActionForm
      method="DELETE"
      path={`${classApi(of.id)}/archive`}
      size="sm"
      variant="secondary"
      submit={t("restore")}
    />
  );
  return (
    <Notice tone="warning" action={restore} className="max-w-3xl">
      {t("notice")}
    </Notice>
  );
}

/** Folds archived classes away under a list of the others. */
export function ArchivedClasses({ count, children }: { count: number; children: ReactNode }) {
  const t = useTranslations("staff.archive");
  if (count === 0) return null;
  return (
    <details>
      <summary className="text-muted text-sm">{t("list", { count })}</summary>
      <div className="mt-3 space-y-6">{children}</div>
    </details>
  );
}
