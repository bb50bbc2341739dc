import { randomUUID } from "node:crypto";
import { and, eq, sql } from "drizzle-orm";
import fc from "fast-check";
import { assert, describe, expect, test } from "vitest";
import { membersIn } from "@/lib/access/class-members";
import { changingClasses } from "@/lib/access/seating";
import { changeAssignments, listAssignments, type Terms } from "@/lib/classes/assignments";
import { createClass, findOwnClass } from "@/lib/classes/classes";
import { extend, withdrawExtension } from "@/lib/classes/extensions";
import { addComment } from "@/lib/classes/feedback/write-comments";
import { type Grid, readGrid } from "@/lib/classes/grid";
import { gridTable } from "@/lib/classes/grid-table";
import { gridQuery, viewGrid } from "@/lib/classes/grid-view";
import { keptGrid } from "@/lib/classes/kept-grid";
import { readLessonTerms } from "@/lib/classes/lesson-terms";
import { lockUnder } from "@/lib/classes/locks";
import { joinClass, leaveClass } from "@/lib/classes/membership";
import { needsHelp } from "@/lib/classes/needs-help";
import { obstacleOf } from "@/lib/classes/obstacle";
import { listOwnAssignments } from "@/lib/classes/own-assignments";
import { readOwnRows } from "@/lib/classes/own-points";
import { paceOf } from "@/lib/classes/pace";
import { decisionSchema, rule as makeRuling } from "@/lib/classes/rulings";
import { reopenDispute } from "@/lib/classes/verification";
import type { Course } from "@/lib/content/model";
import { attempts, classes, classMembers, rulings, users } from "@/lib/db/schema";
import { plainVerdict } from "@/lib/grading/verdict";
import { readWork, recordHelp } from "@/lib/progress/exercise-progress";
import { readProgress, recordVisit } from "@/lib/progress/lessons";
import { noteRequirements } from "@/lib/progress/requirements";
import { recountPasses, storeAttempt } from "@/lib/progress/store-attempt";
import { csvDownload } from "@/lib/server/download";
import { addUser } from "../db/test-db";
import { outcome, twoInstances } from "../db/two-instances";
import { FIXTURE_SITE, loadExercise } from "../grading/open-exercise";
import { madeUpLesson } from "./large-class";

const { db, other } = await twoInstances();

const START = Date.now();
const day = (n: number) => new Date(START + n * 86_400_000);
const at = (n: number) => day(n).getTime();
const graded = { dueAt: day(5), points: { a: 10, b: 5 }, lateCredit: 75 };
const closed = { ...graded, solutionsClosed: true };

async function newClass(terms: Terms, lessonId = "loads") {
  const catalogue = { courses: [{ lessons: [madeUpLesson(lessonId, ["a", "b"])] } as Course] };
  const instructor = await addUser(db, { role: "instructor" });
  const { id: classId } = await createClass(db, instructor.id, "Monday");
  const token = (await findOwnClass(db, instructor, classId))?.joinToken ?? "";
  const set = (terms: Terms) => changeAssignments(db, classId, { assign: [{ lessonId, ...terms }], withdraw: [] });
  await set(terms);
  async function join(name = "Ada", userId?: string) {
    const id = userId ?? (await addUser(db, { name })).id;
    await joinClass(db, token, id);
    return id;
  }
  const assigned = () => listAssignments(db, catalogue, classId);
  const grid = async (now = at(20)) => readGrid(db, { classId }, await assigned(), now);
  const row = async (userId: string, now?: number) => (await grid(now)).rows.find(({ id }) => id === userId);
  const give = (userId: string, until: number) => extend(db, { classId, lessonId, userId }, day(until));
  const rule = (userId: string, attemptId: string, decision: "accepted" | "rejected", share: number | null = null) =>
    db.insert(rulings).values({ classId, userId, attemptId, decision, share, reason: "" });
  return { classId, catalogue, set, join, assigned, grid, row, give, rule };
}

type Outcome = "failed" | (typeof attempts.$inferSelect)["verification"];

async function send(userId: string, exerciseId: string, on: number, outcome: Outcome, mistake: string | null = null) {
  const [id, passed] = [randomUUID(), outcome !== "failed"];
  const verdict = { ...plainVerdict(passed, []), mistake };
  const attempt = { id, passed, verdict, code: id, exerciseVersion: "1", createdAt: day(on).toISOString() };
  const { solutionsAt } = lockUnder(await readLessonTerms(db, userId, "loads"), { role: "student" }, "loads", at(on));
  await storeAttempt(db, userId, exerciseId, attempt, { solutionClosed: solutionsAt !== null });
  if (outcome !== "failed") await db.update(attempts).set({ verification: outcome }).where(eq(attempts.id, id));
  if (outcome === "disputed") await recountPasses(db, userId, exerciseId);
  return id;
}

