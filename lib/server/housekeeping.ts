import { lt, sql } from "drizzle-orm";
import { oneTimeLinks, rateLimits, sessions } from "@/lib/db/schema";
import { logFailure } from "./error-response";
import type { Site } from "./site";

const interval = 5 * 60_000;

export async function tidy({ db, settings }: Pick<Site, "db" | "settings">): Promise<void> {
  await db.delete(sessions).where(lt(sessions.expiresAt, sql`now()`));
  await db.delete(oneTimeLinks).where(lt(oneTimeLinks.expiresAt, sql`now()`));
  await db.delete(rateLimits).where(lt(rateLimits.resetsAt, sql`now()`));
  if (settings.databaseUrl) return;
  // The embedded engine has no background processes: left alone, its tables and its log would grow without end.
  await db.execute(sql`vacuum analyze`);
  await db.execute(sql`checkpoint`);
}

/** Returns the way to stop. */
export function startHousekeeping(site: Site): () => void {
  const timer = setInterval(() => tidy(site).catch(logFailure), interval).unref();
  return () => clearInterval(timer);
}
