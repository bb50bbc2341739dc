import { integer, pgTable, primaryKey, text } from "drizzle-orm/pg-core";
import { ownerId } from "./accounts";
import { instant, instantNow } from "./columns";

/** Lessons are named by their permanent id throughout, so renaming or moving one keeps these rows. */
export const lessonProgress = pgTable(
  "lesson_progress",
  {
    userId: ownerId(),
    lessonId: text("lesson_id").notNull(),
    visitedAt: instantNow("visited_at"),
    doneAt: instant("done_at"),
  },
  (table) => [primaryKey({ columns: [table.userId, table.lessonId] })],
);

export const notes = pgTable(
  "notes",
  {
    userId: ownerId(),
    lessonId: text("lesson_id").notNull(),
    text: text("text").notNull(),
    revision: integer("revision").notNull(),
    updatedAt: instantNow("updated_at"),
  },
  (table) => [primaryKey({ columns: [table.userId, table.lessonId] })],
);