const look = (userId: string, exerciseId: string, on: number) =>
  recordHelp(db, userId, exerciseId, { hintsSeen: 1, solutionSeen: true }, day(on));

describe("points", () => {
  test.each<[string, [number, Outcome | "look"][], object]>([
    ["a verified pass on time earns all", [[1, "verified"]], { earned: 10, pending: 0, why: "passed" }],
    ["one at the very due date is on time", [[5, "verified"]], { earned: 10, lateCredit: null }],
    ["a late one earns part", [[6, "verified"]], { earned: 7.5, lateCredit: 75 }],
    ["an unverified one is pending", [[1, "unverified"]], { earned: 0, pending: 10, why: "unverified" }],
    ["a disputed one earns nothing", [[1, "disputed"]], { earned: 0, pending: 0, why: "disputed" }],
    ["a project waits for its score", [[1, "manual"]], { earned: 0, pending: 10, why: "waiting" }],
    [
      "a late pass does not vouch for an early one",
      [
        [1, "unverified"],
        [6, "verified"],
      ],
      { earned: 7.5, pending: 2.5 },
    ],
    [
      "copying the opened solution earns nothing",
      [
        [6, "look"],
        [7, "verified"],
      ],
      { earned: 0, why: "after-solution" },
    ],
    [
      "nor does a copy behind a pass that cannot be verified",
      [
        [1, "unverified"],
        [6, "look"],
        [7, "verified"],
      ],
      { earned: 0, pending: 10, why: "unverified" },
    ],
    [
      "nor does a look before joining",
      [
        [1, "look"],
        [2, "verified"],
      ],
      { earned: 0, why: "after-solution" },
    ],
    [
      "a look before it was closed costs nothing",
      [
        [-1, "look"],
        [2, "verified"],
      ],
      { earned: 10 },
    ],
    [
      "a dispute showed no solution while it was closed",
      [
        [1, "disputed"],
        [2, "verified"],
      ],
      { earned: 10 },
    ],
    [
      "a forged pass showed it afterwards",
      [
        [6, "disputed"],
        [7, "verified"],
      ],
      { earned: 0, why: "after-solution" },
    ],
    [
      "late work after a timely dispute costs nothing more unless the solution was opened",
      [
        [1, "disputed"],
        [7, "verified"],
      ],
      { earned: 7.5 },
    ],
  ])("%s", async (_, steps, expected) => {
    const { join, row } = await newClass(closed);
    const ada = await join();
    for (const [on, step] of steps) await (step === "look" ? look(ada, "a", on) : send(ada, "a", on, step));
    expect((await row(ada))?.entries[1]?.points).toMatchObject({ outOf: 10, ...expected });
  });

  test("whether the solution was seen does not change with later dates, or on joining again", async () => {
    const { classId, join, row, give, rule } = await newClass(closed);
    const earned = async (id: string) => (await row(id))?.points?.earned;
    const [forger, peeker, returner] = [await join(), await join(), await join()];
    await send(forger, "a", 6, "disputed");
    await rule(peeker, await send(peeker, "a", 1, "verified"), "rejected");
    await look(peeker, "a", 6);
    for (const id of [forger, peeker]) {
      await give(id, 9);
      await send(id, "a", 7, "verified");
    }
    await send(returner, "a", 1, "disputed");
    await db
      .update(classMembers)
      .set({ joinedAt: day(2) })
      .where(membersIn({ classId, userId: returner }));
    await send(returner, "a", 3, "verified");
    const newcomer = (await addUser(db)).id;
    await send(newcomer, "a", 1, "disputed");
    await send(await join("Ada", newcomer), "a", 3, "verified");
    expect(await Promise.all([forger, peeker, returner, newcomer].map(earned))).toEqual([0, 0, 10, 0]);
  });

  test("a pass whose dispute is taken back keeps its points, whatever was opened meanwhile", async () => {
    const { classId, join, row } = await newClass(closed);
    const ada = await join();
    const id = await send(ada, "a", 1, "disputed");
    const told = (await readWork(db, ada, "a")).solutionSeen;
    await look(ada, "a", 6);
    await reopenDispute(db, { classId, exerciseIds: ["a"] }, id);
    await db.update(attempts).set({ verification: "verified" }).where(eq(attempts.id, id));
    expect([told, (await row(ada))?.points?.earned]).toEqual([false, 10]);
  });

  test("the instructor has the last word, and a project's best score counts", async () => {
    const { join, row, rule } = await newClass(closed);
    const [ada, bob] = [await join(), await join()];
    await look(ada, "a", 1);
    await rule(ada, await send(ada, "a", 2, "verified"), "accepted");
    await rule(ada, await send(ada, "b", 2, "verified"), "rejected");
    expect((await row(ada))?.points).toEqual({ earned: 10, outOf: 15, pending: 0 });
    await rule(bob, await send(bob, "a", 2, "manual"), "accepted", 0.5);
    await rule(bob, await send(bob, "a", 6, "manual"), "accepted", 0.9);
    expect((await row(bob))?.entries[1]?.points).toMatchObject({ earned: 6.75, rubric: 90, lateCredit: 75 });
  });

  test("with open solutions a look costs nothing, and an optional exercise is a bonus", async () => {
    const { join, row, catalogue } = await newClass(graded);
    Object.assign(catalogue.courses[0]?.lessons[0]?.exercises[1] ?? {}, { optional: true });
    const ada = await join();
    await look(ada, "a", 1);
    for (const id of ["a", "b"]) await send(ada, id, 2, "verified");
    expect((await row(ada))?.points).toEqual({ earned: 15, outOf: 10, pending: 0 });
  });

  test("an exercise added later never reopens a finished assignment, even with points", async () => {
    const { join, row, catalogue, set } = await newClass(graded, "growing");
    const [ada, bob] = [await join(), await join()];
    await noteRequirements(db, { ...catalogue, version: "1" }, { now: day(0) });
    for (const id of ["a", "b"]) await send(ada, id, 1, "verified");
    catalogue.courses[0]?.lessons.splice(0, 1, madeUpLesson("growing", ["a", "b", "c"]));
    await noteRequirements(db, { ...catalogue, version: "2" }, { now: day(2) });
    expect((await row(bob))?.points?.outOf).toBe(15);
    await set({ points: { ...graded.points, c: 4 } });
    expect((await row(bob))?.points?.outOf).toBe(19);
    expect((await row(ada))?.entries[0]).toMatchObject({
      state: "done",
      late: false,
      points: { earned: 15, outOf: 15 },
    });
    await send(ada, "c", 9, "verified");
    expect((await row(ada))?.points).toEqual({ earned: 19, outOf: 19, pending: 0 });
  });

  test("an extension moves one student's due date in the grid, the export and their own page", async () => {
    const { classId, catalogue, join, grid, give, set } = await newClass(graded);
    const [ada, bob] = [await join("Ada"), await join("Bob")];
    for (const id of [ada, bob]) await send(id, "a", 6, "verified");
    await give(bob, 7);
    const byPoints = viewGrid(await grid(), gridQuery.parse({ sort: "points", order: "desc" }), "en");
    expect(byPoints.rows.map(({ name, points, entries }) => [name, points?.earned, entries[1]?.late])).toEqual([
      ["Bob", 10, false],
      ["Ada", 7.5, true],
    ]);
    const [head = [], ...lines] = gridTable(byPoints, "en");
    const column = (name: string) => lines.map((line) => line[head.indexOf(name)]);
    expect(column("Points")).toEqual([10, 7.5]);
    expect(column("Points possible")).toEqual([15, 15]);
    expect(column("a: reason for the points")).toEqual(["Passed", "Passed, late: 75% credit"]);
    expect(column("loads: extension until")).toEqual([expect.stringContaining("UTC"), null]);
    expect(await csvDownload("a", gridTable(byPoints, "ru"), "ru").text()).toContain(";7,5;15;");

    const own = async () => listOwnAssignments(db, catalogue, bob, await readProgress(db, bob));
    expect(await own()).toMatchObject([{ dueAt: day(7), isExtended: true }]);
    expect((await readOwnRows(db, catalogue, bob, await own())).get(classId)?.points).toEqual(byPoints.rows[0]?.points);
    await set({ dueAt: day(9) });
    expect(await own()).toMatchObject([{ dueAt: day(9), isExtended: false, lateCredit: 75 }]);
    await expect(give(bob, 8)).rejects.toMatchObject({ code: "not-later" });
    await expect(give(randomUUID(), 10)).rejects.toMatchObject({ code: "not-found" });
  });

  test("terms that contradict each other are refused whole", async () => {
    const { set, assigned } = await newClass(closed);
    const before = await assigned();
    await expect(set({ dueAt: null })).rejects.toMatchObject({ code: "needs-due-date" });
    await expect(set({ opensAt: day(6), lateCredit: 1 })).rejects.toMatchObject({ code: "opens-too-late" });
    await set({ solutionsClosed: true });
    expect(await assigned()).toEqual(before);
  });
});

