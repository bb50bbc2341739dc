import type { ExerciseEntry } from "@/lib/content/model";
import type { Db } from "@/lib/db/db";
import { type Progress, tally } from "@/lib/progress/lessons";
import { type Catalogue, listStudentAssignments, type StudentAssignment } from "./assignments";
import { isLessonDone } from "./lesson-done";

export interface OwnAssignment extends StudentAssignment {
  exercises: number;
  passed: number;
  /** The exercises to pass again, since a rerun did not confirm their pass. */
  disputed: ExerciseEntry[];
  state: "open" | "overdue" | "finished";
}

/** A student's assignments with how far they have got, the soonest due first. */
export async function listOwnAssignments(
  db: Db,
  catalogue: Catalogue,
  userId: string,
  progress: Progress,
): Promise<OwnAssignment[]> {
  return (await listStudentAssignments(db, catalogue, userId)).map((assignment) => {
    const required = assignment.lesson.exercises.filter(({ optional }) => !optional);
    const { done, exercises, passed } = tally([{ ...assignment.lesson, exercises: required }], progress);
    const isFinished = isLessonDone({ exercises, passed, marked: done > 0 });
    const isPast = assignment.dueAt !== null && assignment.dueAt < new Date();
    const disputed = required.filter(({ id }) => progress.disputed.has(id));
    return { ...assignment, exercises, passed, disputed, state: isFinished ? "finished" : isPast ? "overdue" : "open" };
  });
}
