import { waitingIn } from "@/lib/access/seat-queue";
import type { Viewer } from "@/lib/accounts/viewer";
import type { PersonalValues } from "@/lib/api/blanks";
import { listUnread, totalOf } from "@/lib/classes/feedback/unread";
import { readLessonTerms } from "@/lib/classes/lesson-terms";
import { lockUnder } from "@/lib/classes/locks";
import { listOwnAssignments } from "@/lib/classes/own-assignments";
import type { Course, Lesson } from "@/lib/content/model";
import { readProgress } from "@/lib/progress/lessons";
import { readNote } from "@/lib/progress/notes";
import { site } from "@/lib/server/site";
import type { LessonStanding } from "./audience";

/** What every page says of who is signed in. */
export async function accountValues(viewer: Viewer): Promise<PersonalValues> {
  const { id, name, email } = viewer;
  const [initial] = name;
  const count = totalOf(await listUnread(site().db, site().content.current, viewer));
  return { userId: id, name, initial, email, unread: count > 99 ? "99+" : String(count || "") };
}

/** All that a lesson's page shows of a signed-in reader: what others may have in common, and what is theirs alone. */
export async function readLessonReader(
  viewer: Viewer,
  course: Course,
  lesson: Lesson,
): Promise<{ standing: LessonStanding; values: PersonalValues }> {
  const { db, content } = site();
  const [account, progress, note] = await Promise.all([
    accountValues(viewer),
    readProgress(db, viewer.id),
    readNote(db, viewer.id, lesson.id),
  ]);
  const dues = (await listOwnAssignments(db, content.current, viewer.id, progress))
    .filter((assignment) => assignment.lesson.id === lesson.id && !assignment.archivedAt)
    .map(({ classId, className, dueAt, opensAt, state }) => ({ classId, className, dueAt, opensAt, state }));
  const mayBeShut = dues.some(({ opensAt }) => opensAt && opensAt > new Date());
  const { opensAt } = lockUnder(mayBeShut ? await readLessonTerms(db, viewer.id, lesson.id) : [], viewer, lesson.id);

  const values: PersonalValues = { ...account, note: note.text, noteRevision: String(note.revision) };
  for (const [index, { id }] of course.lessons.entries()) if (progress.done.has(id)) values[`done${index}`] = "yes";
  const waiting = lesson.free ? null : await waitingIn(db, viewer, course.id);
  return { standing: { done: progress.done.has(lesson.id), dues, opensAt, waitingIn: waiting }, values };
}
