import { and, eq, sql } from "drizzle-orm";
import { z } from "zod";
import { requireUser } from "@/lib/accounts/people";
import { changingMember, withdrawSeat } from "@/lib/classes/seating";
import type { Db } from "@/lib/db/db";
import { grants } from "@/lib/db/schema";
import { Refusal } from "@/lib/server/refusal";
import { promoLimits } from "./limits";

export type Grant = typeof grants.$inferSelect;

export const grantIsLive = sql`(${grants.expiresAt} is null or ${grants.expiresAt} > now())`;

/** A course, kept for ever, or (with no course) premium, for ever or for some days. */
export const entitlement = z
  .object({
    courseId: z.string().max(200).nullable(),
    days: z.int().min(1).max(promoLimits.days).nullable().default(null),
  })
  .refine(({ courseId, days }) => courseId === null || days === null, {
    path: ["days"],
    error: "only premium can be limited to a period",
  });
export type Entitlement = z.infer<typeof entitlement>;

export function liveGrants(db: Db, userId: string): Promise<Grant[]> {
  return db
    .select()
    .from(grants)
    .where(and(eq(grants.userId, userId), grantIsLive))
    .orderBy(grants.createdAt);
}

/** Refuses what would add nothing. A period of premium starts when the one now running ends. */
export function grantAccess(db: Db, userId: string, { courseId, days }: Entitlement, codeId?: string): Promise<Grant> {
  return changingMember(db, userId, async (tx) => {
    await requireUser(tx, userId, { lock: true });
    // A seat in a class does not count, since it ends on leaving.
    const held = (await liveGrants(tx, userId)).filter(
      (grant) => grant.classId === null && (grant.courseId === null || grant.courseId === courseId),
    );
    if (held.some(({ expiresAt }) => expiresAt === null)) {
      throw new Refusal("already-owned", "The account already has this, for ever.");
    }
    const from = Math.max(Date.now(), ...held.map(({ expiresAt }) => expiresAt?.getTime() ?? 0));
    const expiresAt = days === null ? null : new Date(from + days * 86_400_000);
    const [grant] = await tx.insert(grants).values({ userId, courseId, expiresAt, codeId }).returning();
    if (!grant) throw new Error("The grant was not stored.");
    return grant;
  });
}

export async function withdrawGrant(db: Db, id: string): Promise<void> {
  const [grant] = await db.select().from(grants).where(eq(grants.id, id));
  if (!grant) throw new Refusal("not-found", "There is no such grant.");
  const { classId, courseId, userId } = grant;
  if (classId !== null && courseId !== null) await withdrawSeat(db, { classId, courseId, userId });
  else await changingMember(db, userId, (tx) => tx.delete(grants).where(eq(grants.id, id)));
}
