import { announceReload } from "@/lib/content/announce-reload";
import type { ReloadResult } from "@/lib/content/model";
import { writeSiteValue } from "@/lib/db/site-values";
import { jsonRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

export const POST = jsonRoute({ who: "admin" }, async (): Promise<ReloadResult> => {
  const { content, db } = site();
  const before = content.current.version;
  const problems = await content.reload();
  if (problems.length === 0) await announceReload(content, (value) => writeSiteValue(db, "content-reload", value));
  const { version, courses } = content.current;
  return { problems, changed: version !== before, lessons: courses.flatMap(({ lessons }) => lessons).length };
});
