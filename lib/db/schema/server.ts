import { integer, pgTable, text } from "drizzle-orm/pg-core";
import { instant } from "./columns";

/** What every instance of one site must agree on, such as the secret behind its cookies. */
export const siteValues = pgTable("site_values", {
  name: text("name").primaryKey(),
  value: text("value").notNull(),
});

export const rateLimits = pgTable("rate_limits", {
  key: text("key").primaryKey(),
  count: integer("count").notNull(),
  resetsAt: instant("resets_at").notNull(),
});
