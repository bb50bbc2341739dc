// A shop's calls may repeat, overlap and overtake one another. In any order, they leave the same state.

import { and, eq } from "drizzle-orm";
import { z } from "zod";
import { Refusal } from "@/lib/api/refusal";
import type { Content } from "@/lib/content/content";
import type { Db } from "@/lib/db/db";
import type { RateLimit } from "@/lib/db/rate-limit";
import { grants, promoCodes, redemptions, sales } from "@/lib/db/schema";
import { takeTurn } from "@/lib/db/take-turn";
import { promoLimits } from "./limits";
import { createPromoCodes, type PromoCode, revokePromoCode } from "./promo-codes";
import { changingMember } from "./seating";

export const salesRate: RateLimit = { name: "sales", max: 3000, seconds: 60 };

/** Shops send an order's number as often as its text, and YAML lets a course's id be one too. */
const textOrNumber = z
  .union([z.string(), z.int()], { error: "must be text, or a whole number of up to 15 digits" })
  .transform(String);

export const saleReference = textOrNumber.pipe(
  z
    .string()
    .trim()
    .min(1, "must not be empty")
    .max(255, "must be at most 255 characters long")
    .regex(/^\P{Cc}*$/u, "must not hold a line break or another control character")
    .refine((text) => text !== "." && text !== "..", "cannot be “.” or “..”, which an address cannot end in"),
);

export const newSale = z.object({
  course: textOrNumber.pipe(z.string().trim().normalize().min(1, "must not be empty").max(200)),
  reference: saleReference,
});

/** Its token may be limited to one course. */
interface Shop {
  courseId: string | null;
}

type Sale = typeof sales.$inferSelect;

/** Calls about one reference take turns, on every instance. */
function withSale<T>(db: Db, reference: string, act: (tx: Db, sale?: Sale, code?: PromoCode | null) => Promise<T>) {
  return db.transaction(async (tx) => {
    await takeTurn(tx, "sale", reference);
    const [found] = await tx
      .select({ sale: sales, code: promoCodes })
      .from(sales)
      .leftJoin(promoCodes, eq(promoCodes.id, sales.codeId))
      .where(eq(sales.reference, reference));
    return act(tx, found?.sale, found?.code);
  });
}

async function writeSale(tx: Db, sale: typeof sales.$inferInsert): Promise<void> {
  const { reference: _, ...set } = sale;
  await tx.insert(sales).values(sale).onConflictDoUpdate({ target: sales.reference, set });
}

function assertAllowed(shop: Shop, courseId: string | null): void {
  if (shop.courseId !== null && shop.courseId !== courseId) {
    throw new Refusal("forbidden", `This token is only for the course "${shop.courseId}".`);
  }
}

/** The reference's one code. It is revoked if the sale has been refunded. */
export function sell(
  db: Db,
  content: Pick<Content, "courses">,
  shop: Shop,
  { course: named, reference }: z.infer<typeof newSale>,
): Promise<string> {
  const { courses } = content;
  const course = courses.find(({ id }) => id === named) ?? courses.find(({ slug }) => slug === named);
  return withSale(db, reference, async (tx, sale, known) => {
    // The course may have been renamed or withdrawn since the first call.
    if (known && (sale?.course === named || known.courseId === (course?.id ?? named))) {
      assertAllowed(shop, known.courseId);
      return known.code;
    }
    if (!course) {
      const ids = courses.map(({ id }) => id).join(", ");
      throw new Refusal("course-unknown", `There is no course "${named}". The site has: ${ids}.`, { status: 404 });
    }
    assertAllowed(shop, course.id);
    if (known) {
      throw new Refusal("reference-taken", "This reference has a code for another course. Give each course its own.");
    }

    const label = reference.slice(0, promoLimits.label).toWellFormed();
    const [code] = await createPromoCodes(tx, { courseId: course.id, label });
    if (!code) throw new Error("The code was not stored.");
    const refundedAt = sale && (sale.course ?? course.id) === course.id ? sale.refundedAt : null;
    if (refundedAt) await revokePromoCode(tx, code.id);
    await writeSale(tx, { reference, course: named, codeId: code.id, refundedAt });
    return code.code;
  });
}

/** Revokes the code and the access that it gave. A refund that has overtaken its sale is refused, but remembered. */
export async function refundSale(db: Db, shop: Shop, reference: string): Promise<void> {
  const hadCode = await withSale(db, reference, async (tx, sale, code) => {
    if (code) {
      assertAllowed(shop, code.courseId);
      // This waits for a redemption that is under way, so its grant is seen below.
      await revokePromoCode(tx, code.id);
      const holders = await tx.select().from(redemptions).where(eq(redemptions.codeId, code.id));
      for (const { userId } of holders) {
        const given = and(eq(grants.userId, userId), eq(grants.codeId, code.id));
        await changingMember(tx, userId, (locked) => locked.delete(grants).where(given));
      }
    }
    const course = code || sale?.course === null ? sale?.course : shop.courseId;
    await writeSale(tx, { reference, course, refundedAt: sale?.refundedAt ?? new Date() });
    return Boolean(code);
  });
  if (!hadCode) {
    throw new Refusal("not-found", "No code has this reference. If its sale arrives later, its code will be revoked.");
  }
}
