import Negotiator from "negotiator";
import { defaultLanguage, isLanguage, type Language } from "./languages";

export interface LocaleClues {
  account?: string;
  /** The last press of the language switch. */
  chosen?: string;
  acceptLanguage?: string | null;
}

/** The language for an address that names none. */
export function preferredLocale({ account, chosen, acceptLanguage }: LocaleClues): Language {
  const accepted = new Negotiator({ headers: { "accept-language": acceptLanguage ?? "" } }).languages();
  return (
    [account, chosen, ...accepted.map((tag) => tag.toLowerCase().split("-")[0])].find(isLanguage) ?? defaultLanguage
  );
}
