import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { afterAll, expect, test } from "vitest";
import { z } from "zod";
import { readMigrations } from "@/lib/db/backup/format";
import { attempts, exerciseProgress } from "@/lib/db/schema";
import { plainVerdict } from "@/lib/grading/verdict";
import { listAttempts, readAttempt } from "@/lib/progress/attempts";
import { saveDraft } from "@/lib/progress/drafts";
import { readWork, readWorkSoFar, recordHelp } from "@/lib/progress/exercise-progress";
import type { Attempt } from "@/lib/progress/exercise-work";
import { readProgress } from "@/lib/progress/lessons";
import { issueReceipt, openReceipt } from "@/lib/progress/receipts";
import { attemptId, MAX_STORED_BYTES, storeAttempt } from "@/lib/progress/store-attempt";
import { addUser, openTestDb } from "../db/test-db";

const { db, close } = await openTestDb();
afterAll(close);

let minute = 0;
const attempt = (passed: boolean, exerciseVersion = "one") => ({
  id: randomUUID(),
  createdAt: new Date(Date.UTC(2026, 5, 1, 0, minute++)).toISOString(),
  exerciseVersion,
  passed,
  code: "SELECT 'ёж'",
  verdict: plainVerdict(passed, ["So it went."]),
});

test("a pass counts towards progress, and a failure on a later version does not take it back", async () => {
  const { id } = await addUser(db);
  await storeAttempt(db, id, "load", attempt(false));
  expect((await readProgress(db, id)).passed.size).toBe(0);
  await storeAttempt(db, id, "load", attempt(true));
  await storeAttempt(db, id, "load", attempt(false, "two"));
  expect([...(await readProgress(db, id)).passed.keys()]).toEqual(["load"]);
  expect((await readWork(db, id, "load")).attempts.map(({ exerciseVersion }) => exerciseVersion)).toEqual([
    "two",
    "one",
    "one",
  ]);
});

test("an attempt is its owner's alone, and one that is taken over twice counts once", async () => {
  const [owner, other, made] = [await addUser(db), await addUser(db), attempt(true)];
  for (const { id } of [owner, owner, other]) await storeAttempt(db, id, "load", made);
  expect(await readAttempt(db, owner.id, "load", made.id)).toEqual(made);
  expect(await listAttempts(db, owner.id, "load")).toHaveLength(1);
  expect(await listAttempts(db, owner.id, "load", new Date(made.createdAt))).toEqual([]);
  expect(await readAttempt(db, other.id, "load", made.id)).toBeUndefined();
  expect((await readWork(db, other.id, "load")).passed).toBe(false);
});

test("a full account is told so, loses nothing, and can still pass each exercise", async () => {
  const { id: userId } = await addUser(db);
  await db.insert(exerciseProgress).values({ userId, exerciseId: "other", attemptBytes: MAX_STORED_BYTES - 10_000 });
  const store = (passed: boolean) => storeAttempt(db, userId, "load", { ...attempt(passed), code: "ё".repeat(2000) });
  await store(false);
  await store(false);
  await expect(store(false)).rejects.toMatchObject({ code: "attempts-full", status: 409 });
  await store(true);
  await expect(store(true)).rejects.toMatchObject({ code: "attempts-full" });
  expect((await listAttempts(db, userId, "load")).map(({ passed }) => passed)).toEqual([true, false, false]);
});

test("the solution is noted only when it is seen before a pass", async () => {
  const { id } = await addUser(db);
  await recordHelp(db, id, "early", { hintsSeen: 3, solutionSeen: true });
  for (const exercise of ["early", "late"]) await storeAttempt(db, id, exercise, attempt(true));
  await recordHelp(db, id, "early", { hintsSeen: 1, solutionSeen: false });
  await recordHelp(db, id, "late", { hintsSeen: 3, solutionSeen: true });
  expect(await readWork(db, id, "early")).toMatchObject({ passed: true, solutionSeen: true, hintsSeen: 3 });
  expect(await readWork(db, id, "late")).toMatchObject({ passed: true, solutionSeen: false });
});

const mispredicted = () => {
  const scenario = { id: "prediction", title: null, place: { step: 0, moment: "after" } };
  return { ...attempt(false), verdict: { ...plainVerdict(false, ["It is 0."]), scenario } };
};

test("a pass after a wrong prediction is one after seeing the answer", async () => {
  const { id } = await addUser(db);
  const stored = async (exercise: string, made: Attempt[]) => {
    for (const one of made) await storeAttempt(db, id, exercise, one);
    return (await readWork(db, id, exercise)).solutionSeen;
  };
  expect(await stored("a", [mispredicted(), attempt(true)])).toBe(true);
  expect(await stored("b", [mispredicted(), attempt(true)].reverse())).toBe(true);
  expect(await stored("c", [attempt(true), mispredicted()])).toBe(false);
  expect(await stored("e", [attempt(false), attempt(true)])).toBe(false);
});

test("the records of release 0.2.0 are corrected for wrong predictions and disputes", async () => {
  const { id: userId } = await addUser(db);
  const histories = {
    told: [mispredicted(), attempt(true)],
    unaided: [attempt(true), mispredicted()],
    disputed: [{ ...attempt(true), verification: "disputed" }],
  };
  for (const [exerciseId, made] of Object.entries(histories)) {
    const rows = made.map((one) => ({ ...one, userId, exerciseId, createdAt: new Date(one.createdAt) }));
    await db.insert(attempts).values(rows);
    await db
      .insert(exerciseProgress)
      .values({ userId, exerciseId, passedAt: rows.find(({ passed }) => passed).createdAt });
  }
  for (const statement of readMigrations()
    .find((all) => all.join().includes("attempts_disputed"))
    .filter((text) => text.includes("UPDATE")))
    await db.execute(sql.raw(statement));
  expect(await readWorkSoFar(db, userId, "told")).toMatchObject({ passed: true, solutionSeen: true });
  expect(await readWorkSoFar(db, userId, "unaided")).toMatchObject({ passed: true, solutionSeen: false });
  expect(await readWorkSoFar(db, userId, "disputed")).toMatchObject({ passed: false });
});

test("a check that is sent again has the same id, and any other check has its own", () => {
  const sent = { userId: "ada", exerciseId: "load", code: "SELECT 1", key: "one" };
  const others = Object.keys(sent).map((field) => attemptId({ ...sent, [field]: "other" }));
  expect(new Set([attemptId(sent), attemptId({ ...sent }), ...others]).size).toBe(5);
  expect(z.uuid().safeParse(attemptId(sent)).success).toBe(true);
});

test("of two saves based on one revision, the second is told of the first", async () => {
  const { id } = await addUser(db);
  expect(await saveDraft(db, id, "load", { text: "first", revision: 0 })).toMatchObject({ saved: true });
  expect(await saveDraft(db, id, "load", { text: "stale", revision: 0 })).toEqual({
    saved: false,
    note: { text: "first", revision: 1 },
  });
});

test("a receipt opens only unchanged, on its own site and for its own exercise", () => {
  const made = attempt(false);
  const receipt = issueReceipt("secret", "load", made);
  expect(openReceipt("secret", "load", receipt)).toEqual(made);
  expect(openReceipt("other", "load", receipt)).toBeUndefined();
  expect(openReceipt("secret", "query", receipt)).toBeUndefined();
  expect(
    openReceipt("secret", "load", { ...receipt, attempt: receipt.attempt.replaceAll("false", "true") }),
  ).toBeUndefined();
  expect(openReceipt("secret", "load", { ...receipt, signature: "" })).toBeUndefined();
});
