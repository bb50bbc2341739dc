import { headers } from "next/headers";
import { locale as localeSegment } from "next/root-params";
import { factHeaders } from "@/lib/server/request-facts";

/**
 * Next builds a page anew when a segment of its route changes. So next.config.mjs gives the pages with labs this
 * segment in place of their language, and a switch of language only redraws their text.
 */
export const ANY_LOCALE = "any";

/** What stands in the language's place in the address that was asked for. It may be anything. */
export async function addressLocale(): Promise<string | undefined> {
  const segment = await localeSegment();
  return segment === ANY_LOCALE ? (await headers()).get(factHeaders.path)?.split("/")[1] : segment;
}
