import { cache } from "react";
import { type Progress, readProgress } from "@/lib/progress/lessons";
import { currentViewer } from "./current-viewer";
import { site } from "./site";

/** The viewer's progress in every course, or null when signed out. It costs one query a page. */
export const currentProgress: () => Promise<Progress | null> = cache(async () => {
  const viewer = await currentViewer();
  return viewer && readProgress(site().db, viewer.id);
});
