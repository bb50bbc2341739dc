import type { Database } from "@/lib/sql/database";
import { ResultRoom } from "@/lib/sql/result-room";
import type { Cell } from "@/lib/sql/results";

export const FIRST_USER_OID = 16384;

/** Runs SQL of our own and gives its last command's rows. An error here is our fault, not the learner's. */
export function ownQuery(database: Database, sql: string): Cell[][] {
  const reply = database.send(sql, { room: new ResultRoom(Infinity, Infinity) });
  if (reply.error) throw new Error(`The lab could not inspect its database: ${reply.error.message}`);
  return reply.results.at(-1)?.rows ?? [];
}

/** The same for a query that gives one JSON value. */
export function ownJson(database: Database, sql: string): unknown {
  return JSON.parse(ownQuery(database, sql)[0]?.[0] ?? "null");
}
