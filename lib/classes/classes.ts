import { randomBytes, randomUUID } from "node:crypto";
import { and, desc, eq, getTableColumns } from "drizzle-orm";
import { hasRole } from "@/lib/accounts/roles";
import type { Viewer } from "@/lib/accounts/viewer";
import type { Db } from "@/lib/db/db";
import { containing, type Listing, readPage } from "@/lib/db/listing";
import { assignments, classes, classMembers, users } from "@/lib/db/schema";

export type Class = typeof classes.$inferSelect;
export type ClassSummary = Class & { instructor: string | null; students: number; lessons: number };

const newToken = () => randomBytes(12).toString("hex");

/** Creating one `id` twice changes nothing. */
export async function createClass(
  db: Db,
  instructorId: string,
  name: string,
  id: string = randomUUID(),
): Promise<{ id: string }> {
  await db.insert(classes).values({ id, name, instructorId, joinToken: newToken() }).onConflictDoNothing();
  return { id };
}

/** The class, if this viewer may run it: its instructor or an admin. To anyone else it does not exist. */
export async function findOwnClass(
  db: Db,
  viewer: Pick<Viewer, "id" | "role">,
  id: string,
): Promise<Class | undefined> {
  if (!hasRole(viewer, "instructor")) return undefined;
  const isOwn = hasRole(viewer, "admin") ? undefined : eq(classes.instructorId, viewer.id);
  const [found] = await db
    .select()
    .from(classes)
    .where(and(eq(classes.id, id), isOwn));
  return found;
}

export async function renameClass(db: Db, id: string, name: string): Promise<void> {
  await db.update(classes).set({ name }).where(eq(classes.id, id));
}

/** Either way the old link stops working. Those who have joined stay. */
export async function setJoinLink(db: Db, id: string, link: "new" | "none"): Promise<void> {
  await db
    .update(classes)
    .set({ joinToken: link === "new" ? newToken() : null })
    .where(eq(classes.id, id));
}

/** Its seats go with it. The students' work is their own, and stays. */
export async function deleteClass(db: Db, id: string): Promise<void> {
  await db.delete(classes).where(eq(classes.id, id));
}

export function classSummaries(db: Db) {
  return db
    .select({
      ...getTableColumns(classes),
      instructor: users.name,
      students: db.$count(classMembers, eq(classMembers.classId, classes.id)),
      lessons: db.$count(assignments, eq(assignments.classId, classes.id)),
    })
    .from(classes)
    .leftJoin(users, eq(users.id, classes.instructorId));
}

export function listTaught(db: Db, instructorId: string): Promise<ClassSummary[]> {
  return classSummaries(db).where(eq(classes.instructorId, instructorId)).orderBy(desc(classes.createdAt));
}

export async function listAllClasses(db: Db, query: { q?: string; page?: string }): Promise<Listing<ClassSummary>> {
  const matching = () => classSummaries(db).where(containing(query.q, classes.name, users.name, users.email));
  const total = await db.$count(matching().as("matching"));
  return readPage(matching().orderBy(desc(classes.createdAt), classes.id), total, query.page);
}
