import { index, pgTable, primaryKey, text, uuid } from "drizzle-orm/pg-core";
import { roles } from "../../accounts/roles";
import { locales } from "../../i18n/locales";
import { instant, instantNow, randomId } from "./columns";

export const users = pgTable("users", {
  id: randomId(),
  /** Trimmed and in lower case. */
  email: text("email").notNull().unique(),
  name: text("name").notNull(),
  role: text("role", { enum: roles }).notNull().default("student"),
  locale: text("locale", { enum: locales }).notNull(),
  /** Null for someone who only uses single sign-on. */
  passwordHash: text("password_hash"),
  createdAt: instantNow("created_at"),
});

/** The owner of a row that goes when the account does. */
export const ownerId = (name = "user_id") =>
  uuid(name)
    .notNull()
    .references(() => users.id, { onDelete: "cascade" });

/** The cookie names one of these, so deleting the row signs that browser out at its next request. */
export const sessions = pgTable(
  "sessions",
  { id: randomId(), userId: ownerId(), expiresAt: instant("expires_at").notNull() },
  (table) => [index().on(table.userId)],
);

export const identities = pgTable(
  "identities",
  { issuer: text("issuer").notNull(), subject: text("subject").notNull(), userId: ownerId() },
  (table) => [primaryKey({ columns: [table.issuer, table.subject] }), index().on(table.userId)],
);

export const oneTimeLinks = pgTable("one_time_links", {
  tokenHash: text("token_hash").primaryKey(),
  purpose: text("purpose", { enum: ["first-admin", "new-admin", "reset-password", "connect-sso"] }).notNull(),
  userId: uuid("user_id").references(() => users.id, { onDelete: "cascade" }),
  expiresAt: instant("expires_at").notNull(),
});
