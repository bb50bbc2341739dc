import { eq, sql } from "drizzle-orm";
import { z } from "zod";
import type { Db } from "@/lib/db/db";
import { promoCodes } from "@/lib/db/schema";
import { instantField } from "@/lib/server/instant-field";
import { Refusal } from "@/lib/server/refusal";
import { codeKey, randomCode } from "./code-text";
import { entitlement } from "./grants";
import { promoLimits } from "./limits";

export type PromoCode = typeof promoCodes.$inferSelect;

export const newPromoCodes = entitlement
  .safeExtend({
    count: z.int().min(1).max(promoLimits.batch).default(1),
    /** A code of the admin's own choosing, in place of a random one. */
    code: z
      .string()
      .trim()
      .toUpperCase()
      .max(promoLimits.codeMax)
      .regex(/^[\p{L}\p{N} _-]*$/u, "may hold only letters, digits, spaces, dashes and underscores")
      .refine((code) => codeKey(code).length >= promoLimits.codeMin, `needs ${promoLimits.codeMin} letters or digits`)
      .optional(),
    maxUses: z.int().min(1).max(promoLimits.uses).nullable().default(1),
    /** An instant, or the last day in UTC. */
    expiresAt: z
      .union(
        [instantField, z.iso.date().transform((day) => `${day}T23:59:59.999Z`)],
        "must be a date such as 2030-12-31",
      )
      .nullable()
      .default(null),
    label: z.string().trim().max(promoLimits.label).default(""),
  })
  .refine(({ code, count }) => code === undefined || count === 1, {
    path: ["code"],
    error: "a batch cannot share one code",
  });

export async function createPromoCodes(db: Db, wanted: z.input<typeof newPromoCodes>): Promise<PromoCode[]> {
  const { count, code: chosen, expiresAt: expiry, ...terms } = newPromoCodes.parse(wanted);
  const expiresAt = expiry === null ? null : new Date(expiry);
  if (expiresAt && expiresAt.getTime() <= Date.now()) throw new Refusal("expiry-past", "The expiry is in the past.");
  const codes = Array.from({ length: count }, () => chosen ?? randomCode());
  const made = await db
    .insert(promoCodes)
    .values(codes.map((code) => ({ ...terms, code, key: codeKey(code), expiresAt })))
    .onConflictDoNothing()
    .returning();
  if (made.length === 0) throw new Refusal("code-taken", "There is already a code like this one.");
  return made;
}

/** Stops new redemptions. Those who have redeemed the code keep what it gave them. */
export async function revokePromoCode(db: Db, id: string): Promise<void> {
  const revoked = await db
    .update(promoCodes)
    .set({ revokedAt: sql`coalesce(${promoCodes.revokedAt}, now())` })
    .where(eq(promoCodes.id, id))
    .returning();
  if (revoked.length === 0) throw new Refusal("not-found", "There is no such code.");
}

export type CodeState = "active" | "revoked" | "expired" | "used-up";

export function codeState(code: Pick<PromoCode, "revokedAt" | "expiresAt" | "uses" | "maxUses">): CodeState {
  if (code.revokedAt) return "revoked";
  if (code.expiresAt && code.expiresAt.getTime() <= Date.now()) return "expired";
  return code.maxUses !== null && code.uses >= code.maxUses ? "used-up" : "active";
}
