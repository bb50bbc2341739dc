import { cookies, headers } from "next/headers";
import { currentViewer } from "@/lib/server/current-viewer";
import { type Locale, localeCookie } from "./locales";
import { preferredLocale } from "./preferred-locale";

/** The language that the sender of this request prefers. */
export async function requestLocale(): Promise<Locale> {
  return preferredLocale({
    account: (await currentViewer())?.locale,
    chosen: (await cookies()).get(localeCookie)?.value,
    acceptLanguage: (await headers()).get("accept-language"),
  });
}
