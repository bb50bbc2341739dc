import { sql } from "drizzle-orm";
import { readGrid } from "@/lib/classes/grid";
import { gridQuery, viewGrid } from "@/lib/classes/grid-view";
import { needsHelp } from "@/lib/classes/needs-help";
import type { Db } from "@/lib/db/db";
import { countQueries } from "@/tests/classes/count-queries";
import { largeClass } from "@/tests/classes/large-class";
import { openTestDb } from "@/tests/db/test-db";
import { elapsed, median, type Scoreboard } from "./report";

const ROUNDS = 7;

/** Each class has a database of its own, so that the small one does not pay for the large one's rows. */
async function prepare(students: number) {
  const { db, close } = await openTestDb();
  const { classId, assigned } = await largeClass(db, students);
  // As housekeeping does within five minutes. The grid reads from an index alone only once a table is vacuumed.
  await db.execute(sql`vacuum analyze`);
  async function build(from: Db) {
    const grid = await readGrid(from, { classId }, assigned);
    return [viewGrid(grid, gridQuery.parse({}), "en"), needsHelp(grid)];
  }
  const times: number[] = [];
  const measure = async () => times.push(await elapsed(() => build(db)));
  return { queries: await countQueries(db, build), times, measure, close };
}

export async function run(report: Scoreboard): Promise<void> {
  const [small, large] = [await prepare(100), await prepare(1000)];
  for (let round = 0; round < ROUNDS; round++) {
    await small.measure();
    await large.measure();
  }
  await Promise.all([small.close(), large.close()]);

  const [ours, value] = [median(large.times), median(small.times)];
  report.compare({
    what: "The grid for 1,000 students, 50 exercises and 100,000 attempts, on the embedded database",
    unit: "ms",
    ours,
    baseline: { name: "100 students and 10,000 attempts", value },
    target: "at most 12×, in the same number of queries",
    met: ours <= 12 * value && large.queries === small.queries,
  });
  report.note(`${large.queries} queries, against ${small.queries}.`);
}
