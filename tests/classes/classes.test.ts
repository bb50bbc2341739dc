import { randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { afterAll, assert, describe, expect, test } from "vitest";
import { rerun } from "@/components/classes/verification/rerun";
import { deleteUser } from "@/lib/access/change-account";
import { withdrawGrant } from "@/lib/access/grants";
import { listSeats, setSeats } from "@/lib/access/seating";
import { changeAssignments, listAssignments, listStudentAssignments } from "@/lib/classes/assignments";
import { createClass, deleteClass, findOwnClass, listAllClasses, setJoinLink } from "@/lib/classes/classes";
import { commonest, exerciseFigures } from "@/lib/classes/exercise-figures";
import { readGrid } from "@/lib/classes/grid";
import { gridTable } from "@/lib/classes/grid-table";
import { gridQuery, viewGrid } from "@/lib/classes/grid-view";
import { joinClass, leaveClass, listJoined } from "@/lib/classes/membership";
import { needsHelp } from "@/lib/classes/needs-help";
import { listOwnAssignments } from "@/lib/classes/own-assignments";
import { quizFigures } from "@/lib/classes/quiz-answers";
import { listStudentAttempts, readAttemptDetail } from "@/lib/classes/student-attempts";
import { findUnverifiedPass, readReplayQueue, recordReplay, reopenDispute } from "@/lib/classes/verification";
import type { Course } from "@/lib/content/model";
import { attempts, classMembers, grants } from "@/lib/db/schema";
import { judgeQuiz } from "@/lib/grading/kinds/quiz/judge";
import { quizExercise } from "@/lib/grading/kinds/quiz/schema";
import type { Report } from "@/lib/grading/report";
import { plainVerdict } from "@/lib/grading/verdict";
import { createLab } from "@/lib/lab/client/create-lab";
import { LabError } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import { readAttempt } from "@/lib/progress/attempts";
import { readWork, recordHelp } from "@/lib/progress/exercise-progress";
import { markDone, readProgress } from "@/lib/progress/lessons";
import { storeAttempt } from "@/lib/progress/store-attempt";
import { csvDownload } from "@/lib/server/download";
import { addUser, openTestDb } from "../db/test-db";
import { FIXTURE_SITE, loadExercise } from "../grading/open-exercise";
import { countQueries } from "./count-queries";
import { largeClass, madeUpLesson } from "./large-class";

const { db, close } = await openTestDb();
afterAll(close);

const DAY = 86_400_000;
const lessons = [madeUpLesson("loads", ["reload"]), madeUpLesson("other", ["unassigned"])];
const catalogue = { courses: [{ lessons } as Course] };
const { exercise, bundle, datasets } = await loadExercise("reload", FIXTURE_SITE);

async function newClass(dueAt: Date | null = null) {
  const instructor = await addUser(db, { role: "instructor" });
  const { id: classId } = await createClass(db, instructor.id, "Monday");
  const token = (await findOwnClass(db, instructor, classId))?.joinToken ?? "";
  await changeAssignments(db, classId, { assign: [{ lessonId: "loads", dueAt }], withdraw: [] });
  async function join(name = "Ada") {
    const { id } = await addUser(db, { name });
    await joinClass(db, token, id);
    // Seats go by the millisecond of joining, and the next student may come within this one.
    await db.update(classMembers).set({ joinedAt: sql`joined_at - interval '1 millisecond'` });
    return id;
  }
  const grid = async (now?: number) => readGrid(db, { classId }, await listAssignments(db, catalogue, classId), now);
  return { instructor, classId, token, join, grid, scope: { classId, exerciseIds: ["reload"] } };
}

let clock = Date.now();
async function attempt(userId: string, passed: boolean, more: Partial<typeof attempts.$inferInsert> = {}) {
  const id = randomUUID();
  const usual = { exerciseId: "reload", exerciseVersion: exercise.version, code: id, createdAt: new Date(clock++) };
  await db.insert(attempts).values({ id, userId, passed, verdict: plainVerdict(passed, []), ...usual, ...more });
  return id;
}

describe("joining", () => {
  test("a link works twice and in any case, until it is revoked", async () => {
    const { classId, token, instructor } = await newClass();
    const { id } = await addUser(db);
    await joinClass(db, token, id);
    await joinClass(db, ` ${token.toUpperCase()} `, id);
    await expect(joinClass(db, token, instructor.id)).rejects.toMatchObject({ code: "own-class" });
    await setJoinLink(db, classId, "none");
    await expect(joinClass(db, token, (await addUser(db)).id)).rejects.toMatchObject({ code: "link-revoked" });
    expect(await listJoined(db, id)).toMatchObject([{ name: "Monday", students: 1, lessons: 1 }]);
    expect(await listStudentAssignments(db, catalogue, id)).toMatchObject([
      { className: "Monday", lesson: { id: "loads" } },
    ]);
  });

  test("seats go in order of joining, pass on, and are not spent on a buyer", async () => {
    const { classId, join } = await newClass();
    const seated = async () =>
      new Set((await db.select().from(grants).where(eq(grants.classId, classId))).map(({ userId }) => userId));
    const [buyer, first] = [await join(), await join()];
    await db.insert(grants).values({ userId: buyer, courseId: "course" });
    await setSeats(db, { classId, courseId: "course", seats: 2 });
    const [second, third] = [await join(), await join()];
    expect(await seated()).toEqual(new Set([first, second]));
    await leaveClass(db, classId, first);
    expect(await seated()).toEqual(new Set([second, third]));
    await setSeats(db, { classId, courseId: "course", seats: 1 });
    expect(await seated()).toEqual(new Set([second]));
    expect(await listSeats(db, [classId])).toMatchObject([{ seats: 1, taken: 1 }]);

    const [fourth, fifth] = [await join(), await join()];
    const [seat] = await db.select().from(grants).where(eq(grants.userId, second));
    await withdrawGrant(db, seat?.id ?? "");
    expect(await seated()).toEqual(new Set([third]));
    await deleteUser(db, third);
    expect(await seated()).toEqual(new Set([fourth]));
    await setSeats(db, { classId, courseId: "course", seats: 5 });
    expect(await seated()).toEqual(new Set([fourth, fifth]));
    await deleteClass(db, classId);
    expect(await seated()).toEqual(new Set());
  });
});

test("marking a lesson done does not finish its exercises, for the student, the grid or the CSV", async () => {
  const { join, grid } = await newClass(new Date(Date.now() - DAY));
  const ada = await join();
  const seen = async () => [
    (await listOwnAssignments(db, catalogue, ada, await readProgress(db, ada)))[0]?.state,
    (await grid()).rows[0]?.entries[0]?.state,
    gridTable(await grid(), "en")[1]?.[4],
  ];
  await markDone(db, ada, "loads", true);
  expect(await seen()).toEqual(["overdue", "trying", "Trying, late"]);
  const pass = { id: randomUUID(), code: "", passed: true, verdict: plainVerdict(true, []) };
  await storeAttempt(db, ada, "reload", {
    ...pass,
    exerciseVersion: exercise.version,
    createdAt: new Date().toISOString(),
  });
  expect(await seen()).toEqual(["finished", "done", "Done, late"]);
});

test("a quiz's passes need no rerun, and its answers are summed through an author's edits", async () => {
  const { join, classId } = await newClass();
  const scope = { classId, exerciseIds: ["quiz"] };
  const quiz = (options: object[]) =>
    quizExercise.parse({
      id: "quiz",
      kind: "quiz",
      questions: { pick: { ask: "?", options }, rows: { ask: "?", number: 1200 } },
    });
  const before = quiz([{ right: "Yes" }, { wrong: "Noo" }, { wrong: "Maybe" }]);
  const after = quiz([{ wrong: "Maybe" }, { wrong: "No" }, { right: { en: "Yes", ru: "Да" } }]);
  async function answer(userId: string, definition: typeof before, pick: string, rows: string) {
    const code = JSON.stringify({ pick, rows });
    const verdict = judgeQuiz({ definition }, code);
    const made = { id: randomUUID(), exerciseVersion: "1", createdAt: new Date(clock++).toISOString() };
    await storeAttempt(db, userId, "quiz", { ...made, code, verdict, passed: verdict.passed });
  }
  const [ada, boris, stranger] = [await join(), await join(), (await addUser(db)).id];
  await answer(ada, before, "Noo", "1 200");
  await answer(ada, before, "Noo", "5");
  await answer(ada, after, "Yes", "1200");
  await answer(boris, before, "Yes", "1,200");
  await answer(stranger, after, "Maybe", "7");

  expect(await readReplayQueue(db, scope)).toEqual({ waiting: 0, next: [], unsettled: 0 });
  expect(await quizFigures(db, scope, after)).toMatchObject([
    {
      students: 2,
      rightAtFirst: 1,
      answers: [
        { texts: ["Maybe"], atFirst: 0, ever: 0 },
        { texts: ["No"], atFirst: 0, ever: 0 },
        { texts: [{ en: "Yes" }], isRight: true, atFirst: 1, ever: 2 },
        { texts: ["Noo"], isFormer: true, atFirst: 1, ever: 1 },
      ],
    },
    {
      rightAtFirst: 2,
      answers: [
        { id: "1200", atFirst: 2, ever: 2 },
        { texts: ["5"], atFirst: 0, ever: 1 },
      ],
    },
  ]);
});

test("an instructor sees only their own class, its present members and its lessons", async () => {
  const [mine, theirs] = [await newClass(), await newClass()];
  expect(await findOwnClass(db, theirs.instructor, mine.classId)).toBeUndefined();
  expect(await findOwnClass(db, { ...mine.instructor, role: "student" }, mine.classId)).toBeUndefined();
  expect(await listAllClasses(db, { q: mine.instructor.email })).toMatchObject({
    total: 1,
    rows: [{ id: mine.classId }],
  });

  const userId = await mine.join();
  const [first, second] = [await attempt(userId, false), await attempt(userId, true)];
  const unassigned = await attempt(userId, true, { exerciseId: "unassigned" });
  expect((await listStudentAttempts(db, { ...mine.scope, userId })).rows).toMatchObject([
    { id: second, number: 2 },
    { id: first, number: 1 },
  ]);
  expect(await readAttemptDetail(db, mine.scope, second)).toMatchObject({ code: second, previous: first });
  expect(await readAttemptDetail(db, mine.scope, unassigned)).toBeUndefined();
  expect(await readAttemptDetail(db, theirs.scope, second)).toBeUndefined();
  expect(await findUnverifiedPass(db, theirs.scope, second)).toBeUndefined();
  await leaveClass(db, mine.classId, userId);
  expect(await readAttemptDetail(db, mine.scope, second)).toBeUndefined();
});

describe("the grid", async () => {
  const { join, grid, scope } = await newClass(new Date(Date.now() + DAY));
  const [stuck, helped, late] = [await join("Пётр Ёлкин"), await join("Анна"), await join("Борис")];
  await join("=1+1");
  for (let n = 0; n < 3; n++) await attempt(stuck, false, { failedScenario: "twice" });
  for (const userId of [helped, late])
    await attempt(userId, false, { failedScenario: "crash", mistake: "no-transaction" });
  await recordHelp(db, helped, "reload", { hintsSeen: 2, solutionSeen: true });
  await attempt(helped, true, { verification: "verified" });
  await attempt(late, true, { createdAt: new Date(Date.now() + 2 * DAY) });
  const after = await grid(Date.now() + 3 * DAY);
  const names = (query: object) => viewGrid(after, gridQuery.parse(query), "ru").rows.map(({ name }) => name);

  test("sorts, filters and searches", () => {
    expect(names({ order: "desc", show: "nonsense" })).toEqual(["Пётр Ёлкин", "Борис", "Анна", "=1+1"]);
    expect(names({ sort: "exercise:reload" })).toEqual(["=1+1", "Пётр Ёлкин", "Анна", "Борис"]);
    expect(names({ q: " ЕЛКИН  петр " })).toEqual(["Пётр Ёлкин"]);
    expect(names({ show: "late" })).toEqual(["=1+1", "Борис", "Пётр Ёлкин"]);
    expect(names({ show: "unverified" })).toEqual(["Борис"]);
    expect(names({ show: "passed-after-solution" })).toEqual(["Анна"]);
  });

  test("does not count a disputed pass as passed", async () => {
    const other = await newClass();
    await attempt(await other.join(), true, { verification: "disputed" });
    const forged = await other.grid();
    const shown = (show: string) => viewGrid(forged, gridQuery.parse({ show }), "en").rows.length;
    expect([shown("passed"), shown("disputed"), forged.rows[0]?.passed]).toEqual([0, 1, 0]);
  });

  test("lists those who keep failing at once, and those who owe work after a quiet week", async () => {
    const needs = async (days: number) =>
      needsHelp(await grid(Date.now() + days * DAY)).map((need) => [
        need.student.name,
        need.stuck.length,
        need.isQuiet,
      ]);
    expect(await needs(0)).toEqual([["Пётр Ёлкин", 1, false]]);
    expect(await needs(8)).toEqual([
      ["Пётр Ёлкин", 1, true],
      ["=1+1", 0, true],
    ]);
  });

  test("sums up an exercise, and ranks its troubles by students", async () => {
    const column = after.columns[1];
    assert(column);
    const figures = exerciseFigures(after, column);
    expect(figures).toMatchObject({
      passRate: 0.5,
      attempts: 7,
      attempted: 3,
      outcomes: { trying: 1, "not-started": 1 },
    });
    expect(figures.spread.slice(1, 3)).toEqual([
      { from: 2, to: 2, passed: 2, notPassed: 0 },
      { from: 3, to: 3, passed: 0, notPassed: 1 },
    ]);
    expect(await commonest(db, scope, "failedScenario")).toEqual([
      { name: "crash", students: 2, attempts: 2 },
      { name: "twice", students: 1, attempts: 3 },
    ]);
    expect(await commonest(db, scope, "mistake")).toEqual([{ name: "no-transaction", students: 2, attempts: 2 }]);
  });

  test("exports words, with no formula and no zero for an exercise never attempted", async () => {
    const table = gridTable(viewGrid(after, gridQuery.parse({}), "ru"), "ru");
    const [, nothing, anna, boris] = (await csvDownload("a.csv", table, "ru").text()).split("\r\n");
    expect(nothing).toMatch(/^"'=1\+1";.*;0;;"Не начато, просрочено";"Не начато, просрочено";;;"Не подтверждён"$/);
    expect(anna).toMatch(/"Пройден";"Зачтено после просмотра решения";"Подтверждено";2;"Не подтверждён"$/);
    expect(boris).toMatch(/"Зачтено, просрочено";"Ещё не подтверждено";2;"Не подтверждён"$/);
  });

  test("takes five queries, whatever its size", async () => {
    for (const students of [1, 20]) {
      const { classId, assigned } = await largeClass(db, students);
      const queries = await countQueries(db, async (counted) => {
        const { rows } = await readGrid(counted, { classId }, assigned);
        expect(rows.map(({ passed }) => passed)).toEqual(Array(students).fill(50));
      });
      expect(queries).toBe(5);
    }
  });
});

describe("verification", async () => {
  const { signal } = new AbortController();
  const run = (code = "") => rerun(() => nodeLab({ datasets }), exercise.plan, code, signal);
  const [right, wrong] = [await run(bundle.files["solution.sql"]), await run(bundle.files["starter.sql"])];
  const stopped = (fault: NonNullable<Report[number]["stop"]>["fault"]): Report => [
    { id: "twice", looks: [], crashPoints: 0, stop: { step: 0, moment: "after", fault } },
  ];

  test.each([
    ["passes", right, exercise.version, "verified"],
    ["fails", wrong, exercise.version, "disputed"],
    ["passes an exercise that was edited since", right, "older", "verified"],
    ["fails an exercise that was edited since", wrong, "older", "unverified"],
    ["runs out of time", stopped({ kind: "time-limit", seconds: 10 }), exercise.version, "unverified"],
    ["gives no answer", [], exercise.version, "unverified"],
  ])("a rerun that %s", async (_, report, exerciseVersion, verification) => {
    const { join, scope, grid } = await newClass();
    const pass = await findUnverifiedPass(db, scope, await attempt(await join(), true, { exerciseVersion }));
    assert(pass);
    await recordReplay(db, scope, { pass, exercise, submission: { version: exercise.version, report, final: true } });
    expect((await grid()).rows[0]?.entries[1]?.verification).toBe(verification);
    const unsettled = verification === "unverified" ? 1 : 0;
    expect(await readReplayQueue(db, scope)).toEqual({ waiting: 0, next: [], unsettled });
    expect((await readReplayQueue(db, scope, Date.now() + DAY)).next).toHaveLength(unsettled);
  });

  test("a dispute is told to the student, can be rerun, and is mended by a new pass", async () => {
    const [{ join, scope }, other] = [await newClass(), await newClass()];
    const userId = await join();
    const pass = async () => {
      const made = { id: randomUUID(), exerciseVersion: exercise.version, code: "SELECT 1", passed: true };
      const createdAt = new Date(clock++).toISOString();
      await storeAttempt(db, userId, "reload", { ...made, createdAt, verdict: plainVerdict(true, []) });
      return { ...made, exerciseId: "reload" };
    };
    const first = await pass();
    const replay = (report: Report) =>
      recordReplay(db, scope, {
        pass: first,
        exercise,
        submission: { version: exercise.version, report, final: true },
      });
    const seen = async () => {
      const { passed, disputed } = await readProgress(db, userId);
      return { passed: [...passed.keys()], disputed: [...disputed] };
    };

    await replay(wrong);
    expect(await seen()).toEqual({ passed: [], disputed: ["reload"] });
    expect(await readAttempt(db, userId, "reload", first.id)).toMatchObject({
      isDisputed: true,
      verdict: { passed: false },
    });

    expect(await reopenDispute(db, other.scope, first.id)).toBe(false);
    expect(await reopenDispute(db, scope, first.id)).toBe(true);
    expect(await seen()).toEqual({ passed: ["reload"], disputed: [] });
    expect((await readReplayQueue(db, scope)).next).toMatchObject([{ id: first.id }]);

    await replay(wrong);
    await pass();
    expect(await seen()).toEqual({ passed: ["reload"], disputed: [] });
    expect(await readWork(db, userId, "reload")).toMatchObject({ passed: true, solutionSeen: true });
  });

  test("one rerun verifies the class's copies of an answer, and nothing else", async () => {
    const [{ join, scope }, other] = [await newClass(), await newClass()];
    const pass = await findUnverifiedPass(db, scope, await attempt(await join(), true, { code: "same" }));
    assert(pass);
    await attempt(await join(), true, { code: "same" });
    await attempt(await other.join(), true, { code: "same" });
    const different = await attempt(await join(), true);
    const submission = { version: exercise.version, report: right, final: false };
    expect(await recordReplay(db, scope, { pass, exercise, submission })).toEqual({
      verification: "verified",
      settled: 2,
    });
    expect((await readReplayQueue(db, scope)).next).toMatchObject([{ id: different }]);
    expect((await readReplayQueue(db, other.scope)).waiting).toBe(1);
  });

  test("a lab that does not download gives no report at all", async () => {
    const fail = () => Promise.reject(new LabError("download", "Offline"));
    const platform = {
      manifest: fail,
      read: fail,
      compile: fail,
      scriptUrl: fail,
      dataset: fail,
      spawn: () => assert.fail(),
    };
    await expect(rerun(() => createLab(platform), exercise.plan, "SELECT 1", signal)).rejects.toMatchObject({
      reason: "download",
    });
  });
});
