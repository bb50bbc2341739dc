import { cache } from "react";
import { tally } from "@/lib/progress/lessons";
import { currentProgress } from "@/lib/server/current-progress";
import { currentViewer } from "@/lib/server/current-viewer";
import { site } from "@/lib/server/site";
import { listStudentAssignments, type StudentAssignment } from "./assignments";

export interface OwnAssignment extends StudentAssignment {
  exercises: number;
  passed: number;
  state: "open" | "overdue" | "finished";
}

/** The viewer's assignments, the soonest due first. It costs one query a page. */
export const currentAssignments: () => Promise<OwnAssignment[]> = cache(async () => {
  const [viewer, progress] = await Promise.all([currentViewer(), currentProgress()]);
  if (!viewer || !progress) return [];
  const { db, content } = site();
  return (await listStudentAssignments(db, content.current, viewer.id)).map((assignment) => {
    const { done, exercises, passed } = tally([assignment.lesson], progress);
    const isFinished = exercises > 0 ? passed === exercises : done > 0;
    const isPast = assignment.dueAt !== null && assignment.dueAt < new Date();
    return { ...assignment, exercises, passed, state: isFinished ? "finished" : isPast ? "overdue" : "open" };
  });
});
