import { eq } from "drizzle-orm";
import { LESSON_FILE } from "@/lib/content/file-names";
import { decodeText, isText } from "@/lib/content/files/text";
import type { Db } from "@/lib/db/db";
import { courseDrafts, draftEdits, type FileList } from "@/lib/db/schema";
import { shortHash } from "@/lib/files/short-hash";
import { type CourseFiles, changesBetween, fileHash } from "@/lib/publishing/course-files";
import { MB } from "@/lib/publishing/limits";
import { readFiles, storedFiles } from "@/lib/publishing/stored-files";
import type { DraftState } from "./api";
import { MAX_TEXT_MB } from "./limits";

export interface Draft {
  courseId: string;
  slug: string;
  /** The version that it started from, or null for the content folder. */
  versionId: string | null;
  /** The files that it started from. */
  base: FileList;
  files: FileList;
  /** A digest of `files`. */
  key: string;
  isChecked: boolean;
}

/** Edited files are stored apart from the course's own, so that they can be deleted and no token can publish them. */
export const editsShelf = (courseId: string): string => `draft/${courseId}`;

export const keyOf = (files: FileList): string => shortHash(Object.entries(files).map(String).sort().join("\n"));

/** What a save names as the text that it replaces. It comes from the contents, so it outlives a publication. */
export const revisionOf = (hash: string | undefined): number => (hash ? Number.parseInt(hash.slice(0, 12), 16) : 0);

/** Call it in a transaction. Until that ends, nobody else changes the draft. */
async function lockDraft(tx: Db, courseId: string): Promise<Draft> {
  const [row] = await tx.select().from(courseDrafts).where(eq(courseDrafts.courseId, courseId)).for("update");
  if (!row) throw new Error("This course has no draft.");
  const files = { ...row.base };
  for (const { path, hash } of await tx.select().from(draftEdits).where(eq(draftEdits.courseId, courseId))) {
    if (hash) files[path] = hash;
    else delete files[path];
  }
  const { checkedKey, ...rest } = row;
  const key = keyOf(files);
  return { ...rest, files, key, isChecked: checkedKey === key };
}

/** A save deletes the bytes that it replaces, so only under this lock are all of a list's files sure to be there. */
export function withDraft<T>(db: Db, courseId: string, work: (tx: Db, draft: Draft) => Promise<T> | T): Promise<T> {
  return db.transaction(async (tx) => work(tx, await lockDraft(tx, courseId)));
}

/**
 * The draft with the files that `choose` names. The embedded engine answers nobody else while the lock is held, so they
 * are read without it, and again under it only if a save has deleted some meanwhile.
 */
export async function readDraft(
  db: Db,
  courseId: string,
  choose: (draft: Draft) => string[],
): Promise<{ draft: Draft; bytes: CourseFiles }> {
  const read = async (from: Db, draft: Draft) => ({ draft, bytes: await readDraftFiles(from, draft, choose(draft)) });
  const draft = await withDraft(db, courseId, (_, locked) => locked);
  const found = await read(db, draft).catch(() => undefined);
  const isWhole = found && [...found.bytes].every(([path, bytes]) => fileHash(bytes) === draft.files[path]);
  return isWhole ? found : withDraft(db, courseId, read);
}

export async function readDraftFiles(tx: Db, { courseId, base, files }: Draft, paths: string[]): Promise<CourseFiles> {
  const wanted = paths.flatMap((path): [string, string][] => (files[path] ? [[path, files[path]]] : []));
  const editedHashes = wanted.filter(([path, hash]) => base[path] !== hash).map(([, hash]) => hash);
  const edited = new Map<string, Uint8Array>();
  for await (const [hash, bytes] of storedFiles(tx, editsShelf(courseId), editedHashes)) edited.set(hash, bytes);
  const read = new Map(
    await readFiles(tx, courseId, Object.fromEntries(wanted.filter(([, hash]) => !edited.has(hash)))),
  );
  for (const [path, hash] of wanted) {
    const bytes = edited.get(hash);
    if (bytes) read.set(path, bytes);
  }
  return read;
}

/** The lessons' files that the draft has changed or removed, as it found them. Exercises' files are left out. */
export function readReplacedFiles(db: Db, { courseId, base, files }: Draft): Promise<CourseFiles> {
  const isWanted = (path: string) => /^courses\/[^/]+\/[^/]+\/(?!exercises\/)/.test(path);
  const replaced = Object.entries(base).filter(([path, hash]) => files[path] !== hash && isWanted(path));
  return readFiles(db, courseId, Object.fromEntries(replaced));
}

/** Null if it is not for the editor. */
export function textOf(bytes: Uint8Array = new Uint8Array()): string | null {
  return bytes.length > MAX_TEXT_MB * MB || !isText(bytes) ? null : decodeText(bytes);
}

export function stateOf({ key, slug, base, files, isChecked }: Draft, lesson: string | undefined): DraftState {
  const lessonOf = (path: string) => /^courses\/[^/]+\/([^/]+)\//.exec(path)?.[1];
  const paths = Object.keys(files).sort();
  const lessons = paths.flatMap(
    (path) => (path === `courses/${slug}/${lessonOf(path)}/${LESSON_FILE}` && lessonOf(path)) || [],
  );
  const isLesson = new Set<string | undefined>(lessons);
  const shown = paths.filter((path) => lessonOf(path) === lesson || !isLesson.has(lessonOf(path)));
  const revisions = Object.fromEntries(shown.map((path) => [path, revisionOf(files[path])]));
  return { key, slug, lessons, files: revisions, changes: changesBetween(base, files), isChecked };
}
