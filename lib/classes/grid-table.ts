import { createTranslator } from "next-intl";
import { inLanguage } from "@/lib/content/languages";
import type { Locale } from "@/lib/i18n/locales";
import { messages } from "@/lib/i18n/messages";
import { type Grid, titleOf } from "./grid";

/** The grid as rows for a spreadsheet. An exercise that was never attempted has an empty count, not a zero. */
export function gridTable({ columns, rows }: Grid, locale: Locale): (string | number | null)[][] {
  const t = createTranslator({ locale, messages: messages[locale], namespace: "classes" });
  const head = columns.flatMap((column) => {
    const title = inLanguage(titleOf(column), locale);
    if (!column.exercise) return [t("export.lesson", { title })];
    return [title, t("export.verification", { title }), t("export.attempts", { title })];
  });
  const body = rows.map(({ name, email, passed, activeAt, entries }) => [
    name,
    email,
    passed,
    activeAt === null ? null : `${new Date(activeAt).toISOString().slice(0, 16).replace("T", " ")} UTC`,
    ...entries.flatMap(({ column, state, late, verification, attempts }) => {
      const status = late ? `${t(`state.${state}`)}, ${t("state.late").toLowerCase()}` : t(`state.${state}`);
      return column.exercise ? [status, verification && t(`state.${verification}`), attempts || null] : [status];
    }),
  ]);
  return [[t("grid.student"), t("export.email"), t("export.passed"), t("grid.active"), ...head], ...body];
}
