import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { deleteUser } from "@/lib/access/change-account";
import { exportData } from "@/lib/accounts/export-data";
import { readTries } from "@/lib/classes/activity";
import { changeAssignments, listAssignments } from "@/lib/classes/assignments";
import { createClass, findOwnClass } from "@/lib/classes/classes";
import { listOwnConversations } from "@/lib/classes/feedback/list-conversations";
import { readGrid } from "@/lib/classes/grid";
import { readLessonTerms } from "@/lib/classes/lesson-terms";
import { joinClass, leaveClass } from "@/lib/classes/membership";
import { listOwnAssignments } from "@/lib/classes/own-assignments";
import { readReviews } from "@/lib/classes/reviews";
import { type Decision, decisionSchema, rule, withdrawRuling } from "@/lib/classes/rulings";
import { listStudentAttempts, readAttemptDetail } from "@/lib/classes/student-attempts";
import { listUnscored, readSentFile } from "@/lib/classes/submissions";
import { type Counted, countAttempt, earnings, NO_ATTEMPTS, passedAt, waitingSince } from "@/lib/classes/tally";
import { readReplayQueue } from "@/lib/classes/verification";
import type { Course } from "@/lib/content/model";
import { attempts, comments, projectFiles, rulings } from "@/lib/db/schema";
import { type AttachedFile, writeHandedIn } from "@/lib/grading/kinds/project/handed-in";
import { plainVerdict } from "@/lib/grading/verdict";
import { findRepeated } from "@/lib/progress/attempts";
import { readWorkSoFar, recordHelp } from "@/lib/progress/exercise-progress";
import { readProgress } from "@/lib/progress/lessons";
import { readOwnFile, storeFile } from "@/lib/progress/project-files";
import { recountPasses, storeAttempt } from "@/lib/progress/store-attempt";
import { addUser, openTestDb } from "../db/test-db";
import { madeUpLesson } from "./large-class";

const { db, close } = await openTestDb();
afterAll(close);

const catalogue = { courses: [{ lessons: [madeUpLesson("loads", ["work"])] } as Course] };
const rubric = [
  { name: "rerun", title: "Safe to rerun", points: 6 },
  { name: "explained", title: "Explained", points: 4 },
];
const MINUTE = 60_000;
let clock = Date.now() - 100 * MINUTE;

/** A class that has the student in it, and the lesson assigned. */
async function classWith(userId: string, dueAt: Date | null = null) {
  const staff = await addUser(db, { role: "instructor", name: "Grace" });
  const { id: classId } = await createClass(db, staff.id, "Monday");
  const token = (await findOwnClass(db, staff, classId))?.joinToken ?? "";
  await changeAssignments(db, classId, { assign: [{ lessonId: "loads", dueAt }], withdraw: [] });
  await joinClass(db, token, userId);
  const scope = { classId, exerciseIds: ["work"] };
  const seen = async (attemptId: string) => (await readAttemptDetail(db, scope, attemptId))?.ruling?.at ?? null;
  return {
    ...{ classId, scope, staff, token },
    async rule(attemptId: string, made: Partial<Decision>) {
      const decision = decisionSchema.parse({ replaces: await seen(attemptId), ...made });
      await rule(db, scope, { attemptId, staffId: staff.id, decision, rubricOf: () => rubric });
    },
    withdraw: async (attemptId: string) =>
      withdrawRuling(db, scope, { attemptId, staffId: staff.id, replaces: await seen(attemptId) }),
    earned: async () => earnings((await readTries(db, scope)).get(userId)?.tallies.get("work")).map((one) => one.share),
    /** The grid's cells, the student's assignment and the student's exercise. */
    async views() {
      const { rows } = await readGrid(db, { classId }, await listAssignments(db, catalogue, classId));
      const own = await listOwnAssignments(db, catalogue, userId, await readProgress(db, userId));
      const reviews = await readReviews(db, await readLessonTerms(db, userId, "loads"), {
        userId,
        exerciseId: "work",
        isProject: true,
      });
      const [lesson, cell] = rows[0]?.entries ?? [];
      const isHere = (one: { classId: string }) => one.classId === classId;
      return { lesson, cell, own: own.find(isHere), review: reviews.find(isHere) };
    },
  };
}

const made = (code: string, verdict = plainVerdict(true, [])) => {
  clock += 1000;
  const createdAt = new Date(clock).toISOString();
  return { id: randomUUID(), createdAt, exerciseVersion: "1", code, verdict, passed: verdict.passed };
};
const submission = (text: string, files: AttachedFile[] = []) =>
  made(writeHandedIn({ text, link: "", files }), { ...plainVerdict(true, []), isHandedIn: true });
async function store(userId: string, attempt: ReturnType<typeof made>) {
  await storeAttempt(db, userId, "work", attempt);
  return attempt.id;
}
const student = async () => (await addUser(db)).id;
const reject = { decision: "rejected", reason: "Never ends" } as const;

