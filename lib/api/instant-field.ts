import { z } from "zod";
import { rule } from "./field-rule";

const FIRST = Date.parse("1970-01-01T00:00:00Z");
export const LAST_INSTANT = Date.parse("9999-12-31T23:59:59.999Z");

/** An ISO instant that PostgreSQL can read back: it has no year 0, and takes no year of five digits from JavaScript. */
export const instantField = z.iso
  .datetime({ offset: true, abort: true, error: "must be a date such as 2030-12-31T23:59:59Z" })
  .refine(
    (text) => Date.parse(text) >= FIRST && Date.parse(text) <= LAST_INSTANT,
    rule("years", "must be in the years 1970 to 9999"),
  );

const isDay = (text: string) => z.iso.date().safeParse(text).success;

/** An instant, or a day, which lasts to its end in UTC. */
export const deadlineField = z
  .string()
  .transform((text) => (isDay(text) ? `${text}T23:59:59.999Z` : text))
  .pipe(instantField);
