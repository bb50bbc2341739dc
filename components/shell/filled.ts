import { blankText, type Personal, type PersonalValues, valuesMeta } from "@/lib/api/blanks";

let values: PersonalValues | undefined;

/**
 * A personal value, for a client component. On the server a blank renders as its text, which is replaced in the HTML
 * for each reader; the browser then finds the same value in the page, so hydration changes nothing.
 */
export function filled(personal: Personal): string {
  if (typeof personal === "string") return personal;
  if (typeof document === "undefined") return blankText(personal.marker, personal.name);
  values ??= JSON.parse(document.querySelector<HTMLMetaElement>(`meta[name=${valuesMeta}]`)?.content ?? "{}");
  return values?.[personal.name] ?? "";
}
