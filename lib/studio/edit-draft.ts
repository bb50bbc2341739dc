import { and, eq, inArray, notInArray, sql } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import { COURSE_FILE } from "@/lib/content/file-names";
import { encodeLike } from "@/lib/content/files/text";
import type { Db } from "@/lib/db/db";
import { courseDrafts, courseFiles, draftEdits, type FileList } from "@/lib/db/schema";
import type { Note, NoteSave } from "@/lib/progress/note";
import { type CourseFiles, changesBetween, listOf } from "@/lib/publishing/course-files";
import { MAX_FILES, MAX_MB, MB } from "@/lib/publishing/limits";
import { plainFile } from "@/lib/publishing/line-ends";
import { pathProblems } from "@/lib/publishing/paths";
import { storeFiles, unstored } from "@/lib/publishing/stored-files";
import { sizeProblems } from "@/lib/publishing/submission";
import { type Draft, editsShelf, keyOf, readDraftFiles, revisionOf, textOf, withDraft } from "./draft";
import { MAX_TEXT_MB } from "./limits";

/** New bytes by path, or null to remove the file. */
export type Edits = ReadonlyMap<string, Uint8Array | null>;

/** A refusal whose cause the page shows as it is. */
export function explained(code: string, detail: string, status = 400): Refusal {
  return new Refusal(code, detail, { status, fields: { detail } });
}

export const changedMeanwhile = (): Refusal => new Refusal("changed", "The draft has changed meanwhile. Try again.");

/** New bytes as they are stored, which is as `runtwice publish` sends them. A path without any is removed. */
interface Change {
  written: CourseFiles;
  hashes: FileList;
  paths: string[];
}

function changeOf(edits: Edits): Change {
  const written = new Map<string, Uint8Array>();
  for (const [path, bytes] of edits) if (bytes) written.set(path, plainFile(path, bytes));
  const [tooLarge] = sizeProblems(written);
  if (tooLarge) throw explained("too-large", `${tooLarge.file}: ${tooLarge.message}`, 413);
  return { written, hashes: listOf(written), paths: [...edits.keys()] };
}

/** The caller holds the draft's lock. Returns the list afterwards. */
export function applyEdits(tx: Db, draft: Draft, userId: string, edits: Edits): Promise<FileList> {
  return applyChange(tx, draft, userId, changeOf(edits));
}

async function applyChange(
  tx: Db,
  draft: Draft,
  userId: string,
  { written, hashes, paths }: Change,
): Promise<FileList> {
  const files = { ...draft.files, ...hashes };
  for (const path of paths) if (!written.has(path)) delete files[path];
  assertFits(draft, files);
  const shelf = editsShelf(draft.courseId);
  const fresh = new Map<string, Uint8Array>();
  for (const [path, bytes] of written)
    if (files[path] && files[path] !== draft.base[path]) fresh.set(files[path], bytes);
  await storeFiles(tx, shelf, await unstored(tx, shelf, fresh));
  await writeEdits(tx, { ...draft, files }, userId, paths);
  const [stored] = await tx
    .select({ size: sql<number>`coalesce(sum(length(${courseFiles.bytes})), 0)`.mapWith(Number) })
    .from(courseFiles)
    .where(eq(courseFiles.courseId, shelf));
  if ((stored?.size ?? 0) > MAX_MB * MB)
    throw explained("too-large", `A draft holds ${MAX_MB} MB of changed files.`, 413);
  return files;
}

/** Makes the rows for these paths say how `files` differs from `base`, and drops the bytes that no edit needs. */
export async function writeEdits(
  tx: Db,
  { courseId, base, files }: Pick<Draft, "courseId" | "base" | "files">,
  userId: string | null,
  paths: string[],
): Promise<void> {
  const ofCourse = eq(draftEdits.courseId, courseId);
  await tx.delete(draftEdits).where(and(ofCourse, inArray(draftEdits.path, paths)));
  const rows = paths
    .filter((path) => files[path] !== base[path])
    .map((path) => ({ courseId, path, hash: files[path] ?? null, userId }));
  for (let from = 0; from < rows.length; from += 1000)
    await tx.insert(draftEdits).values(rows.slice(from, from + 1000));
  const needed = changesBetween(base, files).flatMap(({ path }) => files[path] ?? []);
  await tx
    .delete(courseFiles)
    .where(and(eq(courseFiles.courseId, editsShelf(courseId)), notInArray(courseFiles.hash, needed)));
}

function assertFits({ slug, files: before }: Draft, files: FileList): void {
  const settings = `courses/${slug}/${COURSE_FILE}`;
  if (!files[settings]) throw explained("invalid", `A course cannot do without its ${COURSE_FILE}.`);
  const added = Object.keys(files).filter((path) => !before[path]);
  if (added.length === 0) return;
  if (Object.keys(files).length > MAX_FILES) throw explained("too-large", `A course holds ${MAX_FILES} files.`, 413);
  const kept = Object.keys(before).filter((path) => files[path]);
  const problem = pathProblems([settings, ...kept, ...added]).find(({ file }) => !before[file]);
  if (problem) throw explained("invalid", `${problem.file}: ${problem.message}`);
}

/** Saves a text in place of the revision that its writer has seen, and of no other. */
export function saveText(db: Db, courseId: string, userId: string, path: string, note: Note): Promise<NoteSave> {
  if (Buffer.byteLength(note.text) > MAX_TEXT_MB * MB)
    throw explained("too-large", `The editor saves ${MAX_TEXT_MB} MB.`, 413);
  return withDraft(db, courseId, async (tx, draft) => {
    const revision = revisionOf(draft.files[path]);
    const old = (await readDraftFiles(tx, draft, [path])).get(path);
    if (revision !== note.revision) return { saved: false, note: { text: textOf(old) ?? "", revision } };
    const files = await applyEdits(tx, draft, userId, new Map([[path, encodeLike(old, note.text)]]));
    return { saved: true, note: { text: note.text, revision: revisionOf(files[path]) } };
  });
}

/** Makes the edits, unless one of their files is no longer at the revision that `seen` gives. */
export async function saveEdits(
  db: Db,
  courseId: string,
  userId: string,
  edits: Edits,
  seen: (path: string) => number,
): Promise<void> {
  const change = changeOf(edits);
  try {
    // Before the lock, under which the embedded engine answers nobody else. What another save sweeps away is stored again.
    await storeFiles(db, editsShelf(courseId), [...change.written.values()]);
    await withDraft(db, courseId, async (tx, draft) => {
      if (change.paths.some((path) => revisionOf(draft.files[path]) !== seen(path))) throw changedMeanwhile();
      await applyChange(tx, draft, userId, change);
    });
  } catch (error) {
    // Sweeps away the bytes that no edit came to need.
    await withDraft(db, courseId, (tx, draft) => writeEdits(tx, draft, null, []));
    throw error;
  }
}

/** Puts one file back as the draft found it. */
export function revertFile(db: Db, courseId: string, path: string, revision: number): Promise<void> {
  return withDraft(db, courseId, async (tx, draft) => {
    if (revisionOf(draft.files[path]) !== revision) throw changedMeanwhile();
    const { [path]: _, ...others } = draft.files;
    const files = draft.base[path] ? { ...others, [path]: draft.base[path] } : others;
    assertFits(draft, files);
    await writeEdits(tx, { ...draft, files }, null, [path]);
  });
}

/** Notes the files that have passed a check, or that none have. */
export async function markChecked(db: Db, courseId: string, files: FileList | null): Promise<void> {
  await db
    .update(courseDrafts)
    .set({ checkedKey: files && keyOf(files) })
    .where(eq(courseDrafts.courseId, courseId));
}
