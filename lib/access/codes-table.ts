import { createTranslator } from "use-intl/core";
import type { Content } from "@/lib/content/content";
import { type Language, messageLocale } from "@/lib/i18n/languages";
import { messagesIn } from "@/lib/i18n/messages";
import { sharePath } from "./code-text";
import type { exportCodes } from "./list-codes";
import { codeState } from "./promo-codes";

/** The rows of the promo codes' CSV, under their headings. Links start with `origin`. */
export function codesTable(
  codes: Awaited<ReturnType<typeof exportCodes>>,
  { content, origin, locale }: { content: Pick<Content, "courseById">; origin: string; locale: Language },
): (string | number | null)[][] {
  const messages = messagesIn(locale).admin.codes;
  const { columns, states, csv } = messages;
  const t = createTranslator({ locale: messageLocale(locale), messages });
  const rows = codes.map((code) => [
    code.code,
    origin + sharePath(locale, code.code),
    code.courseId === null ? csv.premium : (content.courseById(code.courseId)?.slug ?? code.courseId),
    code.days,
    code.uses,
    code.maxUses,
    code.expiresAt?.toISOString() ?? null,
    states[codeState(code)],
    code.label,
    [code.redeemedBy, code.deleted > 0 && t("csv.deleted", { count: code.deleted })].filter(Boolean).join(" ") || null,
    code.unconfirmed,
  ]);
  const { code, opens, uses, expires, state, label } = columns;
  return [
    [code, csv.link, opens, csv.days, uses, csv.cap, expires, state, label, csv.redeemedBy, csv.unconfirmed],
    ...rows,
  ];
}
