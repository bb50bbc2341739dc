import { useTranslations } from "next-intl";
import { Notice } from "@/components/ui/notice";
import type { SqlError } from "@/lib/sql/results";

const MAX_LENGTH = 4000;

const shorten = (text: string) => (text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text);

export function SqlErrorView({ error, line }: { error: SqlError; line?: number }) {
  const t = useTranslations("sandbox.error");
  const { code } = error;
  return (
    <Notice tone="danger" title={line === undefined ? t("title", { code }) : t("titleAt", { code, line })}>
      <p className="whitespace-pre-wrap font-mono text-[0.8125rem]">{shorten(error.message)}</p>
      {(["detail", "hint", "where"] as const).map((part) => {
        const text = error[part];
        return (
          text && (
            <p key={part} className="mt-1.5 whitespace-pre-wrap text-[0.8125rem]">
              <span className="font-semibold">{t(part)}</span> {shorten(text)}
            </p>
          )
        );
      })}
    </Notice>
  );
}
