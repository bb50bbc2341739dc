import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { packageRoot } from "@/lib/files/package-root";

/** The paths of the built site's scripts and styles, by their addresses. Next would gzip each at every request. */
export async function siteChunks(): Promise<Map<string, string>> {
  const folder = join(packageRoot, process.env.NEXT_DIST_DIR || ".next", "static/chunks");
  const names = (await readdir(folder)).filter((name) => /\.(js|css)$/.test(name));
  return new Map(names.map((name) => [`/_next/static/chunks/${name}`, join(folder, name)]));
}
