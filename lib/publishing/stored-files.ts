// The bytes travel as base64: the embedded engine's driver takes many times longer over its own form of bytea.
import { setImmediate } from "node:timers/promises";
import { and, count, eq, inArray, type SQL, sql } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { courseFiles, type FileList } from "@/lib/db/schema";
import { type CourseFiles, fileHash } from "./course-files";
import { MB } from "./limits";

const PART_BYTES = MB / 4;
/** No query carries much more than this, and other requests get their turn after each. */
const BYTES_WRITTEN_AT_ONCE = PART_BYTES;
const ROWS_WRITTEN_AT_ONCE = 500;
const FILES_READ_AT_ONCE = 100;

const { hash, part } = courseFiles;

const partsIn = (file: Uint8Array) => Math.max(1, Math.ceil(file.length / PART_BYTES));

async function partsWhere(db: Db, courseId: string, ...conditions: SQL[]): Promise<[hash: string, bytes: Buffer][]> {
  const rows = await db
    .select({ hash, text: sql<string>`encode(${courseFiles.bytes}, 'base64')` })
    .from(courseFiles)
    .where(and(eq(courseFiles.courseId, courseId), ...conditions));
  await setImmediate();
  return rows.map((row) => [row.hash, Buffer.from(row.text, "base64")]);
}

/** Each of these files that the course has stored, with its hash. */
export async function* storedFiles(db: Db, courseId: string, hashes: string[]): AsyncGenerator<[string, Uint8Array]> {
  const wanted = [...new Set(hashes)];
  for (let from = 0; from < wanted.length; from += FILES_READ_AT_ONCE) {
    const batch = inArray(hash, wanted.slice(from, from + FILES_READ_AT_ONCE));
    for (const [file, first] of await partsWhere(db, courseId, batch, eq(part, 0))) {
      const parts = [first];
      while (parts.at(-1)?.length === PART_BYTES) {
        const [next] = await partsWhere(db, courseId, eq(hash, file), eq(part, parts.length));
        parts.push(next?.[1] ?? Buffer.alloc(0));
      }
      yield [file, Buffer.concat(parts)];
    }
  }
}

export async function readFiles(db: Db, courseId: string, list: FileList): Promise<CourseFiles> {
  const byHash = new Map<string, Uint8Array>();
  for await (const [file, bytes] of storedFiles(db, courseId, Object.values(list))) byHash.set(file, bytes);
  return new Map(
    Object.entries(list).map(([path, file]) => {
      const bytes = byHash.get(file);
      if (!bytes) throw new Error(`The database lacks the file ${path}.`);
      return [path, bytes];
    }),
  );
}

/** A file's first part is stored last, so one that was cut short is never found. */
export async function storeFiles(db: Db, courseId: string, files: Uint8Array[]): Promise<void> {
  let rows: { courseId: string; hash: string; part: number; bytes: SQL }[] = [];
  let size = 0;
  const flush = async () => {
    if (rows.length > 0) await db.insert(courseFiles).values(rows).onConflictDoNothing();
    [rows, size] = [[], 0];
    await setImmediate();
  };
  // In one order, so that two instances which store the same files cannot deadlock.
  for (const [name, file] of files
    .map((each) => [fileHash(each), each] as const)
    .sort(([a], [b]) => a.localeCompare(b))) {
    for (let at = partsIn(file) - 1; at >= 0; at--) {
      const bytes = Buffer.from(file.subarray(at * PART_BYTES, (at + 1) * PART_BYTES));
      rows.push({ courseId, hash: name, part: at, bytes: sql`decode(${bytes.toString("base64")}, 'base64')` });
      size += bytes.length;
      if (size >= BYTES_WRITTEN_AT_ONCE || rows.length >= ROWS_WRITTEN_AT_ONCE) await flush();
    }
  }
  await flush();
}

/** Those of these files, given by their hashes, of which some part is not stored. */
export async function unstored(db: Db, courseId: string, files: Map<string, Uint8Array>): Promise<Uint8Array[]> {
  const rows = await db
    .select({ hash, parts: count() })
    .from(courseFiles)
    .where(and(eq(courseFiles.courseId, courseId), inArray(hash, [...files.keys()])))
    .groupBy(hash);
  const stored = new Map(rows.map((row) => [row.hash, row.parts]));
  return [...files].flatMap(([name, file]) => (stored.get(name) === partsIn(file) ? [] : [file]));
}
