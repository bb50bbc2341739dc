import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { VERSIONS_PATH } from "@/lib/publishing/api";
import { fileHash, listOf } from "@/lib/publishing/course-files";
import { madeCourse } from "@/tests/publishing/made-course";
import type { SiteProcess } from "@/tests/server/site-process";
import { Client, type Tally } from "./client";

/** Publishes a new course that has this many megabytes of downloads. */
export async function publishCourse(site: SiteProcess, tally: Tally, id: string, megabytes: number): Promise<void> {
  const token = (await site.runAside("admin", "token", "--scope", "publish")).trim();
  const downloads = Array.from({ length: megabytes }, (_, at) => [`courses/${id}/intro/${at}.zip`, randomBytes(1e6)]);
  const files = madeCourse(id, { more: Object.fromEntries(downloads) });
  const contents = [...files.values()].map((bytes) => [fileHash(bytes), Buffer.from(bytes).toString("base64")]);
  const upload = { courses: [{ id, files: listOf(files) }], contents: Object.fromEntries(contents) };
  await new Client(site.url, tally, token).send("publish a course", "POST", VERSIONS_PATH, upload);
}

export async function backUp(site: SiteProcess, tally: Tally): Promise<void> {
  await tally.time("back up", () => site.runAside("backup", "--force", join(site.dataDir, "site.backup")));
}
