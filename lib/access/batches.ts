import { count, desc, eq, gt, inArray, type SQL, sum } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { type Listing, readPage } from "@/lib/db/listing";
import { promoCodes } from "@/lib/db/schema";
import { matchingCodes } from "./list-codes";
import type { PromoCode } from "./promo-codes";

/** Codes that were made together, on the same terms. */
export interface Batch extends Pick<PromoCode, "courseId" | "days" | "label" | "createdAt"> {
  id: string;
  codes: number;
  uses: number;
  revoked: number;
}

/** One code alone is no batch to look for. */
function batches(db: Db, which: SQL) {
  const { batchId, courseId, days, label, createdAt, uses, revokedAt } = promoCodes;
  const totals = {
    codes: count().as("codes"),
    uses: sum(uses).mapWith(Number).as("uses"),
    revoked: count(revokedAt).as("revoked"),
  };
  return db
    .select({ id: batchId, courseId, days, label, createdAt, ...totals })
    .from(promoCodes)
    .where(which)
    .groupBy(batchId, courseId, days, label, createdAt)
    .having(gt(count(), 1))
    .orderBy(desc(createdAt), batchId);
}

/** The batches with this label, or with this code among theirs, the newest first. */
export async function listBatches(db: Db, { q, page }: { q?: string; page?: string }): Promise<Listing<Batch>> {
  const ids = db.select({ id: promoCodes.batchId }).from(promoCodes).where(matchingCodes({ q }));
  const matching = () => batches(db, inArray(promoCodes.batchId, ids));
  return readPage(matching(), await db.$count(matching().as("matching")), page);
}

export async function findBatch(db: Db, id: string): Promise<Batch | undefined> {
  const [batch] = await batches(db, eq(promoCodes.batchId, id));
  return batch;
}
