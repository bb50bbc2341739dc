import { useTranslations } from "next-intl";
import { ConfirmButton } from "@/components/forms/confirm-button";
import { useLanguage } from "@/components/i18n/use-language";
import { ButtonLink } from "@/components/ui/button";
import { isLive, type VersionName } from "@/lib/publishing/versions";
import { historyPage, versionApi } from "./addresses";
import { VersionForm } from "./version-form";

/** `latest` is the id of the course's latest version. */
export function VersionActions({ version, latest }: { version: VersionName; latest: string }) {
  const t = useTranslations("admin.courses");
  const locale = useLanguage();
  if (!isLive(version)) return null;
  const { id, courseId, number, slug } = version;
  const action = id === latest ? "withdraw" : "restore";
  return (
    <div className="flex gap-2">
      <ButtonLink size="sm" href={`${versionApi(id)}/zip`}>
        {t("download")}
      </ButtonLink>
      <ConfirmButton size="sm" label={t(action)} title={t(`${action}Title`, { number, course: slug })}>
        <p>{t(`${action}Text`)}</p>
        <VersionForm
          path={`${versionApi(id)}/${action}`}
          seen={latest}
          submit={t(action)}
          variant={action === "withdraw" ? "danger" : undefined}
          goTo={historyPage(locale, courseId)}
        />
      </ConfirmButton>
    </div>
  );
}
