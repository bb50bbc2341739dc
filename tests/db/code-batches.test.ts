import { PGlite } from "@electric-sql/pglite";
import { expect, test } from "vitest";
import { readMigrations } from "@/lib/db/backup/format";

test("codes that an earlier release made together become one batch", async () => {
  const client = await PGlite.create();
  const [released, later] = [readMigrations().slice(0, 2), readMigrations().slice(2)];
  for (const statement of released.flat()) await client.exec(statement);
  await client.exec(`insert into promo_codes (code, key, label, created_at) values
    ('A', 'A', 'fair', '2026-01-01'), ('B', 'B', 'fair', '2026-01-01'),
    ('C', 'C', 'fair', '2026-01-02'), ('D', 'D', 'other', '2026-01-01')`);
  for (const statement of later.flat()) await client.exec(statement);
  const { rows } = await client.query(
    "select string_agg(code, '' order by code) as codes from promo_codes group by batch_id order by 1",
  );
  await client.close();
  expect(rows).toEqual([{ codes: "AB" }, { codes: "C" }, { codes: "D" }]);
});
