import { sql } from "drizzle-orm";
import type { Db } from "./db";

/**
 * Put in the RETURNING list of a write that is not worth waiting for the disk, such as a counter.
 * Never use it inside a transaction: the rest of that would not wait either.
 */
export const skipFlush = sql`set_config('synchronous_commit', 'off', true)`;

/** Takes such writes to the disk, by logging an empty message that does wait for it. */
export async function flushSkipped(db: Db): Promise<void> {
  await db.execute(sql`select pg_logical_emit_message(true, 'runtwice', '')`);
}