test("a rejection stops a pass counting and being rerun, in that class alone, until it is withdrawn", async () => {
  const ada = await student();
  const [mine, other] = [await classWith(ada), await classWith(ada)];
  const id = await store(ada, made("while True: pass"));
  await expect(mine.rule(id, { ...reject, reason: " \r\n" })).rejects.toMatchObject({ code: "no-reason" });
  await mine.rule(id, reject);
  await leaveClass(db, mine.classId, ada);
  await expect(mine.rule(id, reject)).rejects.toMatchObject({ code: "not-found" });
  await joinClass(db, mine.token, ada);

  const told = { outcome: "rejected", reason: "Never ends", by: "Grace" };
  expect(await mine.views()).toMatchObject({
    cell: { state: "rejected", finishedAt: null },
    own: { state: "open", passed: 0, reviewed: [{ ruling: told }] },
    review: { passed: false, current: [told] },
  });
  expect(await other.views()).toMatchObject({
    cell: { state: "passed", verification: "unverified" },
    own: { state: "finished", reviewed: [] },
    review: { passed: true, rulings: [] },
  });
  expect((await readProgress(db, ada)).passed.has("work")).toBe(true);
  expect((await readReplayQueue(db, mine.scope)).waiting).toBe(0);
  expect((await readReplayQueue(db, other.scope)).waiting).toBe(1);
  const heard = async () => (await listOwnConversations(db, ada)).rows;
  expect(await heard()).toMatchObject([
    { unread: 1, latestRuling: "rejected", latest: "Never ends", isWaiting: false },
  ]);

  await mine.withdraw(id);
  expect(await heard()).toMatchObject([{ unread: 1, latestRuling: "withdrawn", latest: "" }]);
  expect(await mine.views()).toMatchObject({ cell: { state: "passed" }, own: { state: "finished" } });
  expect((await readReplayQueue(db, mine.scope)).waiting).toBe(1);
});

test("an acceptance beats a failure and a dispute, and opens nothing in another class", async () => {
  const ada = await student();
  const [mine, other] = [await classWith(ada), await classWith(ada)];
  const failed = await store(ada, made("nearly", plainVerdict(false, [])));
  await recordHelp(db, ada, "work", { hintsSeen: 1, solutionSeen: true });
  const disputed = await store(ada, made("forged"));
  await db.update(attempts).set({ verification: "disputed" }).where(eq(attempts.id, disputed));
  await recountPasses(db, ada, "work");

  for (const id of [failed, disputed]) {
    await mine.rule(id, { decision: "accepted" });
    expect(await mine.views()).toMatchObject({
      cell: { state: "passed", verification: "accepted" },
      own: { state: "finished", disputed: [] },
    });
    expect(await mine.earned()).toEqual([1]);
    expect(await other.views()).toMatchObject({ cell: { finishedAt: null }, own: { state: "open", disputed: [{}] } });
    expect((await readProgress(db, ada)).passed.has("work")).toBe(true);
    // This is what opens the solution without a note of it.
    expect((await readWorkSoFar(db, ada, "work")).passed).toBe(false);
    await mine.withdraw(id);
  }
});

test("copies of a pass can be rejected at once, and a colleague's ruling is not overwritten unseen", async () => {
  const ada = await student();
  const mine = await classWith(ada);
  const [first, second] = [await store(ada, made("copied")), await store(ada, made("copied"))];
  await mine.rule(first, { decision: "accepted" });
  await mine.rule(second, reject);
  await mine.rule(second, { ...reject, replaces: null });
  expect(await readAttemptDetail(db, mine.scope, second)).toMatchObject({ otherPasses: 1 });
  expect(await mine.views()).toMatchObject({ review: { current: [{ attemptId: second }, { attemptId: first }] } });
  await expect(mine.rule(second, { decision: "accepted", replaces: null })).rejects.toMatchObject({
    code: "ruling-changed",
  });
  await mine.rule(second, { ...reject, withOthers: true });
  expect((await readAttemptDetail(db, mine.scope, first))?.ruling?.outcome).toBe("rejected");
  expect(await db.select().from(comments).where(eq(comments.userId, ada))).toMatchObject([{ ruling: "rejected" }]);

  await store(ada, made("her own"));
  expect(await mine.views()).toMatchObject({ cell: { state: "passed-after-solution" }, review: { current: [] } });
});

