import { DAY, durationParts } from "@/lib/airflow/time";
import { inLanguage, type Language } from "@/lib/i18n/languages";
import type { Text } from "../definition/text";

/** Numbers, days and an author's texts in one language. */
export function formats(language: Language) {
  const locale = language === "en" ? "en-GB" : "ru";
  const days = new Intl.DateTimeFormat(locale, { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" });
  const plurals = new Intl.PluralRules(locale);
  const number = (value: number) => value.toLocaleString(locale);
  const day = (instant: number) => days.format(instant).replace(/\sг\.$/, "");
  return {
    number,
    text: (text: Text) => inLanguage(text, language),
    /** The day alone for a midnight. */
    instant: (at: number) => (at % DAY === 0 ? day(at) : `${day(at)}, ${new Date(at).toISOString().slice(11, 16)} UTC`),
    duration: (seconds: number) =>
      durationParts(seconds)
        .map(({ amount, unit }) => amount.toLocaleString(locale, { style: "unit", unit, unitDisplay: "long" }))
        .join(" "),
    list: (items: string[]) => new Intl.ListFormat(locale).format(items),
    counted: (count: number, one: string, few: string, many = few) => {
      const form = plurals.select(count);
      return `${number(count)} ${form === "one" ? one : form === "few" ? few : many}`;
    },
  };
}
