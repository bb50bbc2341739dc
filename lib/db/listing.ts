import { and, type Column, or, type SQL, sql } from "drizzle-orm";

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

/** Russians type "е" for "ё" as often as not. */
const folded = (text: Column | string) => sql`translate(${text}, 'ёЁ', 'еЕ')`;

/** Whether each word of the text is in one of the columns, in any letter case. Undefined, no filter, for no text. */
export function containing(text: string | undefined, ...columns: Column[]): SQL | undefined {
  const patterns = (text?.match(/\S+/g) ?? []).map((word) => `%${word.replace(/[\\%_]/g, "\\$&")}%`);
  return and(
    ...patterns.map((pattern) => or(...columns.map((column) => sql`${folded(column)} ilike ${folded(pattern)}`))),
  );
}
