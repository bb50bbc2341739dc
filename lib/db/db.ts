import type { PgDatabase, PgQueryResultHKT } from "drizzle-orm/pg-core";

interface Result<Row> {
  rows: Row[];
}

interface Rows extends PgQueryResultHKT {
  type: Result<this["row"]>;
}

/** The server's database on either engine, or a transaction in it. */
export type Db = PgDatabase<Rows>;

export interface OpenDb {
  db: Db;
  close(): Promise<void>;
}
