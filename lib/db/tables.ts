import { is } from "drizzle-orm";
import { getTableConfig, PgTable } from "drizzle-orm/pg-core";
import * as schema from "./schema";

/** Every table, each after those that it refers to. */
export function allTables(): PgTable[] {
  const ordered = new Set<PgTable>();
  const add = (table: PgTable) => {
    const parents = getTableConfig(table).foreignKeys.map((key) => key.reference().foreignTable);
    for (const parent of parents) if (parent !== table) add(parent);
    ordered.add(table);
  };
  for (const value of Object.values<unknown>(schema)) if (is(value, PgTable)) add(value);
  return [...ordered];
}
