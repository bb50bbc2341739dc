import { randomUUID } from "node:crypto";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatPrice } from "@/components/course/course-price";
import { deleteUser } from "@/lib/access/change-account";
import { grantAccess, liveGrants } from "@/lib/access/grants";
import { listSales } from "@/lib/access/list-sales";
import { redeem } from "@/lib/access/redeem";
import { newSale, refundSale, sell } from "@/lib/access/sales";
import { setSeats } from "@/lib/access/seating";
import { createClass } from "@/lib/classes/classes";
import { joinClass } from "@/lib/classes/membership";
import { courseSchema } from "@/lib/content/schemas";
import { classes } from "@/lib/db/schema";
import { addUser } from "../db/test-db";
import { outcome, twoInstances } from "../db/two-instances";

const { db, other } = await twoInstances();
const content = {
  courses: [
    { id: "sql", slug: "sql-basics" },
    { id: "dbt", slug: "dbt" },
  ],
};
const anyShop = { courseId: null };

const sale = (reference: string, { course = "sql", on = db, shop = anyShop, of = content } = {}) =>
  sell(on, of, shop, { course, reference });
const refund = (reference: string, { on = db, shop = anyShop } = {}) => outcome(refundSale(on, shop, reference));
const student = async () => (await addUser(db)).id;
const use = (userId: string, code: string, on = db) =>
  outcome(redeem(on, { userId, code, address: "192.0.2.1", courseExists: () => true }));

test("one reference gives one code, to calls at once on two instances, and one person can use it", async () => {
  const codes = await Promise.all(Array.from({ length: 30 }, (_, at) => sale("rush", { on: at % 2 ? db : other })));
  expect(new Set(codes).size).toBe(1);
  expect([await use(await student(), codes[0]), await use(await student(), codes[0])]).toEqual(["ok", "code-used-up"]);
  expect(await sale("rush")).toBe(codes[0]);
  expect(await sale("RUSH")).not.toBe(codes[0]);
});

test("a reference keeps its course, whatever that is called and even once it is gone", async () => {
  const code = await sale("kept", { course: "sql-basics" });
  expect(await sale("kept")).toBe(code);
  for (const course of ["sql", "sql-basics"]) expect(await sale("kept", { course, of: { courses: [] } })).toBe(code);
  expect(await outcome(sale("kept", { course: "dbt" }))).toBe("reference-taken");
  expect(await outcome(sale("new", { course: "none" }))).toBe("course-unknown");
});

test("a token for one course neither reads, sells nor refunds another", async () => {
  const shop = { courseId: "dbt" };
  const code = await sale("theirs");
  expect(await outcome(sale("theirs", { shop }))).toBe("forbidden");
  expect(await outcome(sale("later", { shop }))).toBe("forbidden");
  expect([await refund("theirs", { shop }), await refund("later", { shop })]).toEqual(["forbidden", "not-found"]);
  expect([await use(await student(), code), await use(await student(), await sale("later"))]).toEqual(["ok", "ok"]);
});

test("sales, refunds and redemptions in any order, or at once, leave access only if there was no refund", async () => {
  const steps = fc.array(fc.constantFrom("sale", "refund", "redeem"), { maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(steps, fc.boolean(), async (wanted, atOnce) => {
      const [reference, buyer, codes] = [randomUUID(), await student(), new Set<string>()];
      const run = async (step: string, at: number) => {
        const on = at % 2 ? db : other;
        if (step === "refund") return refund(reference, { on });
        const code = await sale(reference, { on });
        codes.add(code);
        return step === "redeem" && use(buyer, code, on);
      };
      if (atOnce) await Promise.all(wanted.map(run));
      else for (const [at, step] of wanted.entries()) await run(step, at);
      await run("redeem", 0);
      expect(codes.size).toBe(1);
      expect(await liveGrants(db, buyer)).toHaveLength(wanted.includes("refund") ? 0 : 1);
    }),
    { numRuns: 40 },
  );
});

test("a refund that races a redemption leaves no access", async () => {
  for (let round = 0; round < 10; round++) {
    const [code, buyer] = [await sale(`race-${round}`), await student()];
    const late = new Promise((resolve) => setTimeout(resolve, round * 2));
    await Promise.all([use(buyer, code), late.then(() => refund(`race-${round}`, { on: other }))]);
    expect(await liveGrants(db, buyer)).toEqual([]);
  }
});

test("a refund takes only what the sale gave, and a class's seat comes back", async () => {
  const buyer = await student();
  const made = await createClass(db, (await addUser(db, { role: "instructor" })).id, "Monday");
  await setSeats(db, { classId: made.id, courseId: "sql", seats: 1 });
  const [{ joinToken }] = await db.select().from(classes).where(eq(classes.id, made.id));
  await joinClass(db, joinToken, buyer);
  const code = await sale("seated");
  expect(await use(buyer, code)).toBe("ok");
  await grantAccess(db, buyer, { courseId: "dbt", days: null });
  expect([await refund("seated"), await refund("seated")]).toEqual(["ok", "ok"]);
  expect(await liveGrants(db, buyer)).toMatchObject([{ courseId: "dbt" }, { courseId: "sql", classId: made.id }]);
  expect(await use(buyer, code)).toBe("code-revoked");
});

test("someone who pays twice keeps the course when the spare sale is refunded", async () => {
  const buyer = await student();
  expect([await use(buyer, await sale("first")), await use(buyer, await sale("spare"))]).toEqual([
    "ok",
    "already-owned",
  ]);
  await refund("spare");
  expect(await liveGrants(db, buyer)).toHaveLength(1);
});

test("admins find a sale by its reference, code or buyer, and it outlasts the buyer's account", async () => {
  const [buyer, code] = [await addUser(db), await sale("50%_off")];
  await use(buyer.id, code);
  for (const q of ["50%_", code.toLowerCase(), buyer.email]) {
    expect(await listSales(db, { q })).toMatchObject({ total: 1, rows: [{ buyer: { id: buyer.id } }] });
  }
  await deleteUser(db, buyer.id);
  expect(await refund("50%_off")).toBe("ok");
  expect((await listSales(db, {})).rows[0]).toMatchObject({ reference: "50%_off", buyer: null });
});

test("a reference is any text that an address can end in, or a number", () => {
  const read = (reference: unknown) => newSale.safeParse({ course: "sql", reference }).data?.reference;
  expect([1001, " №7/а\r\n"].map(read)).toEqual(["1001", "№7/а"]);
  for (const bad of ["", " ", "..", "a\nb", "x".repeat(256), 2 ** 60, 1.5, null]) expect(read(bad)).toBeUndefined();
});

test("a checkout address is a web address", () => {
  const accepts = (checkout: string) =>
    courseSchema.shape.price.safeParse({ amount: 5, currency: "usd", checkout }).success;
  expect([" https://shop.example/a?b=1#c ", "HTTP://127.0.0.1:9/"].every(accepts)).toBe(true);
  expect(["javascript:alert(1)", "shop.example", "//shop.example", "https://[", ""].some(accepts)).toBe(false);
});

test.each([
  ["RUB", "en", "₽500"],
  ["RUB", "ru", "500 ₽"],
  ["KZT", "ru", "500 ₸"],
  ["CAD", "en", "CA$500"],
  ["EUR", "de", "500 €"],
])("a price in %s is written in %s as %s", (currency, language, written) => {
  expect(formatPrice({ amount: 500, currency }, language).replace("\u00a0", " ")).toBe(written);
});