describe("locks", () => {
  const lock = async (id: string, on: number, lessonId = "loads") =>
    lockUnder(await readLessonTerms(db, id, lessonId), { role: "student" }, lessonId, at(on));

  test("solutions open at each student's own due date", async () => {
    const { join, give } = await newClass(closed);
    const [ada, bob] = [await join(), await join()];
    await give(bob, 8);
    expect(await lock(ada, 4)).toEqual({ opensAt: null, solutionsAt: day(5), costsPoints: true });
    expect((await lock(ada, 6)).solutionsAt).toBeNull();
    expect((await lock(bob, 6)).solutionsAt).toEqual(day(8));
    expect((await lock(ada, 4, "other")).solutionsAt).toBeNull();
    expect((await lock((await addUser(db)).id, 4)).solutionsAt).toBeNull();
  });

  test("with two classes, exercises open with the first and solutions with the last", async () => {
    const first = await newClass({ ...closed, opensAt: day(1) });
    const second = await newClass({ ...closed, opensAt: day(3), dueAt: day(9) });
    const ada = await second.join("Ada", await first.join());
    expect(await lock(ada, 0)).toMatchObject({ opensAt: day(1), solutionsAt: day(9) });
    expect((await lock(ada, 2)).opensAt).toBeNull();
    await db.update(classes).set({ archivedAt: new Date() }).where(eq(classes.id, second.classId));
    expect((await lock(ada, 2)).solutionsAt).toEqual(day(5));
  });

  test("leaving opens no solution, and binds to nothing assigned later", async () => {
    const { classId, join, give } = await newClass(closed);
    const ada = await join();
    await give(ada, 8);
    await leaveClass(db, classId, ada);
    expect((await lock(ada, 6)).solutionsAt).toEqual(day(8));
    await new Promise((resolve) => setTimeout(resolve, 3));
    await changeAssignments(db, classId, { assign: [{ lessonId: "other", ...closed }], withdraw: [] });
    expect((await lock(ada, 1, "other")).solutionsAt).toBeNull();
    await join("Ada", ada);
    expect((await lock(ada, 1, "other")).solutionsAt).toEqual(day(5));
  });

  test("nobody has gone quiet over work that has only just opened", async () => {
    const { join, grid } = await newClass({ opensAt: day(19) });
    await join();
    expect(needsHelp(await grid(at(20)))).toEqual([]);
    expect(needsHelp(await grid(at(27)))).toHaveLength(1);
  });
});

