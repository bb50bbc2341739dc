import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { prepared } from "@/lib/db/prepared";
import { notes } from "@/lib/db/schema";
import type { Note, NoteSave } from "./note";

const columns = { text: notes.text, revision: notes.revision };

const noteQuery = prepared((db) =>
  db
    .select(columns)
    .from(notes)
    .where(and(eq(notes.userId, sql.placeholder("userId")), eq(notes.lessonId, sql.placeholder("lessonId"))))
    .prepare("note"),
);

export async function readNote(db: Db, userId: string, lessonId: string): Promise<Note> {
  const [note] = await noteQuery(db).execute({ userId, lessonId });
  return note ?? { text: "", revision: 0 };
}

/** `revision` is the one that the text was based on. */
export async function saveNote(db: Db, userId: string, lessonId: string, { text, revision }: Note): Promise<NoteSave> {
  const [note] = await db
    .insert(notes)
    .values({ userId, lessonId, text, revision: 1 })
    .onConflictDoUpdate({
      target: [notes.userId, notes.lessonId],
      set: { text, revision: sql`${notes.revision} + 1`, updatedAt: sql`now()` },
      setWhere: eq(notes.revision, revision),
    })
    .returning(columns);
  return note ? { saved: true, note } : { saved: false, note: await readNote(db, userId, lessonId) };
}
