import { useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { Badge } from "@/components/ui/badge";
import { LocalTime } from "@/components/ui/local-time";
import { Table } from "@/components/ui/table";
import type { Batch } from "@/lib/access/batches";
import { batchPath } from "./code-addresses";
import { CodeTerms } from "./code-terms";

export function BatchesTable({ batches }: { batches: Batch[] }) {
  const t = useTranslations("admin");
  const locale = useLanguage();
  return (
    <Table
      label={t("batches.title")}
      columns={[
        t("batches.columns.batch"),
        t("codes.columns.label"),
        t("batches.columns.made"),
        t("codes.columns.opens"),
        t("codes.columns.uses"),
      ]}
    >
      <tbody className="whitespace-nowrap">
        {batches.map((batch) => (
          <tr key={batch.id}>
            <td>
              <a className="link" href={batchPath(locale, batch.id)}>
                {t("batches.name", { count: batch.codes })}
              </a>
              {batch.revoked > 0 && (
                <span className="ml-2">
                  <Badge tone="danger">{t("batches.revoked", { count: batch.revoked })}</Badge>
                </span>
              )}
            </td>
            <td>{batch.label}</td>
            <td>
              <LocalTime at={batch.createdAt} />
            </td>
            <td>
              <CodeTerms of={batch} />
            </td>
            <td>{batch.uses}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
