import { cache } from "react";
import { listOwnAssignments, type OwnAssignment } from "@/lib/classes/own-assignments";
import { site } from "@/lib/server/site";
import { currentProgress } from "./current-progress";
import { identifiedViewer } from "./current-viewer";

/** The viewer's assignments, the soonest due first. It costs one query a page. */
export const currentAssignments: () => Promise<OwnAssignment[]> = cache(async () => {
  const [viewer, progress] = await Promise.all([identifiedViewer(), currentProgress()]);
  const { db, content } = site();
  return viewer && progress ? listOwnAssignments(db, content.current, viewer.id, progress) : [];
});
