import { type Listing, pageSize, pageWithin } from "@/lib/db/listing";

/** One page of a list that is already in memory. */
export function pageOf<Row>(rows: Row[], wanted: string | undefined): Listing<Row> {
  const { page, offset } = pageWithin(rows.length, wanted);
  return { rows: rows.slice(offset, offset + pageSize), total: rows.length, page };
}
