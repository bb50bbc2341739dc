import { useTranslations } from "next-intl";
import { DeleteButton } from "@/components/forms/delete-button";
import { Badge } from "@/components/ui/badge";
import { LocalTime } from "@/components/ui/local-time";
import { Table } from "@/components/ui/table";
import type { ApiToken } from "@/lib/accounts/api-tokens";

const columns = ["token", "state", "scope", "course", "made", "used"] as const;

export function TokensTable({ tokens }: { tokens: ApiToken[] }) {
  const t = useTranslations("admin.tokens");
  return (
    <Table label={t("title")} columns={columns.map((column) => t(column))}>
      <tbody className="whitespace-nowrap">
        {tokens.map(({ id, label, ending, scope, courseId, createdAt, usedAt, revokedAt }) => (
          <tr key={id}>
            <td className="wrap-anywhere min-w-32 whitespace-normal">
              {label} <span className="font-mono text-muted">…{ending}</span>
            </td>
            <td>
              {revokedAt ? (
                <Badge tone="danger">{t("revoked")}</Badge>
              ) : (
                <DeleteButton size="sm" label={t("revoke")} path={`/api/admin/tokens/${id}`}>
                  <p>{t("revokeText", { name: `${label} …${ending}`.trim() })}</p>
                </DeleteButton>
              )}
            </td>
            <td>{t(`scopes.${scope}`)}</td>
            <td>{courseId ?? t("anyCourse")}</td>
            <td>
              <LocalTime at={createdAt} />
            </td>
            <td>{usedAt ? <LocalTime at={usedAt} /> : t("never")}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
