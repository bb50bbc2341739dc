import { sql } from "drizzle-orm";
import { index, integer, pgTable, text, unique, uuid } from "drizzle-orm/pg-core";
import { ownerId } from "./accounts";
import { classes } from "./classes";
import { instant, instantNow, randomId } from "./columns";
import { lookOf } from "./look-alikes";

export const promoCodes = pgTable(
  "promo_codes",
  {
    id: randomId(),
    /** As the admin wrote it, for display. */
    code: text("code").notNull(),
    /** The code without case, spaces or dashes, for look-up. */
    key: text("key").notNull().unique(),
    /** Null is premium: every course. */
    courseId: text("course_id"),
    /** How long premium lasts. Null is for ever. */
    days: integer("days"),
    maxUses: integer("max_uses"),
    /** Counted here, so that deleting an account does not give a use back. */
    uses: integer("uses").notNull().default(0),
    label: text("label").notNull().default(""),
    expiresAt: instant("expires_at"),
    revokedAt: instant("revoked_at"),
    /** Shared by the codes that were made together. */
    batchId: uuid("batch_id").notNull().defaultRandom(),
    createdAt: instantNow("created_at"),
  },
  (table) => [index().on(table.batchId), index("promo_codes_look_index").on(lookOf(table.key))],
);

export const redemptions = pgTable(
  "redemptions",
  {
    id: randomId(),
    codeId: uuid("code_id")
      .notNull()
      .references(() => promoCodes.id, { onDelete: "cascade" }),
    userId: ownerId(),
    createdAt: instantNow("created_at"),
  },
  (table) => [unique().on(table.codeId, table.userId), index().on(table.userId)],
);

/** One reason why someone may read a course: a promo code, a seat in a class or, with neither, an admin's word. */
export const grants = pgTable(
  "grants",
  {
    id: randomId(),
    userId: ownerId(),
    /** Null is premium: every course. */
    courseId: text("course_id"),
    expiresAt: instant("expires_at"),
    codeId: uuid("code_id").references(() => promoCodes.id, { onDelete: "set null" }),
    classId: uuid("class_id").references(() => classes.id, { onDelete: "cascade" }),
    createdAt: instantNow("created_at"),
  },
  (table) => [index().on(table.userId), unique().on(table.classId, table.courseId, table.userId)],
);

export const grantIsLive = sql`(${grants.expiresAt} is null or ${grants.expiresAt} > now())`;
