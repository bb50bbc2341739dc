"use client";

import { useLanguage } from "@/components/i18n/use-language";
import { messageLocale } from "@/lib/i18n/languages";
import { useHydrated } from "./use-hydrated";

/** An instant in the reader's own time zone, which only the browser knows. Until then it is in UTC, and says so. */
export function LocalTime({ at, dateOnly }: { at: Date | number; dateOnly?: boolean }) {
  const locale = useLanguage();
  const hydrated = useHydrated();
  const date = new Date(at);
  const text = date.toLocaleString(messageLocale(locale), {
    day: "numeric",
    month: "short",
    year: date.getFullYear() === new Date().getFullYear() ? undefined : "numeric",
    ...(!dateOnly && { hour: "2-digit", minute: "2-digit", hourCycle: "h23" }),
    ...(!hydrated && { timeZone: "UTC", timeZoneName: dateOnly ? undefined : "short" }),
  });
  // Node and the browser may punctuate a date differently. The key replaces the server's text at hydration.
  return (
    <time key={String(hydrated)} dateTime={date.toISOString()} className="whitespace-nowrap" suppressHydrationWarning>
      {text}
    </time>
  );
}
