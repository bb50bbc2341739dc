import { z } from "zod";

const [FIRST, LAST] = [Date.parse("1970-01-01T00:00:00Z"), Date.parse("9999-12-31T23:59:59.999Z")];

/** An ISO instant that PostgreSQL can read back: it has no year 0, and takes no year of five digits from JavaScript. */
export const instantField = z.iso
  .datetime({ offset: true, abort: true })
  .refine((text) => Date.parse(text) >= FIRST && Date.parse(text) <= LAST, "must be in the years 1970 to 9999");
