import { followReloads } from "@/lib/content/follow-reloads";
import { readSiteValue } from "@/lib/db/site-values";
import { poll } from "./poll";
import type { Site } from "./site";

const PAUSE_MS = 1000;

/** Follows what other instances on one PostgreSQL reload, publish and save. Returns the way to stop. */
export function keepInStep({ settings, db, content, publishing, school }: Site): () => Promise<unknown> {
  const reload = followReloads(content);
  const looks = settings.databaseUrl
    ? [
        () => readSiteValue(db, "content-reload").then(reload),
        () => publishing.served.catchUp(),
        () => school.refresh(),
      ]
    : [() => publishing.served.retry()];
  // Each by itself, since a course may take long to load.
  const stops = looks.map((look) => poll(look, PAUSE_MS));
  return () => Promise.all(stops.map((stop) => stop()));
}