describe("the kept grid", () => {
  const sorted = ({ rows }: Grid) => rows.toSorted((a, b) => a.id.localeCompare(b.id));

  test("is the same as a fresh one after any change on another instance, and as time passes", async () => {
    const { classId, join, assigned, give, set, rule } = await newClass(closed);
    const students = [await join(), await join()];
    let now = at(0);
    const own = (id: string) => and(eq(attempts.userId, id), eq(attempts.verification, "unverified"));
    const changes: ((id: string, n: number) => Promise<unknown>)[] = [
      (id, n) => send(id, "a", n, "failed"),
      (id, n) => send(id, "b", n, "unverified"),
      (id) =>
        db
          .update(attempts)
          .set({ verification: "verified" })
          .where(and(own(id), eq(attempts.passed, true))),
      async (id) => {
        await db
          .update(attempts)
          .set({ verification: "disputed" })
          .where(and(own(id), eq(attempts.passed, true)));
        await recountPasses(db, id, "b");
      },
      async (id, n) => rule(id, await send(id, "a", n, "manual"), "accepted", n / 10),
      (id) => db.update(rulings).set({ decision: "rejected" }).where(eq(rulings.userId, id)),
      (id) => db.delete(rulings).where(eq(rulings.userId, id)),
      (id, n) => look(id, "a", n),
      (id) => recordVisit(db, id, "loads"),
      (id, n) =>
        db
          .update(users)
          .set({ name: `Ada ${n}` })
          .where(eq(users.id, id)),
      (id) => leaveClass(db, classId, id),
      (id) => join("Ada", id),
      async (id, n) => give(await join("Ada", id), 6 + n),
      (id) => withdrawExtension(db, { classId, lessonId: "loads", userId: id }),
      (_, n) => set({ lateCredit: n }),
      async (_, n) => (now = at(2 * n)),
    ];
    const step = fc.tuple(fc.constantFrom(...changes), fc.constantFrom(...students), fc.nat(9));
    for (const [change, id, n] of fc.sample(step, 200)) {
      await change(id, n);
      const terms = await assigned();
      const kept = await keptGrid(other, classId, terms, now);
      expect(sorted(kept), `${change}`).toEqual(sorted(await readGrid(db, { classId }, terms, now)));
    }
  }, 60_000);

  test("works out again only the students whose work has changed", async () => {
    const { classId, join, assigned } = await newClass(graded);
    const [ada, bob] = [await join(), await join()];
    const terms = await assigned();
    const grids = [await keptGrid(other, classId, terms), await keptGrid(other, classId, terms)];
    await send(ada, "a", 0, "failed");
    grids.push(await keptGrid(other, classId, terms));
    expect(grids[1]?.rows).toBe(grids[0]?.rows);
    expect(grids[2]?.rows.filter((row) => grids[0]?.rows.includes(row)).map(({ id }) => id)).toEqual([bob]);
  });
});

