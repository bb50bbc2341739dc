import { and, eq, gt, sql } from "drizzle-orm";
import { z } from "zod";
import { requireUser } from "@/lib/accounts/people";
import { rule } from "@/lib/api/field-rule";
import { LAST_INSTANT } from "@/lib/api/instant-field";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { grantIsLive, grants } from "@/lib/db/schema";
import { promoLimits } from "./limits";
import { changingMember, withdrawSeat } from "./seating";

export type Grant = typeof grants.$inferSelect;

/** A course, kept for ever, or (with no course) premium, for ever or for some days. */
export const entitlement = z
  .object({
    courseId: z.string().max(200).nullable(),
    days: z.int().min(1).max(promoLimits.days).nullable().default(null),
  })
  .refine(({ courseId, days }) => courseId === null || days === null, {
    path: ["days"],
    ...rule("daysOfCourse", "only premium can be limited to a period"),
  });
export type Entitlement = z.infer<typeof entitlement>;

export function liveGrants(db: Db, userId: string): Promise<Grant[]> {
  return db
    .select()
    .from(grants)
    .where(and(eq(grants.userId, userId), grantIsLive))
    .orderBy(grants.createdAt);
}

/** When the last of these periods ends, or now if none is running. */
const endOf = (periods: Grant[]) => Math.max(Date.now(), ...periods.map(({ expiresAt }) => expiresAt?.getTime() ?? 0));

/** Refuses what would add nothing. A period of premium starts when the one now running ends. One `id` is granted once. */
export function grantAccess(
  db: Db,
  userId: string,
  { courseId, days }: Entitlement,
  { id, codeId }: { id?: string; codeId?: string } = {},
): Promise<Grant> {
  return changingMember(db, userId, async (tx) => {
    await requireUser(tx, userId, { lock: true });
    const live = await liveGrants(tx, userId);
    const repeated = live.find((grant) => grant.id === id);
    if (repeated) return repeated;
    // A seat in a class does not count, since it ends on leaving.
    const held = live.filter(
      (grant) => grant.classId === null && (grant.courseId === null || grant.courseId === courseId),
    );
    if (held.some(({ expiresAt }) => expiresAt === null)) {
      throw new Refusal("already-owned", "The account already has this, for ever.");
    }
    const expiresAt = days === null ? null : new Date(endOf(held) + days * 86_400_000);
    if (expiresAt && expiresAt.getTime() > LAST_INSTANT) {
      throw new Refusal("premium-too-long", "Premium would last past the year 9999.");
    }
    const [grant] = await tx.insert(grants).values({ id, userId, courseId, expiresAt, codeId }).returning();
    if (!grant) throw new Error("The grant was not stored.");
    return grant;
  });
}

export async function withdrawGrant(db: Db, id: string): Promise<void> {
  const [grant] = await db.select().from(grants).where(eq(grants.id, id));
  if (!grant) throw new Refusal("not-found", "There is no such grant.");
  const { classId, courseId, userId } = grant;
  if (classId !== null && courseId !== null) await withdrawSeat(db, { classId, courseId, userId });
  else await changingMember(db, userId, (tx) => removeGrant(tx, userId, id));
}

/** Periods follow one another, so those after a withdrawn one move up by the time that it had left. */
async function removeGrant(tx: Db, userId: string, id: string): Promise<void> {
  await requireUser(tx, userId, { lock: true });
  const [removed] = await tx.delete(grants).where(eq(grants.id, id)).returning();
  const end = removed?.expiresAt;
  if (!end) return;
  const earlier = (await liveGrants(tx, userId)).filter(({ expiresAt }) => expiresAt && expiresAt <= end);
  const seconds = Math.max(0, end.getTime() - endOf(earlier)) / 1000;
  await tx
    .update(grants)
    .set({ expiresAt: sql`${grants.expiresAt} - make_interval(secs => ${seconds})` })
    .where(and(eq(grants.userId, userId), gt(grants.expiresAt, end)));
}
