import { randomUUID } from "node:crypto";
import { createWriteStream, writeFileSync } from "node:fs";
import { join } from "node:path";
import { eq, sql } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, beforeEach, describe, expect, test } from "vitest";
import { changeAssignments, listAssignments } from "@/lib/classes/assignments";
import { createClass } from "@/lib/classes/classes";
import { readGrid } from "@/lib/classes/grid";
import { gridTable } from "@/lib/classes/grid-table";
import { needsHelp } from "@/lib/classes/needs-help";
import { listOwnAssignments } from "@/lib/classes/own-assignments";
import { restoreBackup } from "@/lib/db/backup/restore-backup";
import { writeBackup } from "@/lib/db/backup/write-backup";
import { attempts, classMembers, lessonProgress } from "@/lib/db/schema";
import { plainVerdict } from "@/lib/grading/verdict";
import { finishedAt } from "@/lib/progress/lesson-done";
import { newExercises, openExercises, readProgress } from "@/lib/progress/lessons";
import { noteRequirements } from "@/lib/progress/requirements";
import { recountPasses, storeAttempt } from "@/lib/progress/store-attempt";
import { madeUpLesson } from "../classes/large-class";
import { addUser, openTestDb } from "../db/test-db";
import { scratchFolder } from "../scratch";

const { db, close } = await openTestDb();
const scratch = scratchFolder();
afterAll(async () => {
  await close();
});

const day = (n: number) => new Date(Date.UTC(2020, 0, n));
const DUE = 10;
let classId: string;
let ada: string;

beforeEach(async () => {
  await db.execute(sql`delete from users`);
  await db.execute(sql`delete from lesson_requirements`);
  await db.execute(sql`delete from site_values`);
  ada = (await addUser(db)).id;
  classId = (await createClass(db, (await addUser(db, { role: "instructor" })).id, "Monday")).id;
  await db.insert(classMembers).values({ classId, userId: ada });
  await changeAssignments(db, classId, { assign: [{ lessonId: "loads", dueAt: day(DUE) }], withdraw: [] });
});

/** A name that ends in `?` is an optional exercise. */
function contentWith(names: string[]) {
  const ids = names.map((name) => name.replace("?", ""));
  const lesson = madeUpLesson("loads", ids);
  for (const [n, exercise] of lesson.exercises.entries()) exercise.optional = names[n].endsWith("?");
  return { version: names.join(), courses: [{ lessons: [lesson] }], lesson };
}

let content: ReturnType<typeof contentWith>;
function publish(on: number, names: string[], cacheDir?: string) {
  content = contentWith(names);
  return noteRequirements(db, content, { now: day(on), cacheDir });
}

function pass(on: number, exerciseId: string) {
  const attempt = { id: randomUUID(), code: "", passed: true, verdict: plainVerdict(true, []), exerciseVersion: "1" };
  return storeAttempt(db, ada, exerciseId, { ...attempt, createdAt: day(on).toISOString() });
}

const mark = (on: number) => db.insert(lessonProgress).values({ userId: ada, lessonId: "loads", doneAt: day(on) });

/** The CSV's statuses, once the student's own pages and the list of those who need help are found to agree. */
async function seen(): Promise<unknown[]> {
  const grid = await readGrid(db, { classId }, await listAssignments(db, content, classId), Date.now() + 1e10);
  const progress = { ...(await readProgress(db, ada)), visited: ["loads"] };
  const [own] = await listOwnAssignments(db, content, ada, progress);
  const isDone = grid.rows[0].entries[0].state === "done";
  expect(own.state).toBe(isDone ? "finished" : "overdue");
  expect(own.passed === own.exercises).toBe(isDone);
  expect(openExercises(content.lesson, progress) === 0).toBe(isDone);
  expect(needsHelp(grid).length === 0).toBe(isDone);
  const [, row] = gridTable(grid, "en");
  return [row[4], ...content.lesson.exercises.map((_, n) => row[5 + 3 * n])];
}

test("a lesson that was finished on time stays so when it gets an exercise", async () => {
  await publish(1, ["a"]);
  await pass(2, "a");
  await publish(3, ["a", "b"]);
  expect(await seen()).toEqual(["Done", "Passed", "Not started, added later"]);
  expect(newExercises(content.lesson, await readProgress(db, ada))).toBe(1);
  await pass(DUE + 1, "b");
  expect(await seen()).toEqual(["Done", "Passed", "Passed, added later"]);
});

