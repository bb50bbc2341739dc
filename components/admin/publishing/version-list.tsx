import { clsx } from "clsx";
import { useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { Badge } from "@/components/ui/badge";
import { cardClass } from "@/components/ui/card";
import { LocalTime } from "@/components/ui/local-time";
import { inLanguage } from "@/lib/i18n/languages";
import { isLive, type VersionLine, type VersionName } from "@/lib/publishing/versions";
import { site } from "@/lib/server/site";
import { versionPage } from "./addresses";
import { VersionActions } from "./version-actions";

const NAMED_FILES = 3;

export function VersionList({ versions, latest }: { versions: VersionLine[]; latest: VersionName[] }) {
  const t = useTranslations("admin.courses");
  const locale = useLanguage();
  return (
    <ul aria-label={t("history")} className={clsx(cardClass, "divide-y")}>
      {versions.map((version) => {
        const { id, courseId, number, title, changes } = version;
        const latestId = latest.find((other) => other.courseId === courseId)?.id ?? id;
        const isTroubled = site().publishing.served.troubles.some((trouble) => trouble.courseId === courseId);
        return (
          <li key={id} className="flex flex-wrap items-start gap-x-4 gap-y-3 p-4 sm:px-6">
            <div className="wrap-anywhere min-w-0 flex-1 basis-72 space-y-1 text-sm">
              <p className="text-base">
                <a className="link mr-2 font-medium" href={versionPage(locale, id)}>
                  {t("version", { title: inLanguage(title, locale), number })}
                </a>
                {id === latestId && isLive(version) && (
                  <Badge tone={isTroubled ? "danger" : "success"}>{t(isTroubled ? "aside" : "served")}</Badge>
                )}
              </p>
              <p className="text-muted">
                <VersionOrigin version={version} />
              </p>
              {version.message && <p className="text-ink">{version.message}</p>}
              {isLive(version) && (
                <ul className="text-muted text-xs">
                  {changes.slice(0, NAMED_FILES).map(({ kind, path }) => (
                    <li key={path}>
                      {t(`changes.${kind}`)} <span className="font-mono">{path}</span>
                    </li>
                  ))}
                  {changes.length > NAMED_FILES && <li>{t("more", { count: changes.length - NAMED_FILES })}</li>}
                </ul>
              )}
            </div>
            <VersionActions version={version} latest={latestId} />
          </li>
        );
      })}
    </ul>
  );
}

/** How a version came about, by whom and when. */
export function VersionOrigin({ version: { kind, restoredFrom, by, tokenId, createdAt } }: { version: VersionLine }) {
  const t = useTranslations("admin.courses");
  const who = tokenId ? t("byToken", { name: by }) : by || t("byNobody");
  return (
    <>
      {t(`kinds.${kind}`, { number: restoredFrom ?? 0 })} · {who} · <LocalTime at={createdAt} />
    </>
  );
}
