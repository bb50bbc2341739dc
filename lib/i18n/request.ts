import { getRequestConfig } from "next-intl/server";
import { addressLocale } from "./address-locale";
import { defaultLocale, isLocale } from "./locales";
import { messages } from "./messages";

/** next-intl's entry point. Pages take the language from their address; a route handler passes its own. */
export default getRequestConfig(async ({ locale: given }) => {
  const wanted: unknown = given ?? (await addressLocale());
  const locale = isLocale(wanted) ? wanted : defaultLocale;
  return { locale, messages: messages[locale], timeZone: "UTC" };
});
