import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeImage, encodeImage } from "@/lib/sql/image";
import { runScript } from "@/lib/sql/script";
import { applyPatch, diff } from "@/lib/sql/snapshot";
import { openTestDatabase } from "./test-database";

const STEPS = {
  insert: "INSERT INTO t SELECT n, repeat('x', 200) FROM generate_series(1, 3000) n",
  truncate: "TRUNCATE t",
  rewrite: "VACUUM FULL t",
  checkpoint: "CHECKPOINT",
  index: "CREATE INDEX ON t (n)",
  spill: "SET work_mem = '64kB'; SELECT count(*) FROM (SELECT * FROM t ORDER BY text, n DESC OFFSET 0) s",
  block: "DO $$ BEGIN PERFORM to_tsvector('english', 'cats'); END $$",
  error: "SELECT 1 / 0",
};

test("databases that take turns in one instance never see each other, whatever is restored", async () => {
  const databases = [await openTestDatabase(), await openTestDatabase(), await openTestDatabase()];
  runScript(databases[0], "CREATE TABLE t (n int, text text)");
  const start = databases[0].snapshot();
  const step = fc.tuple(fc.nat(2), fc.constantFrom(...Object.keys(STEPS), "reset", "save", "load", "ship"));

  fc.assert(
    fc.property(fc.array(step, { minLength: 15, maxLength: 25 }), (steps) => {
      const counts = [0, 0, 0];
      let saved = { snapshot: start, count: 0 };
      for (const database of databases) database.restore(start);
      for (const [index, name] of steps) {
        const database = databases[index];
        if (name === "save") saved = { snapshot: database.snapshot(), count: counts[index] };
        else if (name === "load") database.restore(saved.snapshot);
        else if (name === "reset") database.restore(start);
        else if (name === "ship") {
          database.restore(applyPatch(start, decodeImage(encodeImage(diff(start, database.snapshot())).buffer)));
        } else expect(runScript(database, STEPS[name]).error?.code).toBe(name === "error" ? "22012" : undefined);
        counts[index] =
          { insert: counts[index] + 3000, truncate: 0, reset: 0, load: saved.count }[name] ?? counts[index];
        expect(database.send("SELECT count(*) FROM t").results[0].rows).toEqual([[String(counts[index])]]);
      }
    }),
    { numRuns: 12 },
  );
});

test("a snapshot holds an open transaction, and a heap that has grown", async () => {
  const database = await openTestDatabase();
  runScript(database, "CREATE TABLE t AS SELECT 1; BEGIN; DELETE FROM t; SELECT length(repeat('x', 150000000))");
  runScript(await openTestDatabase(), "CREATE TABLE t AS SELECT 2");
  const { statements } = runScript(database, "TABLE t; ROLLBACK; TABLE t");
  expect(statements.map(({ rows }) => rows)).toEqual([[], [], [["1"]]]);
});
