import { useTranslations } from "next-intl";
import { ActionForm } from "@/components/forms/action-form";
import { DeleteButton } from "@/components/forms/delete-button";
import { useLanguage } from "@/components/i18n/use-language";
import { ButtonLink } from "@/components/ui/button";
import { CopyLink } from "@/components/ui/copy-field";
import { SectionCard } from "@/components/ui/section-card";
import { may } from "@/lib/classes/class-rights";
import type { OwnClass } from "@/lib/classes/classes";
import { classApi, classPath, joinPath } from "./addresses";
import { NotJoined } from "./roster/not-joined";

export function JoinLink({ of }: { of: OwnClass }) {
  const t = useTranslations("classes.link");
  const locale = useLanguage();
  const { id, joinToken, isArchived } = of;
  if (isArchived) return null;
  const path = `${classApi(id)}/link`;
  return (
    <SectionCard title={t("title")}>
      <p className="text-muted text-sm">{t(joinToken ? "open" : "revoked")}</p>
      {joinToken && <CopyLink label={t("label")} path={joinPath(locale, joinToken)} />}
      <div className="flex flex-wrap items-center gap-2 empty:hidden">
        {may(of, "manage") && (
          <>
            {joinToken ? (
              <DeleteButton size="sm" label={t("revoke")} path={path}>
                <p>{t("revokeText")}</p>
              </DeleteButton>
            ) : (
              <ActionForm method="POST" path={path} size="sm" submit={t("renew")} />
            )}
            <ButtonLink size="sm" href={`${classPath(locale, id)}/roster`}>
              {t("fromList")}
            </ButtonLink>
          </>
        )}
        <NotJoined classId={id} />
      </div>
    </SectionCard>
  );
}
