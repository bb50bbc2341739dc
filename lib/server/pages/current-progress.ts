import { cache } from "react";
import { type Progress, readProgress } from "@/lib/progress/lessons";
import { site } from "@/lib/server/site";
import { identifiedViewer } from "./current-viewer";

/** The viewer's progress in every course, or null when signed out. It costs one query a page. */
export const currentProgress: () => Promise<Progress | null> = cache(async () => {
  const viewer = await identifiedViewer();
  return viewer && readProgress(site().db, viewer.id);
});