test("a student who had not finished must pass the new exercise too", async () => {
  await publish(1, ["a"]);
  await mark(2);
  await publish(3, ["a", "b"]);
  await pass(4, "a");
  expect(await seen()).toEqual(["Trying, late", "Passed", "Not started, late"]);
  await pass(DUE + 1, "b");
  expect(await seen()).toEqual(["Done, late", "Passed", "Passed, late"]);
});

test("a lesson to read stays done when it gets its first exercise", async () => {
  await publish(1, []);
  await mark(2);
  await publish(3, ["a"]);
  expect(await seen()).toEqual(["Done", "Not started, added later"]);
});

test("an optional exercise holds nothing back, nor once it is required, nor does one that replaces another", async () => {
  await publish(1, ["a", "b?"]);
  await pass(2, "a");
  expect(await seen()).toEqual(["Done", "Passed", "Not started"]);
  const grid = await readGrid(db, { classId }, await listAssignments(db, content, classId));
  expect(gridTable(grid, "en")[0]).toContain("b (optional)");
  await publish(3, ["b", "c"]);
  expect(await seen()).toEqual(["Done", "Not started, added later", "Not started, added later"]);
});

test("a disputed pass reopens the lesson, until the dispute is withdrawn", async () => {
  await publish(1, ["a"]);
  await pass(2, "a");
  await publish(3, ["a", "b"]);
  for (const [verification, status] of [
    ["disputed", "Trying, late"],
    ["unverified", "Done"],
  ] as const) {
    await db.update(attempts).set({ verification }).where(eq(attempts.userId, ada));
    await recountPasses(db, ada, "a");
    expect((await seen())[0]).toBe(status);
  }
});

test("a lesson that is finished on an instance with older content is finished on all", async () => {
  await publish(1, ["a"]);
  await publish(2, ["a", "b"]);
  await publish(3, ["a"]);
  await pass(4, "a");
  content = contentWith(["a", "b"]);
  expect((await seen())[0]).toBe("Done");
  await publish(5, ["a", "b"]);
  expect((await seen())[0]).toBe("Done");
});

test("a backup keeps what lessons required", async () => {
  await publish(1, ["a", "b"]);
  await pass(2, "a");
  await pass(2, "b");
  await publish(3, ["a", "c"]);
  const file = join(scratch, "site.backup");
  await writeBackup(db, createWriteStream(file));
  await restoreBackup(db, file, { replace: true });
  await publish(4, ["a", "c", "d"]);
  expect((await seen())[0]).toBe("Done");
});

describe("when the upgrade from 0.3.0 brings the new exercise", () => {
  test("it is told from the others by nobody having worked on it", async () => {
    await pass(2, "a");
    await publish(3, ["a", "b"]);
    expect(await seen()).toEqual(["Done", "Passed", "Not started, added later"]);
  });

  test("an exercise that came with 0.3.0 is still asked for", async () => {
    await pass(2, "a");
    await publish(3, ["a", "reload-one-day"]);
    expect((await seen())[0]).toBe("Trying, late");
  });

  test("the exercise that 0.3.0 left optional keeps its pass, and does not finish the lesson it moved to", async () => {
    await pass(2, "two-reloads-at-once");
    await publish(3, ["two-reloads-at-once", "b"]);
    expect((await seen()).slice(0, 2)).toEqual(["Trying, late", "Passed"]);
  });

  test.each([
    [["a"], "Done"],
    [["a", "b"], "Trying, late"],
  ])("the cache of lessons settles it: %j", async (had, status) => {
    writeFileSync(join(scratch, "lessons.json"), JSON.stringify({ cards: { key: madeUpLesson("loads", had) } }));
    await pass(2, "a");
    await publish(3, ["a", "b", "c"], scratch);
    expect((await seen())[0]).toBe(status);
  });
});

test("no edit of a lesson takes back its finish, or makes it later", () => {
  const ids = fc.subarray([..."abcd"]);
  const time = fc.integer({ min: 0, max: 9 });
  const passes = fc.dictionary(fc.constantFrom(..."abcd"), time);
  fc.assert(
    fc.property(ids, ids, passes, fc.option(time), (before, after, passed, markedAt) => {
      const at = (requirements) => finishedAt(requirements, (id) => passed[id], markedAt) ?? Infinity;
      const edited = [
        { exerciseIds: before, endedAt: 10 },
        { exerciseIds: after, endedAt: null },
      ];
      expect(at(edited)).toBeLessThanOrEqual(at([{ exerciseIds: before, endedAt: null }]));
    }),
  );
});
