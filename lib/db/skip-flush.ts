import { sql } from "drizzle-orm";

/**
 * Put in the RETURNING list of a write that is not worth waiting for the disk, such as a counter.
 * Never use it inside a transaction: the rest of that would not wait either.
 */
export const skipFlush = sql`set_config('synchronous_commit', 'off', true)`;
