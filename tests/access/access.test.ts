import { eq } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { canRead } from "@/lib/access/can-read";
import { codeKey, randomCode } from "@/lib/access/code-text";
import { grantAccess, liveGrants, withdrawGrant } from "@/lib/access/grants";
import { exportCodes, findCode, listCodes, listRedeemers } from "@/lib/access/list-codes";
import { createPromoCodes, revokePromoCode } from "@/lib/access/promo-codes";
import { guessLimits, redeem } from "@/lib/access/redeem";
import { deleteUser, setRole } from "@/lib/accounts/people";
import { findViewer, startSession } from "@/lib/accounts/sessions";
import { joinClass, leaveClass } from "@/lib/classes/membership";
import { setSeats } from "@/lib/classes/seating";
import { classes, grants, promoCodes } from "@/lib/db/schema";
import { addUser } from "../db/test-db";
import { outcome, twoInstances } from "../db/two-instances";

const { db, other } = await twoInstances();
const day = 86_400_000;

const student = async () => (await addUser(db)).id;
const students = (count: number) => Promise.all(Array.from({ length: count }, student));
const first = <T>([item]: T[]): T => item ?? expect.unreachable();
const promo = async (terms = {}) => first(await createPromoCodes(db, { courseId: "sql", ...terms }));
const use = (userId: string, code: string, on = db) =>
  outcome(redeem(on, { userId, code, address: "192.0.2.1", courseExists: (id) => id !== "gone" }));
const reads = async (userId: string, id: string) =>
  canRead(await findViewer(db, await startSession(db, userId)), { id }, { free: false });
const uses = async (id: string) => (await findCode(db, id))?.uses;

describe("a promo code", () => {
  test("opens its course for that account, and no other course or account", async () => {
    const [ada, bob] = [await student(), await student()];
    expect(await use(ada, (await promo()).code)).toBe("ok");
    expect([await reads(ada, "sql"), await reads(ada, "dbt"), await reads(bob, "sql")]).toEqual([true, false, false]);
  });

  test("is the same code in any case and with any spaces or dashes", async () => {
    const noise = fc.array(fc.constantFrom("", " ", "\t", "\r\n", "\u00a0", "\u200b", "\ufeff", "–"), {
      minLength: 14,
    });
    fc.assert(
      fc.property(noise, (gaps) => {
        const code = randomCode();
        return codeKey([...code].map((letter, at) => gaps[at] + letter.toLowerCase()).join("")) === codeKey(code);
      }),
    );
    await promo({ code: "Весна-2030" });
    expect(await use(await student(), "  вЕсна 2030\n")).toBe("ok");
    expect(await outcome(promo({ code: "весна2030" }))).toBe("code-taken");
  });

  test("says why it is refused", async () => {
    const [revoked, expired, single, gone] = [
      await promo(),
      await promo(),
      await promo(),
      await promo({ courseId: "gone" }),
    ];
    await revokePromoCode(db, revoked.id);
    await db
      .update(promoCodes)
      .set({ expiresAt: new Date(0) })
      .where(eq(promoCodes.id, expired.id));
    const early = await student();
    await use(early, single.code);
    const ada = await student();
    expect(await use(ada, "NO-SUCH-CODE")).toBe("code-unknown");
    expect(await use(ada, revoked.code)).toBe("code-revoked");
    expect(await use(ada, expired.code)).toBe("code-expired");
    expect(await use(ada, single.code)).toBe("code-used-up");
    expect(await use(ada, gone.code)).toBe("code-course-gone");
    expect(await use(early, single.code)).toBe("code-redeemed");
    expect(await reads(ada, "sql")).toBe(false);
  });

  test("is not spent on what the account has for ever", async () => {
    const [owner, premium, spare] = [await student(), await student(), await promo()];
    await use(owner, (await promo()).code);
    await use(premium, (await promo({ courseId: null })).code);
    expect([await use(owner, spare.code), await use(premium, spare.code)]).toEqual(["already-owned", "already-owned"]);
    expect(await uses(spare.id)).toBe(0);
  });

  test("for a period of premium adds to the running one, and ends", async () => {
    const ada = await student();
    for (const days of [30, 7]) await use(ada, (await promo({ courseId: null, days })).code);
    const end = (await liveGrants(db, ada)).at(-1)?.expiresAt?.getTime() ?? 0;
    expect(Math.round((end - Date.now()) / day)).toBe(37);
    expect(await use(ada, (await promo()).code)).toBe("ok");
    expect(await reads(ada, "dbt")).toBe(true);
    await db
      .update(grants)
      .set({ expiresAt: new Date(0) })
      .where(eq(grants.expiresAt, new Date(end)));
    for (const grant of await liveGrants(db, ada)) if (grant.courseId === null) await withdrawGrant(db, grant.id);
    expect([await reads(ada, "dbt"), await reads(ada, "sql")]).toEqual([false, true]);
  });

  test("keeps its cap when forty people on two instances redeem it at once", async () => {
    const capped = await promo({ maxUses: 7 });
    const results = await Promise.all((await students(40)).map((id, at) => use(id, capped.code, at % 2 ? db : other)));
    expect(results.toSorted()).toEqual([...Array(33).fill("code-used-up"), ...Array(7).fill("ok")]);
    expect([await uses(capped.id), (await listRedeemers(db, capped.id, "1")).total]).toEqual([7, 7]);
  });

  test("is one of several that a single account races: only one is spent", async () => {
    const [ada, batch] = [await student(), await createPromoCodes(db, { courseId: "sql", count: 6 })];
    const results = await Promise.all(batch.map(({ code }, at) => use(ada, code, at % 2 ? db : other)));
    expect(results.filter((result) => result === "ok")).toHaveLength(1);
  });

  test("stays used up when its redeemer deletes their account", async () => {
    const [ada, { code }] = [await student(), await promo()];
    await use(ada, code);
    await deleteUser(db, ada);
    expect(await use(await student(), code)).toBe("code-used-up");
  });

  test("cannot be guessed at length, though a classmate can still redeem", async () => {
    const [guesser, { code }] = [await student(), await promo()];
    const results = await Promise.all(
      Array.from({ length: 25 }, (_, at) => use(guesser, `GUESS${at}`, at % 2 ? db : other)),
    );
    expect(results.filter((result) => result === "code-unknown")).toHaveLength(guessLimits.account.max);
    expect(await use(guesser, code)).toBe("rate-limited");
    expect(await use(await student(), code)).toBe("ok");
  });

  test("comes in batches that can be found by label and exported with their redeemers", async () => {
    const batch = await createPromoCodes(db, { courseId: "sql", count: 120, label: "Осень 100%" });
    const ada = await addUser(db);
    await use(ada.id, first(batch).code);
    expect(await listCodes(db, { q: "ОСЕНЬ 100%", page: "99" })).toMatchObject({
      total: 120,
      page: 3,
      rows: { length: 20 },
    });
    expect((await listCodes(db, { q: "_" })).total).toBe(0);
    const exported = await exportCodes(db, { batch: first(batch).createdAt.toISOString() });
    expect(exported).toHaveLength(120);
    expect(exported.flatMap(({ redeemedBy }) => redeemedBy ?? [])).toEqual([ada.email]);
  });
});

