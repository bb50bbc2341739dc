// Saves a data folder and a backup of this release in fixtures/VERSION, for every later release to open.
// Run it before a release that changes the schema, the backup format or PGlite: npx tsx tests/db/make-fixtures.ts
import { execFileSync } from "node:child_process";
import { createWriteStream, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { brotliCompressSync, constants } from "node:zlib";
import { sql } from "drizzle-orm";
import { createPromoCodes } from "@/lib/access/promo-codes";
import { redeem } from "@/lib/access/redeem";
import { setSeats } from "@/lib/access/seating";
import { passwords } from "@/lib/accounts/passwords";
import { signUp } from "@/lib/accounts/sign-up";
import { writeBackup } from "@/lib/db/backup/write-backup";
import type { Db } from "@/lib/db/db";
import { openDb } from "@/lib/db/open";
import * as tables from "@/lib/db/schema";
import { packageRoot } from "@/lib/files/package-root";
import { markDone } from "@/lib/progress/lessons";
import { saveNote } from "@/lib/progress/notes";
import { allRows } from "./all-rows";
import { addUser } from "./test-db";

async function fill(db: Db): Promise<void> {
  const account = {
    email: "ada@example.com",
    name: "Ада Лавлейс",
    password: "fixture password",
    locale: "ru",
  } as const;
  const { id: userId } = await signUp({ db, passwords }, account);
  const { id: instructorId } = await addUser(db, { role: "instructor" });
  const [courseId, lessonId, exerciseId] = ["data-engineering", "idempotency", "reload-one-day"];
  await db.insert(tables.identities).values({ issuer: "https://id.example", subject: "7", userId });
  const identity = { issuer: "https://id.example", subject: "8" };
  await db.insert(tables.addressClaims).values({ email: account.email, name: "Ада", locale: "ru", identity });

  await createPromoCodes(db, { courseId: null, days: 30, code: "FIXTURE", maxUses: 2, expiresAt: "2999-12-31" });
  await redeem(db, { userId, code: "FIXTURE", address: "192.0.2.1", courseExists: () => true });
  await markDone(db, userId, lessonId, true);
  await saveNote(db, userId, lessonId, { text: "Сначала DELETE,\nпотом INSERT 🙂", revision: 0 });

  const work = { userId, exerciseId, code: "SELECT 1;" };
  await db.insert(tables.drafts).values({ ...work, revision: 3 });
  const attempt = { id: crypto.randomUUID(), exerciseVersion: "1", passed: true, verdict: { passed: true } };
  await db.insert(tables.attempts).values({ ...work, ...attempt });
  await db.insert(tables.failedReplays).values({ attemptId: attempt.id, verdict: null });
  await db.insert(tables.exerciseProgress).values({ userId, exerciseId, hintsSeen: 1, passedAt: new Date() });

  const classId = crypto.randomUUID();
  await db.insert(tables.classes).values({ id: classId, name: "Понедельник", instructorId, joinToken: "fixture" });
  await db.insert(tables.classMembers).values({ classId, userId });
  await db.insert(tables.assignments).values({ classId, lessonId, dueAt: new Date() });
  await setSeats(db, { classId, courseId, seats: 2 });
}

const { version } = JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8"));
const out = join(import.meta.dirname, "fixtures", version);
const dataDir = mkdtempSync(join(tmpdir(), "runtwice-fixture-"));
mkdirSync(out, { recursive: true });

const { db, close } = await openDb({ dataDir });
await fill(db);
writeFileSync(join(out, "rows.json"), `${JSON.stringify(await allRows(db), null, 2)}\n`);
await writeBackup(db, createWriteStream(join(out, "site.backup")));
await db.execute(sql`checkpoint`);
await close();

const tar = execFileSync("tar", ["-cf", "-", "-C", dataDir, "."], { maxBuffer: 2 ** 28 });
const params = { [constants.BROTLI_PARAM_QUALITY]: 9, [constants.BROTLI_PARAM_LGWIN]: 24 };
writeFileSync(join(out, "data.tar.br"), brotliCompressSync(tar, { params }));
rmSync(dataDir, { recursive: true });
