import { and, desc, eq, getTableColumns, or, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { containing, type Listing, readPage } from "@/lib/db/listing";
import { promoCodes, redemptions, users } from "@/lib/db/schema";
import { codeKey } from "./code-text";
import type { PromoCode } from "./promo-codes";

const matching = (q = "") => or(containing(q, promoCodes.label), containing(codeKey(q), promoCodes.key));
const newestFirst = [desc(promoCodes.createdAt), promoCodes.key];

export async function listCodes(db: Db, filter: { q?: string; page?: string }): Promise<Listing<PromoCode>> {
  const codes = db
    .select()
    .from(promoCodes)
    .where(matching(filter.q))
    .orderBy(...newestFirst);
  return readPage(codes, await db.$count(promoCodes, matching(filter.q)), filter.page);
}

/** Every code that matches, with the addresses of those who redeemed it. A batch is named by when it was made. */
export function exportCodes(db: Db, { q, batch }: { q?: string; batch?: string }) {
  return db
    .select({
      ...getTableColumns(promoCodes),
      redeemedBy: sql<string | null>`string_agg(${users.email}, ' ' order by ${redemptions.createdAt})`,
    })
    .from(promoCodes)
    .leftJoin(redemptions, eq(redemptions.codeId, promoCodes.id))
    .leftJoin(users, eq(users.id, redemptions.userId))
    .where(and(matching(q), batch ? eq(promoCodes.createdAt, new Date(batch)) : undefined))
    .groupBy(promoCodes.id)
    .orderBy(...newestFirst);
}

export async function findCode(db: Db, id: string): Promise<PromoCode | undefined> {
  const [code] = await db.select().from(promoCodes).where(eq(promoCodes.id, id));
  return code;
}

export async function listRedeemers(db: Db, codeId: string, wantedPage: string | undefined) {
  const ofCode = eq(redemptions.codeId, codeId);
  const redeemers = db
    .select({ id: users.id, name: users.name, email: users.email, role: users.role, date: redemptions.createdAt })
    .from(redemptions)
    .innerJoin(users, eq(users.id, redemptions.userId))
    .where(ofCode)
    .orderBy(desc(redemptions.createdAt), users.id);
  return readPage(redeemers, await db.$count(redemptions, ofCode), wantedPage);
}
