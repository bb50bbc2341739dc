import Negotiator from "negotiator";
import { defaultLocale, isLocale, type Locale } from "./locales";

export interface LocaleClues {
  account?: string;
  /** The last press of the language switch. */
  chosen?: string;
  acceptLanguage?: string | null;
}

/** The language for an address that names none. */
export function preferredLocale({ account, chosen, acceptLanguage }: LocaleClues): Locale {
  const accepted = new Negotiator({ headers: { "accept-language": acceptLanguage ?? "" } }).languages();
  return [account, chosen, ...accepted.map((tag) => tag.toLowerCase().split("-")[0])].find(isLocale) ?? defaultLocale;
}
