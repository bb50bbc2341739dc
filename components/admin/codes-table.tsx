import { useFormatter, useTranslations } from "next-intl";
import { useLanguage } from "@/components/i18n/use-language";
import { Badge } from "@/components/ui/badge";
import { Table } from "@/components/ui/table";
import { codeState, type PromoCode } from "@/lib/access/promo-codes";
import { CodeTerms } from "./code-terms";

const columns = ["code", "opens", "uses", "expires", "state", "label"] as const;
const tones = { active: "success", revoked: "danger", expired: "warning", "used-up": "neutral" } as const;

export function CodesTable({ codes }: { codes: PromoCode[] }) {
  const t = useTranslations("admin");
  const locale = useLanguage();
  const format = useFormatter();
  return (
    <Table label={t("codes.title")} columns={columns.map((column) => t(`codes.columns.${column}`))}>
      <tbody className="whitespace-nowrap">
        {codes.map((code) => (
          <tr key={code.id}>
            <td>
              <a className="link font-mono" href={`/${locale}/admin/codes/${code.id}`}>
                {code.code}
              </a>
            </td>
            <td>
              <CodeTerms of={code} />
            </td>
            <td>{code.maxUses === null ? code.uses : t("codes.usesOf", { uses: code.uses, max: code.maxUses })}</td>
            <td>{code.expiresAt ? format.dateTime(code.expiresAt, { dateStyle: "medium" }) : t("codes.never")}</td>
            <td>
              <Badge tone={tones[codeState(code)]}>{t(`codes.states.${codeState(code)}`)}</Badge>
            </td>
            <td>{code.label}</td>
          </tr>
        ))}
      </tbody>
    </Table>
  );
}