test("a project waits without being late, is returned, sent again and scored", async () => {
  const ada = await student();
  const first = await store(ada, submission("one"));
  expect((await readProgress(db, ada)).passed.has("work")).toBe(true);
  const mine = await classWith(ada, new Date(clock + MINUTE));
  expect(await findRepeated(db, ada, "work", submission("one"))).toMatchObject({ id: first });
  const second = await store(ada, submission("two"));
  expect(await mine.views()).toMatchObject({
    lesson: { state: "waiting", late: false },
    cell: { state: "waiting", late: false },
    own: { state: "waiting", passed: 0, reviewed: [{ ruling: null }] },
    review: { passed: false, isWaiting: true },
  });
  expect(await listUnscored(db, mine.scope)).toEqual([{ userId: ada, exerciseId: "work", since: new Date(clock) }]);
  expect((await listStudentAttempts(db, mine.scope)).rows.map(({ isLast }) => isLast)).toEqual([true, false]);
  expect((await readReplayQueue(db, mine.scope)).waiting).toBe(0);

  await mine.rule(second, { ...reject, points: { rerun: 1 } });
  expect(await mine.views()).toMatchObject({ cell: { state: "returned", late: true }, own: { state: "overdue" } });
  expect([await listUnscored(db, mine.scope), await mine.earned()]).toEqual([[], []]);
  expect(await findRepeated(db, ada, "work", submission("two"))).toBeUndefined();

  const third = await store(ada, submission("three"));
  const wrong: Decision["points"][] = [{}, { rerun: 6 }, { rerun: 7, explained: 0 }, { rerun: 1, explained: 1, x: 1 }];
  for (const points of wrong)
    await expect(mine.rule(third, { decision: "accepted", points })).rejects.toMatchObject({ code: "not-the-rubric" });
  await mine.rule(third.toUpperCase(), { decision: "accepted", points: { rerun: 5.5, explained: 2 } });
  expect(await mine.earned()).toEqual([0.75]);
  expect(await mine.views()).toMatchObject({
    cell: { state: "passed", verification: "accepted", late: false },
    own: { state: "finished", reviewed: [{ ruling: { scores: [{ points: 5.5, outOf: 6 }, { points: 2 }] } }] },
  });
});

const upload = (name: string, text = name) => ({ name, base64: Buffer.from(text).toString("base64") });

test("a file is its owner's until it is sent, is then the staff's too, and goes with the account", async () => {
  const [ada, eve] = [await student(), await student()];
  const [mine, other] = [await classWith(ada), await classWith(eve)];
  const file = await storeFile(db, ada, "work", upload("load.sql"));
  expect(await storeFile(db, ada, "work", upload("load.sql"))).toEqual(file);
  await expect(storeFile(db, ada, "work", upload("a", ""))).rejects.toMatchObject({ code: "empty-file" });
  const missing = { code: "not-found" };
  await expect(readSentFile(db, mine.scope, file.id)).rejects.toMatchObject(missing);
  await expect(store(eve, submission("", [file]))).rejects.toMatchObject({ code: "file-gone" });
  await expect(store(ada, submission("", [{ ...file, name: "a.pdf" }]))).rejects.toMatchObject({ code: "file-gone" });

  await mine.rule(await store(ada, submission("", [file])), reject);
  expect(String((await readSentFile(db, mine.scope, file.id)).bytes)).toBe("load.sql");
  await expect(readSentFile(db, other.scope, file.id)).rejects.toMatchObject(missing);
  await expect(readOwnFile(db, eve, file.id)).rejects.toMatchObject(missing);

  let exported = "";
  for await (const piece of await exportData(db, ada)) exported += piece;
  expect(JSON.parse(exported)).toMatchObject({ project_files: [upload("load.sql")], rulings: [reject] });
  await deleteUser(db, ada);
  expect(await db.$count(rulings, eq(rulings.userId, ada))).toBe(0);
  expect(await db.$count(projectFiles, eq(projectFiles.userId, ada))).toBe(0);
});

test("in a full account, unsent files make room and sent ones stay", async () => {
  const ada = await student();
  const [unsent, sent] = [await storeFile(db, ada, "work", upload("a")), await storeFile(db, ada, "work", upload("b"))];
  const fill = (size: number) =>
    db.update(projectFiles).set({ size, isSent: true }).where(eq(projectFiles.id, sent.id));
  await fill(50 * 2 ** 20 - 15_000);
  await storeFile(db, ada, "work", upload("c"));
  await expect(readOwnFile(db, ada, unsent.id)).rejects.toMatchObject({ code: "not-found" });
  await fill(50 * 2 ** 20);
  await expect(storeFile(db, ada, "work", upload("d"))).rejects.toMatchObject({ code: "files-full" });
});

test("a tally is the same in any order, and only a pass that counts earns anything", () => {
  const standing = fc.constantFrom<Counted["standing"]>(
    ...(["failed", "unverified", "verified", "disputed", "waiting", "accepted", "rejected", "returned"] as const),
  );
  const tallyOf = (all: Counted[]) => all.reduce((tally, one) => countAttempt(one, tally), NO_ATTEMPTS);
  fc.assert(
    fc.property(fc.array(standing), (standings) => {
      const all = standings.map((standing, at) => ({ at, standing, passed: standing !== "failed", share: null }));
      const [forth, back] = [tallyOf(all), tallyOf(all.toReversed())];
      const first = standings.findIndex((one) => ["unverified", "verified", "accepted"].includes(one));
      expect([passedAt(forth) ?? -1, passedAt(back) ?? -1]).toEqual([first, first]);
      expect(waitingSince(back)).toBe(waitingSince(forth));
      expect(earnings(forth).length > 0).toBe(standings.includes("verified") || standings.includes("accepted"));
    }),
  );
});
