import { headers } from "next/headers";
import { cache } from "react";
import type { Viewer } from "@/lib/accounts/viewer";
import { currentSharing } from "./current-sharing";
import { viewerOf } from "./session-cookie";
import { anyMember } from "./shared-pages/audience";

/**
 * Who is looking at this page, or null. Ask from as many server components as you like: it costs one query.
 * In a lesson's page only their rights are known: see `current-reader.ts` for the rest.
 */
export const currentViewer: () => Promise<Viewer | null> = cache(async () => {
  const sharing = await currentSharing();
  return sharing ? anyMember(sharing.audience) : viewerOf(await headers());
});
