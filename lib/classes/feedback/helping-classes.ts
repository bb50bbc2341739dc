import { and, count, eq, inArray } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { classes, comments, unreadComments } from "@/lib/db/schema";
import type { HelpingClass } from "@/lib/progress/exercise-work";
import type { LessonTerms } from "../lesson-terms";

/** The classes whose staff a student can ask about an exercise. The one to offer first comes first. */
export async function listHelpingClasses(
  db: Db,
  terms: LessonTerms[],
  userId: string,
  exerciseId: string,
): Promise<HelpingClass[]> {
  const ids = terms.filter(({ isMember, archivedAt }) => isMember && !archivedAt).map(({ classId }) => classId);
  if (ids.length === 0) return [];
  const isOwn = and(eq(comments.classId, classes.id), eq(comments.userId, userId), eq(comments.exerciseId, exerciseId));
  const found = await db
    .select({ id: classes.id, name: classes.name, comments: count(comments.id), unread: count(unreadComments.userId) })
    .from(classes)
    .leftJoin(comments, isOwn)
    .leftJoin(unreadComments, and(eq(unreadComments.commentId, comments.id), eq(unreadComments.userId, userId)))
    .where(inArray(classes.id, ids))
    .groupBy(classes.id)
    .orderBy(classes.name, classes.id);
  return found.sort((a, b) => b.unread - a.unread || b.comments - a.comments);
}
