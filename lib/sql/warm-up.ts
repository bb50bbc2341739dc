import { TABLES_QUERY } from "./tables";

/**
 * Does what a first query would otherwise wait for. In the build it fills the catalogue's caches, and in a browser it
 * gets PostgreSQL's commonest functions compiled.
 */
export const WARM_UP = `
  CREATE TABLE warm (id bigint PRIMARY KEY, at timestamptz NOT NULL, label text, amount numeric(10,2));
  INSERT INTO warm SELECT n, now(), 'a', 1 FROM generate_series(1, 3) n;
  SELECT label, count(*), sum(amount) FROM warm WHERE at::date >= '2026-01-01' GROUP BY 1 ORDER BY 1;
  DO $$ BEGIN DELETE FROM warm WHERE id = 1; END $$;
  ${TABLES_QUERY};
  DROP TABLE warm`;
