import type { Course } from "@/lib/content/model";
import type { Locale } from "@/lib/i18n/locales";

export function formatPrice({ amount, currency }: NonNullable<Course["price"]>, locale: Locale): string {
  // The rouble's sign follows the number in every language; English rules would put it first.
  return amount.toLocaleString(currency === "RUB" ? "ru" : locale, {
    style: "currency",
    currency,
    trailingZeroDisplay: "stripIfInteger",
  });
}
