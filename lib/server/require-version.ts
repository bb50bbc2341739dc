import { Refusal } from "@/lib/api/refusal";
import { archiveOf } from "@/lib/publishing/archive";
import type { Publisher } from "@/lib/publishing/publisher";
import { findVersion, isLive, type Version } from "@/lib/publishing/versions";
import { download, streamOf } from "./download";
import { site } from "./site";

export async function requireVersion(publisher: Publisher, id: string): Promise<Version> {
  const version = await findVersion(site().db, id);
  if (!version || !publisher.mayTouch(version.courseId)) throw new Refusal("not-found", "There is no such version.");
  return version;
}

export async function versionDownload(publisher: Publisher, id: string): Promise<Response> {
  const version = await requireVersion(publisher, id);
  if (!isLive(version)) throw new Refusal("not-found", "A withdrawal has no files.");
  return download(`${version.slug}-${version.number}.zip`, "application/zip", streamOf(archiveOf(site().db, version)));
}