describe("on two instances", () => {
  test("two graders who reject each other's attempt too take turns", async () => {
    const { classId, join } = await newClass(graded);
    const staffId = (await addUser(db)).id;
    for (let round = 0; round < 5; round++) {
      const ada = await join();
      const ids = [await send(ada, "a", 1, "verified"), await send(ada, "a", 2, "verified")];
      const rulings = ids.map((attemptId, n) => {
        const decision = decisionSchema.parse({ decision: "rejected", reason: `Copied ${n}`, withOthers: true });
        const call = { attemptId, staffId, decision, rubricOf: () => undefined };
        return outcome(makeRuling(n ? db : other, { classId, exerciseIds: ["a"] }, call));
      });
      expect((await Promise.all(rulings)).sort()).toEqual(["ok", "ruling-changed"]);
    }
  });

  test("a comment that meets its student's removal is refused", async () => {
    const { classId, join } = await newClass(graded);
    const place = { classId, userId: await join(), exerciseId: "a" };
    const party = { place, viewerId: place.userId, side: "student", className: "", closed: null } as const;
    const { sent } = await changingClasses(db, eq(classes.id, classId), async (tx) => {
      const sent = outcome(addComment(other, party, { id: randomUUID(), text: "Why?" }));
      await expect.poll(() => db.$count(sql`pg_locks`, sql`not granted`), { timeout: 20_000 }).toBeGreaterThan(0);
      await tx.delete(classMembers).where(membersIn(place));
      return { sent };
    });
    expect(await sent).toBe("conversation-closed");
  });
});

describe("at a glance", () => {
  test("progress is set against what is due, with extensions", async () => {
    const { join, grid, give, set } = await newClass({ dueAt: day(5) });
    expect(paceOf(await grid())).toBeNull();
    const [ada, bob] = [await join(), await join()];
    await send(ada, "a", 2, "verified");
    await give(bob, 8);
    const pace = paceOf(await grid(at(6)));
    assert(pace);
    expect(pace).toMatchObject({ doneByNow: 0.25, dueByNow: 0.5, dates: [{ at: at(5), finished: 0 }] });
    expect(pace.due).toEqual([
      { at: at(5), share: 0.5 },
      { at: at(8), share: 1 },
    ]);
    expect(pace.done.find(({ share }) => share > 0)?.at).toBeCloseTo(at(2), -8);
    await set({ dueAt: null });
    expect(paceOf(await grid())).toBeNull();
  });

  test("the exercise that stops the most students is named, with its commonest mistake", async () => {
    const { bundle } = await loadExercise("reload", FIXTURE_SITE);
    const { classId, join, grid } = await newClass({});
    const obstacle = async () => obstacleOf(db, { exercise: () => bundle }, classId, await grid());
    const [ada, bob] = [await join(), await join()];
    expect(await obstacle()).toBeNull();
    for (const on of [1, 2, 3]) await send(ada, "a", on, "failed");
    for (const id of [ada, bob]) await send(id, "b", 1, "failed", "appends");
    expect(await obstacle()).toMatchObject({
      exercise: { id: "b" },
      students: 2,
      mistake: { kind: "known", students: 2 },
    });
    const unchanged = await grid();
    await obstacleOf(db, { exercise: () => bundle }, classId, unchanged);
    const edited = { ...bundle, definition: { ...bundle.definition, mistakes: { appends: "New" } } };
    expect((await obstacleOf(db, { exercise: () => edited as never }, classId, unchanged))?.mistake?.text).toBe("New");
    await send(bob, "b", 2, "verified");
    expect(await obstacle()).toMatchObject({ exercise: { id: "a" }, students: 1, mistake: null });
  });
});
