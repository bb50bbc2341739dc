import { useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { Badge } from "@/components/ui/badge";
import { LocalTime } from "@/components/ui/local-time";
import { Table } from "@/components/ui/table";
import type { ListedSale } from "@/lib/access/list-sales";
import { CodeTerms } from "./code-terms";

const columns = ["reference", "state", "code", "course", "buyer", "date"] as const;
const tones = {
  waiting: "neutral",
  redeemed: "success",
  revoked: "danger",
  refunded: "warning",
  early: "warning",
} as const;

function stateOf({ code, refundedAt }: ListedSale): keyof typeof tones {
  if (!code) return "early";
  if (refundedAt) return "refunded";
  if (code.uses > 0) return "redeemed";
  return code.revokedAt ? "revoked" : "waiting";
}

export function SalesTable({ sales }: { sales: ListedSale[] }) {
  const t = useTranslations("selling.sales");
  const locale = useLanguage();
  return (
    <Table label={t("title")} columns={columns.map((column) => t(`columns.${column}`))}>
      <tbody className="whitespace-nowrap">
        {sales.map((sale) => (
          <tr key={sale.reference}>
            <td>
              <span className="wrap-anywhere block w-max max-w-64 whitespace-normal font-mono">{sale.reference}</span>
            </td>
            <td>
              <Badge tone={tones[stateOf(sale)]}>{t(`states.${stateOf(sale)}`)}</Badge>
            </td>
            <td>
              {sale.code && (
                <a className="link font-mono" href={`/${locale}/admin/codes/${sale.code.id}`}>
                  {sale.code.code}
                </a>
              )}
            </td>
            <td>{sale.code && <CodeTerms of={sale.code} />}</td>
            <td>
              {sale.buyer && (
                <a className="link" href={`/${locale}/admin/users/${sale.buyer.id}`}>
                  {sale.buyer.email}
                </a>
              )}
            </td>
            <td>
              <LocalTime at={sale.createdAt} />
            </td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
