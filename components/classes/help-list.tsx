import { useTranslations } from "next-intl";
import { AddressBadge } from "@/components/account/address-badge";
import { InLanguage } from "@/components/i18n/in-language";
import { useLanguage } from "@/components/i18n/use-language";
import { Badge } from "@/components/ui/badge";
import { cardClass } from "@/components/ui/card";
import { LocalTime } from "@/components/ui/local-time";
import type { Need } from "@/lib/classes/needs-help";
import { studentPath } from "./addresses";

export function HelpList({ classId, needs }: { classId: string; needs: Need[] }) {
  const t = useTranslations("classes");
  const locale = useLanguage();
  return (
    <ul aria-label={t("help.title")} className={`${cardClass} divide-y`}>
      {needs.map(({ student: { id, name, email, emailConfirmed, activeAt }, stuck, isQuiet }) => (
        <li key={id} className="grid gap-x-6 gap-y-2 px-4 py-3 text-sm sm:grid-cols-[16rem_1fr]">
          <div className="wrap-anywhere min-w-0">
            <a href={studentPath(locale, classId, id)} className="font-medium text-ink hover:underline">
              {name}
            </a>
            <p className="text-muted text-xs">
              {email} <AddressBadge confirmed={emailConfirmed} />
            </p>
          </div>
          <div className="space-y-1.5 self-center">
            {stuck.map(({ column, failures }) => (
              <p key={column.key} className="flex items-baseline gap-x-2">
                <Badge tone="danger">{t("help.failures", { count: failures })}</Badge>
                <a href={studentPath(locale, classId, id, column.exercise?.id)} className="link">
                  <InLanguage text={(column.exercise ?? column.lesson).title} />
                </a>
              </p>
            ))}
            {isQuiet && (
              <p className="flex flex-wrap items-center gap-x-2 text-muted">
                <Badge tone="warning">{t("help.quiet")}</Badge>
                <span>
                  {activeAt === null
                    ? t("help.never")
                    : t.rich("help.since", { time: () => <LocalTime at={activeAt} dateOnly /> })}
                </span>
              </p>
            )}
          </div>
        </li>
      ))}
    </ul>
  );
}
