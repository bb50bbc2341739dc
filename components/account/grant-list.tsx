import { useTranslations } from "next-intl";
import type { ReactNode } from "react";
import type { Grant } from "@/lib/access/grants";
import { useAccessName } from "./use-access-name";

export function GrantList({
  grants,
  staff,
  action,
}: {
  grants: Grant[];
  staff: boolean;
  action?: (grant: Grant) => ReactNode;
}) {
  const t = useTranslations("account.access");
  const nameOf = useAccessName();
  const term = ({ classId, expiresAt }: Grant) =>
    expiresAt ? t("until", { date: expiresAt }) : t(classId ? "seat" : "forever");
  return (
    <>
      {(staff || grants.length === 0) && <p className="text-muted text-sm">{t(staff ? "staff" : "none")}</p>}
      {grants.length > 0 && (
        <ul className="divide-y text-sm">
          {grants.map((grant) => (
            <li key={grant.id} className="flex flex-wrap items-center gap-x-3 gap-y-1 py-2">
              <span className="font-medium text-ink">{nameOf(grant.courseId)}</span>
              <span className="flex-1 text-muted">{term(grant)}</span>
              {action?.(grant)}
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
