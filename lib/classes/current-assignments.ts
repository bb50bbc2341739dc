import { cache } from "react";
import { currentProgress } from "@/lib/server/current-progress";
import { currentViewer } from "@/lib/server/current-viewer";
import { site } from "@/lib/server/site";
import { listOwnAssignments, type OwnAssignment } from "./own-assignments";

/** The viewer's assignments, the soonest due first. It costs one query a page. */
export const currentAssignments: () => Promise<OwnAssignment[]> = cache(async () => {
  const [viewer, progress] = await Promise.all([currentViewer(), currentProgress()]);
  const { db, content } = site();
  return viewer && progress ? listOwnAssignments(db, content.current, viewer.id, progress) : [];
});
