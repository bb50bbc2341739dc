import { desc, eq, or, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { containing, readPage } from "@/lib/db/listing";
import { promoCodes, redemptions, sales, users } from "@/lib/db/schema";
import { matchingCodes } from "./list-codes";

/** The newest first. `q` is part of a reference, of a code or of a buyer's address. */
export async function listSales(db: Db, { q, page }: { q?: string; page?: string }) {
  const matching = () =>
    db
      .select({
        reference: sales.reference,
        createdAt: sales.createdAt,
        refundedAt: sales.refundedAt,
        code: promoCodes,
        buyer: { id: users.id, email: users.email },
      })
      .from(sales)
      .leftJoin(promoCodes, eq(promoCodes.id, sales.codeId))
      .leftJoin(redemptions, eq(redemptions.codeId, sales.codeId))
      .leftJoin(users, eq(users.id, redemptions.userId))
      .where(filter);
  const filter = or(containing(q, sales.reference, users.email), matchingCodes({ q }));
  const total = await db.$count(filter ? sql`(${matching()}) as matching` : sales);
  return readPage(matching().orderBy(desc(sales.createdAt), sales.reference), total, page);
}

export type ListedSale = Awaited<ReturnType<typeof listSales>>["rows"][number];
