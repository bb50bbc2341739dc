import { and, desc, eq, getTableColumns, or, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { containing, type Listing, readPage } from "@/lib/db/listing";
import { promoCodes, redemptions, users } from "@/lib/db/schema";
import { lookOf } from "@/lib/db/schema/look-alikes";
import { codeKey } from "./code-text";
import type { PromoCode } from "./promo-codes";

export interface CodeFilter {
  /** Part of a code or of a label. */
  q?: string;
  /** A batch's id. */
  batch?: string;
}

export function matchingCodes({ q = "", batch }: CodeFilter): SQL | undefined {
  const key = codeKey(q);
  const inCode = key ? sql`strpos(${lookOf(promoCodes.key)}, ${lookOf(key)}) > 0` : undefined;
  return and(or(containing(q, promoCodes.label), inCode), batch ? eq(promoCodes.batchId, batch) : undefined);
}

const newestFirst = [desc(promoCodes.createdAt), promoCodes.key];

export async function listCodes(db: Db, filter: CodeFilter & { page?: string }): Promise<Listing<PromoCode>> {
  const codes = db
    .select()
    .from(promoCodes)
    .where(matchingCodes(filter))
    .orderBy(...newestFirst);
  return readPage(codes, await db.$count(promoCodes, matchingCodes(filter)), filter.page);
}

/** Every code that matches, with the addresses of those who redeemed it, and how many have since been deleted. */
export function exportCodes(db: Db, filter: CodeFilter) {
  return db
    .select({
      ...getTableColumns(promoCodes),
      redeemedBy: sql<string | null>`string_agg(${users.email}, ' ' order by ${redemptions.createdAt})`,
      unconfirmed: sql<string | null>`string_agg(${users.email}, ' ' order by ${redemptions.createdAt})
        filter (where ${users.emailConfirmedAt} is null)`,
      deleted: sql`${promoCodes.uses} - count(${users.id})`.mapWith(Number),
    })
    .from(promoCodes)
    .leftJoin(redemptions, eq(redemptions.codeId, promoCodes.id))
    .leftJoin(users, eq(users.id, redemptions.userId))
    .where(matchingCodes(filter))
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
    .select({
      id: users.id,
      name: users.name,
      email: users.email,
      emailConfirmedAt: users.emailConfirmedAt,
      role: users.role,
      date: redemptions.createdAt,
    })
    .from(redemptions)
    .innerJoin(users, eq(users.id, redemptions.userId))
    .where(ofCode)
    .orderBy(desc(redemptions.createdAt), users.id);
  return readPage(redeemers, await db.$count(redemptions, ofCode), wantedPage);
}
