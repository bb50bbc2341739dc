import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import type { Db } from "@/lib/db/db";

/** How many queries `work` sends to an embedded database. */
export async function countQueries(db: Db, work: (counted: Db) => Promise<unknown>): Promise<number> {
  if (!("$client" in db) || !(db.$client instanceof PGlite)) throw new Error("This is not an embedded database.");
  let queries = 0;
  await work(drizzle(db.$client, { logger: { logQuery: () => queries++ } }));
  return queries;
}
