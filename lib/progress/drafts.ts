import { and, eq, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { drafts } from "@/lib/db/schema";
import type { Note, NoteSave } from "./note";

const columns = { text: drafts.code, revision: drafts.revision };

export async function readDraft(db: Db, userId: string, exerciseId: string): Promise<Note> {
  const [draft] = await db
    .select(columns)
    .from(drafts)
    .where(and(eq(drafts.userId, userId), eq(drafts.exerciseId, exerciseId)));
  return draft ?? { text: "", revision: 0 };
}

/** `revision` is the one that the text was based on. A draft is kept in step just as a note is. */
export async function saveDraft(
  db: Db,
  userId: string,
  exerciseId: string,
  { text, revision }: Note,
): Promise<NoteSave> {
  const [note] = await db
    .insert(drafts)
    .values({ userId, exerciseId, code: text, revision: 1 })
    .onConflictDoUpdate({
      target: [drafts.userId, drafts.exerciseId],
      set: { code: text, revision: sql`${drafts.revision} + 1`, updatedAt: sql`now()` },
      setWhere: eq(drafts.revision, revision),
    })
    .returning(columns);
  return note ? { saved: true, note } : { saved: false, note: await readDraft(db, userId, exerciseId) };
}
