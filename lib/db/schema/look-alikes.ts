import { type Column, type SQL, sql } from "drizzle-orm";

/** Cyrillic and Greek capitals, and what each cannot be told from on paper. */
const foreign = "АВЕЗКМНОРСТУХІЈЅΑΒΕΖΗΙΚΜΝΟΡΤΥΧ";
const latin = "ABE3KMHOPCTYXIJSABEZHIKMNOPTYX";

/** How a code's key looks, whichever keyboard typed it. An index holds this expression, so it has no parameters. */
export const lookOf = (key: Column | string): SQL => sql`translate(${key}, ${sql.raw(`'${foreign}', '${latin}'`)})`;
