import { getRequestConfig } from "next-intl/server";
import { defaultLocale, isLocale } from "@/lib/i18n/locales";
import { messages } from "@/lib/i18n/messages";
import { addressLocale } from "./address-locale";

/** next-intl's entry point. Pages take the language from their address; a route handler passes its own. */
export default getRequestConfig(async ({ locale: given }) => {
  const wanted: unknown = given ?? (await addressLocale());
  const locale = isLocale(wanted) ? wanted : defaultLocale;
  return { locale, messages: messages[locale], timeZone: "UTC" };
});
