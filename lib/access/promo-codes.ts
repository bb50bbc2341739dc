import { randomUUID } from "node:crypto";
import { desc, eq, type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { rule } from "@/lib/api/field-rule";
import { deadlineField } from "@/lib/api/instant-field";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { promoCodes } from "@/lib/db/schema";
import { lookOf } from "@/lib/db/schema/look-alikes";
import { takeTurn } from "@/lib/db/take-turn";
import { codeKey, randomCode } from "./code-text";
import { entitlement } from "./grants";
import { promoLimits } from "./limits";

export type PromoCode = typeof promoCodes.$inferSelect;

/** A code of the admin's own choosing, in place of a random one. */
const ownCode = z
  .string()
  .trim()
  .toUpperCase()
  .max(promoLimits.codeMax)
  .superRefine((code, context) => {
    const [character] = /[^\p{L}\p{N} _-]/u.exec(code) ?? [];
    if (!character) return;
    const message = `may hold only letters, digits, spaces, dashes and underscores, not "${character}"`;
    context.addIssue({ code: "custom", ...rule("codeCharacter", message, { character }) });
  })
  .refine(
    (code) => codeKey(code).length >= promoLimits.codeMin,
    rule("codeShort", `needs ${promoLimits.codeMin} letters or digits`, { limit: promoLimits.codeMin }),
  );

export const newPromoCodes = entitlement
  .safeExtend({
    count: z.int().min(1).max(promoLimits.batch).default(1),
    code: ownCode.optional(),
    maxUses: z.int().min(1).max(promoLimits.uses).nullable().default(1),
    expiresAt: deadlineField.nullable().default(null),
    label: z.string().trim().max(promoLimits.label).default(""),
  })
  .refine(({ code, count }) => code === undefined || count === 1, {
    path: ["code"],
    ...rule("codeShared", "a batch cannot share one code"),
  });

/** Makes a batch, which may be of one code. A `batchId` that exists gives that batch again. */
export function createPromoCodes(
  db: Db,
  wanted: z.input<typeof newPromoCodes>,
  batchId: string = randomUUID(),
): Promise<PromoCode[]> {
  return db.transaction(async (tx) => {
    const { count, code: chosen, expiresAt: expiry, ...terms } = newPromoCodes.parse(wanted);
    // Makers take turns, or each could miss the other's batch or look-alike.
    await takeTurn(tx, "codes");
    const batch = () => tx.select().from(promoCodes).where(eq(promoCodes.batchId, batchId)).orderBy(promoCodes.key);
    const repeated = await batch();
    if (repeated.length > 0) return repeated;

    const expiresAt = expiry === null ? null : new Date(expiry);
    if (expiresAt && expiresAt.getTime() <= Date.now()) throw new Refusal("expiry-past", "The expiry is in the past.");
    if (chosen && (await findTyped(tx, chosen)))
      throw new Refusal("code-taken", "There is already a code like this one.");
    const codes = Array.from({ length: count }, () => chosen ?? randomCode());
    await tx
      .insert(promoCodes)
      .values(codes.map((code) => ({ ...terms, code, key: codeKey(code), expiresAt, batchId })));
    return batch();
  });
}

/** The code that looks like what was typed. Earlier releases let two look alike, so the very same letters come first. */
export async function findTyped(db: Db, typed: string): Promise<PromoCode | undefined> {
  const key = codeKey(typed);
  const [found] = await db
    .select()
    .from(promoCodes)
    .where(eq(lookOf(promoCodes.key), lookOf(key)))
    .orderBy(desc(eq(promoCodes.key, key)), promoCodes.createdAt)
    .limit(1);
  return found;
}

export const revokePromoCode = (db: Db, id: string): Promise<void> => revoke(db, eq(promoCodes.id, id));

export const revokeBatch = (db: Db, batchId: string): Promise<void> => revoke(db, eq(promoCodes.batchId, batchId));

/** Stops new redemptions. Those who have redeemed a code keep what it gave them. */
async function revoke(db: Db, which: SQL): Promise<void> {
  const revoked = await db
    .update(promoCodes)
    .set({ revokedAt: sql`coalesce(${promoCodes.revokedAt}, now())` })
    .where(which)
    .returning({ id: promoCodes.id });
  if (revoked.length === 0) throw new Refusal("not-found", "There is no such code.");
}

export type CodeState = "active" | "revoked" | "expired" | "used-up";

export function codeState(code: Pick<PromoCode, "revokedAt" | "expiresAt" | "uses" | "maxUses">): CodeState {
  if (code.revokedAt) return "revoked";
  if (code.expiresAt && code.expiresAt.getTime() <= Date.now()) return "expired";
  return code.maxUses !== null && code.uses >= code.maxUses ? "used-up" : "active";
}
