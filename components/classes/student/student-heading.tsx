import { useTranslations } from "next-intl";
import { AddressBadge } from "@/components/account/address-badge";
import { DeleteButton } from "@/components/forms/delete-button";
import { useLanguage } from "@/components/i18n/use-language";
import { LocalTime } from "@/components/ui/local-time";
import type { StudentRow } from "@/lib/classes/grid";
import { classApi, classPath } from "../addresses";

export function StudentHeading({
  classId,
  mayRemove,
  student: { id, name, email, emailConfirmed, joinedAt },
}: {
  classId: string;
  mayRemove: boolean;
  student: StudentRow;
}) {
  const t = useTranslations("classes.student");
  const locale = useLanguage();
  return (
    <div className="wrap-anywhere flex flex-wrap items-center justify-between gap-3">
      <div className="min-w-0">
        <h2 className="font-semibold text-xl tracking-tight">{name}</h2>
        <p className="mt-1 text-muted text-sm">
          {email} <AddressBadge confirmed={emailConfirmed} /> ·{" "}
          {t.rich("joined", { time: () => <LocalTime at={joinedAt} dateOnly /> })}
        </p>
      </div>
      {mayRemove && (
        <div>
          <DeleteButton
            size="sm"
            label={t("remove")}
            path={`${classApi(classId)}/students/${id}`}
            goTo={classPath(locale, classId)}
          >
            <p>{t("removeText", { name })}</p>
          </DeleteButton>
        </div>
      )}
    </div>
  );
}
