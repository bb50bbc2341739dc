import type { Db } from "@/lib/db/db";
import type { Site } from "./site";
import { readSiteValue, writeSiteValue } from "./site-values";

/**
 * The start of a link that leaves the site. A request's own Host header will not do, since a stranger could then point
 * someone's reset link anywhere. Without RUNTWICE_URL it is the address at which an admin last signed in.
 */
export async function publicUrl({
  db,
  settings,
  localUrl,
}: Pick<Site, "db" | "settings" | "localUrl">): Promise<string> {
  return settings.url ?? (await readSiteValue(db, "admin-origin")) ?? localUrl;
}

export async function rememberOrigin(db: Db, origin: string): Promise<void> {
  const isLoopback = /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])(:\d+)?$/.test(origin);
  if (!isLoopback) await writeSiteValue(db, "admin-origin", origin);
}
