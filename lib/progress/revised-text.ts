import { and, eq, getTableName, sql } from "drizzle-orm";
import type { PgColumn } from "drizzle-orm/pg-core";
import type { Db } from "@/lib/db/db";
import { prepared } from "@/lib/db/prepared";
import type { drafts, notes } from "@/lib/db/schema";
import type { Note, NoteSave } from "./note";

/** The queries of a table that holds one text for each person and subject, such as a lesson. */
export function revisedText(table: typeof notes | typeof drafts, columns: { subject: PgColumn; text: PgColumn }) {
  const stored = prepared((db) =>
    db
      .select({ text: sql<string>`${columns.text}`, revision: table.revision })
      .from(table)
      .where(and(eq(table.userId, sql.placeholder("userId")), eq(columns.subject, sql.placeholder("subjectId"))))
      .prepare(`read_${getTableName(table)}`),
  );

  async function read(db: Db, userId: string, subjectId: string): Promise<Note> {
    const [note] = await stored(db).execute({ userId, subjectId });
    return note ?? { text: "", revision: 0 };
  }

  /** `revision` is the one that the text was based on. */
  async function save(db: Db, userId: string, subjectId: string, { text, revision }: Note): Promise<NoteSave> {
    const [subjectName, textName] = [sql.identifier(columns.subject.name), sql.identifier(columns.text.name)];
    const { rows } = await db.execute<{ revision: number }>(sql`
      insert into ${table} (user_id, ${subjectName}, ${textName}, revision) values (${userId}, ${subjectId}, ${text}, 1)
      on conflict (user_id, ${subjectName}) do update
      set ${textName} = excluded.${textName}, revision = ${table.revision} + 1, updated_at = now()
      where ${table.revision} = ${revision}
      returning revision`);
    const [written] = rows;
    return written
      ? { saved: true, note: { text, revision: written.revision } }
      : { saved: false, note: await read(db, userId, subjectId) };
  }

  return { read, save };
}
