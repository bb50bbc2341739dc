import { getRequestConfig } from "next-intl/server";
import { defaultLanguage, isLanguage } from "@/lib/i18n/languages";
import { messagesIn } from "@/lib/i18n/messages";
import { addressLocale } from "./address-locale";

/** next-intl's entry point. Pages take the language from their address; a route handler passes its own. */
export default getRequestConfig(async ({ locale: given }) => {
  const wanted: unknown = given ?? (await addressLocale());
  const locale = isLanguage(wanted) ? wanted : defaultLanguage;
  return { locale, messages: messagesIn(locale), timeZone: "UTC" };
});