test("an admin grants and withdraws access directly", async () => {
  const ada = await student();
  const grant = await grantAccess(db, ada, { courseId: "sql", days: null });
  expect(await reads(ada, "sql")).toBe(true);
  await withdrawGrant(db, grant.id);
  expect(await reads(ada, "sql")).toBe(false);
});

async function classWithSeats(seats: number) {
  const joinToken = crypto.randomUUID();
  const classId = first(await db.insert(classes).values({ name: "Monday", joinToken }).returning()).id;
  await setSeats(db, { classId, courseId: "sql", seats });
  const seated = async () =>
    (await db.select().from(grants).where(eq(grants.classId, classId))).map(({ userId }) => userId);
  return { classId, seated, join: (userId: string, on = db) => joinClass(on, joinToken, userId) };
}

test("a class gives no more seats than it has, however many join and leave at once", async () => {
  const { classId, seated, join } = await classWithSeats(3);
  await Promise.all((await students(12)).map((userId, at) => join(userId, at % 2 ? db : other)));
  const holders = await seated();
  expect(holders).toHaveLength(3);
  await Promise.all(holders.map((userId, at) => leaveClass(at % 2 ? db : other, classId, userId)));
  const next = await seated();
  expect(await Promise.all([...holders, ...next].map((userId) => reads(userId, "sql")))).toEqual([
    false,
    false,
    false,
    true,
    true,
    true,
  ]);
});

test("a seat passes on when its holder no longer needs it, and a free one goes to whoever comes to need it", async () => {
  const { seated, join } = await classWithSeats(1);
  const [ada, bob] = [await student(), await student()];
  await join(ada);
  await join(bob);
  await grantAccess(db, ada, { courseId: null, days: 7 });
  expect(await seated()).toEqual([ada]);
  await use(ada, (await promo()).code);
  expect(await seated()).toEqual([bob]);
  await setRole(db, bob, "instructor");
  expect(await seated()).toEqual([]);
  await withdrawGrant(db, first((await liveGrants(db, ada)).filter(({ courseId }) => courseId === "sql")).id);
  expect(await seated()).toEqual([ada]);
});
