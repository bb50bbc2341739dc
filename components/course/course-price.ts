import type { Course } from "@/lib/content/model";
import type { Language } from "@/lib/i18n/languages";

export function formatPrice({ amount, currency }: NonNullable<Course["price"]>, locale: Language): string {
  // The rouble's sign follows the number in every language; English rules would put it first.
  return amount.toLocaleString(currency === "RUB" ? "ru" : locale, {
    style: "currency",
    currency,
    trailingZeroDisplay: "stripIfInteger",
  });
}
