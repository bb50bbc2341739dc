import { createHash } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "./db";
import { rateLimits } from "./schema";
import { skipFlush } from "./skip-flush";

/** At most `max` times in `seconds`, counted in the database so that every instance shares the count. */
export interface RateLimit {
  name: string;
  max: number;
  seconds: number;
}

const keyOf = (limit: RateLimit, who: string) =>
  `${limit.name}:${createHash("sha256").update(who).digest("base64url")}`;

/** Counts one use, and refuses if it is one too many. Returns the count so far. Not for use in a transaction. */
export async function spend(db: Db, limit: RateLimit, who: string): Promise<number> {
  const over = sql`${rateLimits.resetsAt} <= now()`;
  const [row] = await db
    .insert(rateLimits)
    .values({ key: keyOf(limit, who), count: 1, resetsAt: sql`now() + make_interval(secs => ${limit.seconds})` })
    .onConflictDoUpdate({
      target: rateLimits.key,
      set: {
        count: sql`case when ${over} then 1 else ${rateLimits.count} + 1 end`,
        resetsAt: sql`case when ${over} then excluded.resets_at else ${rateLimits.resetsAt} end`,
      },
    })
    .returning({ count: rateLimits.count, resetsAt: rateLimits.resetsAt, skipFlush });
  if (!row || row.count <= limit.max) return row?.count ?? 0;
  const retryAfter = Math.max(1, Math.ceil((row.resetsAt.getTime() - Date.now()) / 1000));
  throw new Refusal("rate-limited", `Too many requests. Try again in ${retryAfter} s.`, { retryAfter });
}

/** Gives a use back. A limit on failures spends first and refunds a success, so parallel guesses cannot slip past. */
export async function refund(db: Db, limit: RateLimit, who: string): Promise<void> {
  await db
    .update(rateLimits)
    .set({ count: sql`greatest(${rateLimits.count} - 1, 0)` })
    .where(eq(rateLimits.key, keyOf(limit, who)))
    .returning({ skipFlush });
}
