import { headers } from "next/headers";
import { cache } from "react";
import { factHeaders } from "@/lib/server/request-facts";
import { readSharing, type Sharing } from "@/lib/server/shared-pages/audience";

/** Set while a page is rendered for an audience, and undefined while it is rendered for one request. */
export const currentSharing: () => Promise<Sharing | undefined> = cache(async () => {
  const header = (await headers()).get(factHeaders.sharing);
  return header ? readSharing(header) : undefined;
});
