import { type Column, ilike, or, type SQL } from "drizzle-orm";

export const pageSize = 50;

export interface Listing<Row> {
  rows: Row[];
  total: number;
  /** Counted from 1. */
  page: number;
}

/** The page to show for a `?page=` that may be anything. */
function pageWithin(total: number, wanted: string | undefined): { page: number; offset: number } {
  const page = Math.max(1, Math.min(Math.trunc(Number(wanted)) || 1, Math.ceil(total / pageSize)));
  return { page, offset: (page - 1) * pageSize };
}

interface OrderedQuery<Row> {
  limit(count: number): { offset(count: number): PromiseLike<Row[]> };
}

/** One page of a query that finds `total` rows. Its order must have no ties, or pages could repeat and skip rows. */
export async function readPage<Row>(query: OrderedQuery<Row>, total: number, wanted?: string): Promise<Listing<Row>> {
  const { page, offset } = pageWithin(total, wanted);
  return { rows: await query.limit(pageSize).offset(offset), total, page };
}

/** One page of a list that is already in memory. */
export function pageOf<Row>(rows: Row[], wanted: string | undefined): Listing<Row> {
  const { page, offset } = pageWithin(rows.length, wanted);
  return { rows: rows.slice(offset, offset + pageSize), total: rows.length, page };
}

/** Whether any of the columns holds the text, in any letter case. Undefined, which is no filter, for no text. */
export function containing(text: string | undefined, ...columns: Column[]): SQL | undefined {
  const literal = text?.trim().replace(/[\\%_]/g, "\\$&");
  return literal ? or(...columns.map((column) => ilike(column, `%${literal}%`))) : undefined;
}
