import { type Column, ilike, or, type SQL } from "drizzle-orm";

export const pageSize = 50;

export interface Listing<Row> {
  rows: Row[];
  total: number;
  /** Counted from 1. */
  page: number;
}

/** The page to show for a `?page=` that may be anything. */
export function pageWithin(total: number, wanted: string | undefined): { page: number; offset: number } {
  const page = Math.max(1, Math.min(Math.trunc(Number(wanted)) || 1, Math.ceil(total / pageSize)));
  return { page, offset: (page - 1) * pageSize };
}

/** Whether any of the columns holds the text, in any letter case. Undefined, which is no filter, for no text. */
export function containing(text: string | undefined, ...columns: Column[]): SQL | undefined {
  const literal = text?.trim().replace(/[\\%_]/g, "\\$&");
  return literal ? or(...columns.map((column) => ilike(column, `%${literal}%`))) : undefined;
}
