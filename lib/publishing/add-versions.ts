import { randomUUID } from "node:crypto";
import { sql } from "drizzle-orm";
import { type Claims, clashesOf, setAsideAmong } from "@/lib/content/claims";
import { problemAt } from "@/lib/content/problems";
import type { Db } from "@/lib/db/db";
import { courseVersions, type FileList } from "@/lib/db/schema";
import { takeTurn } from "@/lib/db/take-turn";
import { type CourseFiles, changesBetween } from "./course-files";
import { differenceBetween } from "./difference";
import type { Accepted, Outcome, Refused, Unseen } from "./outcome";
import type { Publisher } from "./publisher";
import { storeFiles } from "./stored-files";
import type { Submission } from "./submission";
import { claimsOf, isLive, latestAmong, latestVersions, type Version } from "./versions";

/** The files that someone wants a course to have. A withdrawal has none. */
export interface Proposal extends Omit<Submission, "files"> {
  files: FileList;
  bytes: CourseFiles;
}

export type NewVersion = Proposal &
  Pick<Version, "kind" | "restoredFrom" | "message" | "slug" | "title" | "lessonIds" | "exerciseIds">;

export const latestOf = (latest: Version[], { courseId }: { courseId: string }): Version | undefined =>
  latest.find((version) => version.courseId === courseId);

export function isUnchanged(latest: Version[], proposal: Proposal): boolean {
  const version = latestOf(latest, proposal);
  return version !== undefined && changesBetween(version.files, proposal.files).length === 0;
}

/** Refuses proposals that would replace a version which their maker has not seen. */
export async function unseenRefusal(db: Db, latest: Version[], proposals: Proposal[]): Promise<Refused | undefined> {
  const unseen: Unseen[] = [];
  for (const proposal of proposals) {
    const { courseId, seen } = proposal;
    const version = latestOf(latest, proposal);
    if (!version || !isLive(version) || seen === "any" || seen.includes(version.id) || isUnchanged(latest, proposal))
      continue;
    const base = await latestAmong(db, courseId, seen);
    const difference = await differenceBetween(db, courseId, base ?? proposal, version);
    const { number, by, createdAt } = version;
    unseen.push({ courseId, number, by, at: createdAt.toISOString(), since: base?.number ?? null, difference });
  }
  if (unseen.length === 0) return undefined;
  return { error: "unseen", message: "The site has a version that you have not seen.", unseen };
}

/** Adds all of them or none. Instances take turns here, so each sees what the one before has added. */
export async function addVersions(
  db: Db,
  { who }: Publisher,
  wanted: NewVersion[],
  folder: Claims[],
): Promise<Outcome> {
  // The files go first, since a long transaction would hold up the embedded engine. Until a version lists them, they count for nothing.
  const known = await latestVersions(db);
  const clash = clashRefusal(known, wanted, folder);
  if (clash) return clash;
  for (const version of wanted) {
    const changes = changesBetween(latestOf(known, version)?.files ?? {}, version.files);
    await storeFiles(
      db,
      version.courseId,
      changes.flatMap(({ path }) => version.bytes.get(path) ?? []),
    );
  }

  return db.transaction(async (tx) => {
    await takeTurn(tx, "publishing");
    const latest = await latestVersions(tx);
    const refused = (await unseenRefusal(tx, latest, wanted)) ?? clashRefusal(latest, wanted, folder);
    if (refused) return refused;

    const versions: Accepted["versions"] = [];
    for (const version of wanted) {
      const { bytes: _bytes, seen: _seen, ...row } = version;
      const { courseId, slug, files } = row;
      const before = latestOf(latest, version);
      const changes = changesBetween(before?.files ?? {}, files);
      if (before && changes.length === 0) {
        versions.push(asItIs(before));
        continue;
      }
      const [id, number] = [randomUUID(), (before?.number ?? 0) + 1];
      await tx
        .insert(courseVersions)
        .values({ ...row, ...who, id, number, changes, createdAt: sql`clock_timestamp()` });
      versions.push({ id, courseId, slug, number, changes });
    }
    return { versions };
  });
}

export function asItIs({ id, courseId, slug, number }: Version): Accepted["versions"][number] {
  return { id, courseId, slug, number, changes: [] };
}

function clashRefusal(latest: Version[], wanted: NewVersion[], folder: Claims[]): Refused | undefined {
  const isWanted = (id: string) => wanted.some(({ courseId }) => courseId === id);
  const before = latest.filter(isLive).map(claimsOf);
  const after = [...before.filter(({ id }) => !isWanted(id)), ...wanted.filter(isLive).map(claimsOf)];
  const [wereAside, setAside] = [setAsideAmong(before, folder), setAsideAmong(after, folder)];
  // Withdrawing a course brings back the folder's, which may clash with a course that is left as it was.
  const problems = after.flatMap((course) => {
    const withFolder = isWanted(course.id) || !wereAside.has(course.id) ? (setAside.get(course.id) ?? []) : [];
    const clashes = [...(isWanted(course.id) ? clashesOf(course, after) : []), ...withFolder];
    return clashes.slice(0, 20).map((clash) => problemAt(`courses/${course.slug}/course.yaml`, 1, clash));
  });
  if (problems.length === 0) return undefined;
  return { error: "clash", message: "A course cannot have another course's address or ids.", problems };
}
