import { randomUUID } from "node:crypto";
import { afterAll, expect, test } from "vitest";
import { exerciseProgress } from "@/lib/db/schema";
import { plainVerdict } from "@/lib/grading/verdict";
import { listAttempts, MAX_STORED_BYTES, readAttempt, storeAttempt } from "@/lib/progress/attempts";
import { saveDraft } from "@/lib/progress/drafts";
import { readWork, recordHelp } from "@/lib/progress/exercise-progress";
import { readProgress } from "@/lib/progress/lessons";
import { issueReceipt, openReceipt } from "@/lib/progress/receipts";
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
  expect([...(await readProgress(db, id)).passed]).toEqual(["load"]);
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
