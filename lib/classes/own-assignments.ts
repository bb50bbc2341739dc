import type { Db } from "@/lib/db/db";
import { type Progress, tally } from "@/lib/progress/lessons";
import { type Catalogue, listStudentAssignments, type StudentAssignment } from "./assignments";

export interface OwnAssignment extends StudentAssignment {
  exercises: number;
  passed: number;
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
    const { done, exercises, passed } = tally([assignment.lesson], progress);
    const isFinished = exercises > 0 ? passed === exercises : done > 0;
    const isPast = assignment.dueAt !== null && assignment.dueAt < new Date();
    return { ...assignment, exercises, passed, state: isFinished ? "finished" : isPast ? "overdue" : "open" };
  });
}
