import { headers } from "next/headers";
import { cache } from "react";
import type { Rights, Viewer } from "@/lib/accounts/viewer";
import { viewerOf } from "@/lib/server/session-cookie";
import { currentSharing } from "./current-sharing";

/** The rights of whoever is looking at this page, or null if they are signed out. Any server component may ask. */
export async function currentViewer(): Promise<Rights | null> {
  const sharing = await currentSharing();
  return sharing ? sharing.audience.account : identifiedViewer();
}

/** Who is looking, for one query a page. A lesson's page is shared by many readers, so there it throws. */
export const identifiedViewer: () => Promise<Viewer | null> = cache(async () => {
  if (await currentSharing()) throw new Error("A shared page cannot know who reads it. See current-reader.ts.");
  return viewerOf(await headers());
});
