import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { PassThrough } from "node:stream";
import { setImmediate } from "node:timers/promises";
import { brotliDecompressSync, gunzipSync, gzipSync } from "node:zlib";
import { eq, sql } from "drizzle-orm";
import { afterAll, afterEach, describe, expect, test, vi } from "vitest";
import { setRole } from "@/lib/access/change-account";
import { passwords } from "@/lib/accounts/passwords";
import { checkPassword } from "@/lib/accounts/sign-in";
import { restoreBackup } from "@/lib/db/backup/restore-backup";
import { writeBackup } from "@/lib/db/backup/write-backup";
import type { Db } from "@/lib/db/db";
import { openDb } from "@/lib/db/open";
import { addressClaims, exerciseProgress, notes, siteValues, users } from "@/lib/db/schema";
import { recordVisit } from "@/lib/progress/lessons";
import { readNote, saveNote } from "@/lib/progress/notes";
import { backUp } from "@/lib/server/commands/back-up";
import { listenForOperations } from "@/lib/server/commands/control";
import { operate } from "@/lib/server/commands/operate";
import { asRefusal } from "@/lib/server/error-response";
import { tidy } from "@/lib/server/housekeeping";
import { readSettings } from "@/lib/server/settings";
import { scratchFolder } from "../scratch";
import { allRows } from "./all-rows";
import { addUser } from "./test-db";
import { twoInstances } from "./two-instances";

const fixtures = join(import.meta.dirname, "fixtures");
const formats = fs.readdirSync(fixtures).sort();
const scratch = scratchFolder("runtwice данные ");
const { db: postgres, other: otherPostgres } = await twoInstances();
const settings = readSettings({});
vi.stubEnv("DATABASE_URL", "");

function unpack(format: string): string {
  const dataDir = fs.mkdtempSync(join(scratch, format));
  const input = brotliDecompressSync(fs.readFileSync(join(fixtures, format, "data.tar.br")));
  execFileSync("tar", ["-xf", "-", "-C", dataDir], { input });
  return dataDir;
}

// The newest fixture doubles as the folder for every other test, which saves making one.
const dataDir = unpack(formats.at(-1) ?? "");
let site = await openDb({ dataDir });

afterEach(() => {
  vi.restoreAllMocks();
  syncBuiltinESMExports();
});
afterAll(async () => {
  await site.close();
});

describe.each(formats)("the data of release %s", (format) => {
  async function expectIntact(db: Db) {
    expect(await allRows(db)).toMatchObject(JSON.parse(fs.readFileSync(join(fixtures, format, "rows.json"), "utf8")));
    // The one attempt's code, and its verdict as PostgreSQL writes it.
    const stored = await db.select({ bytes: exerciseProgress.attemptBytes }).from(exerciseProgress);
    if (format === "0.1.0") expect(stored).toEqual([{ bytes: 'SELECT 1;{"passed": true}'.length }]);
    const [passed] = await db.select().from(exerciseProgress);
    expect(passed?.solutionShownAt).toEqual(passed?.passedAt);
    const attempt = { email: "ada@example.com", password: "fixture password", address: "192.0.2.1" };
    expect((await checkPassword({ db, passwords }, attempt)).name).toBe("Ада Лавлейс");
  }

  test("opens as a data folder", async () => {
    const opened = format === formats.at(-1) ? site : await openDb({ dataDir: unpack(format) });
    await expectIntact(opened.db);
    if (opened !== site) await opened.close();
  });

  test("is restored from a backup", async () => {
    await restoreBackup(postgres, join(fixtures, format, "site.backup"), { replace: true });
    await expectIntact(postgres);
  });
});

describe("the embedded engine", () => {
  test("refuses a second opener of its folder", async () => {
    await expect(openDb({ dataDir })).rejects.toThrow(/is in use by another runtwice process/);
  });

  test("syncs the disk at each commit", async () => {
    const { id } = await addUser(site.db);
    const fsync = vi.spyOn(fs, "fsyncSync");
    syncBuiltinESMExports();
    for (let at = 0; at < 5; at++) await saveNote(site.db, id, `lesson ${at}`, { text: "", revision: 0 });
    expect(fsync.mock.calls.length).toBeGreaterThanOrEqual(5);
  });

  test("takes a failed statement for no crash", async () => {
    const { email } = await addUser(site.db);
    await site.db.execute(sql`create temporary table this_session ()`);
    const twice = sql`insert into users (email, name, locale) values (${email}, '', 'en')`;
    await expect(site.db.transaction((tx) => tx.execute(twice))).rejects.toMatchObject({ cause: { code: "23505" } });
    expect((await site.db.execute(sql`table this_session`)).rows).toEqual([]);
  });

  test("plans a prepared query once, goes on after it fails, and keeps it out of others' transactions", async () => {
    const { id } = await addUser(site.db);
    await expect(readNote(site.db, "no id", "lesson")).rejects.toMatchObject({ cause: { code: "22P02" } });
    const undone = site.db.transaction(async (tx) => {
      await saveNote(tx, id, "lesson", { text: "undone", revision: 0 });
      for (let turn = 0; turn < 5; turn++) await setImmediate();
      tx.rollback();
    });
    const read = setImmediate().then(() => readNote(site.db, id, "lesson"));
    await expect(undone).rejects.toThrow("Rollback");
    expect(await read).toEqual({ text: "", revision: 0 });
    const { rows } = await site.db.execute(sql`select name from pg_prepared_statements`);
    expect(rows).toContainEqual({ name: "read_notes" });
  });

  test("acknowledges nothing while the disk is full, and recovers by itself when there is room", async () => {
    const { id } = await addUser(site.db);
    const save = (lesson: string) => saveNote(site.db, id, lesson, { text: lesson, revision: 0 });
    await save("before");
    const write = vi.spyOn(fs, "writeSync").mockImplementation(() => {
      throw Object.assign(new Error("no space left on device"), { code: "ENOSPC" });
    });
    const results = await Promise.allSettled([save("during"), save("queued"), addUser(site.db)]);
    await expect(save("again")).rejects.toThrow();
    write.mockRestore();
    expect(results.map(({ status }) => status)).toEqual(["rejected", "rejected", "rejected"]);
    await vi.waitFor(() => save("after"), { timeout: 60_000, interval: 500 });
    const read = async (lesson: string) => (await readNote(site.db, id, lesson)).text;
    expect([await read("before"), await read("during"), await read("after")]).toEqual(["before", "", "after"]);
  });

  test("only reads once the disk is nearly full, says why, and writes again when there is room", async () => {
    const { id } = await addUser(site.db);
    const save = (text: string, revision: number) => saveNote(site.db, id, "lesson", { text, revision });
    await save("before", 0);
    vi.spyOn(console, "error").mockImplementation(() => {});
    const nearlyFull = { ...fs.statfsSync(dataDir), bavail: 100, bsize: 4096 };
    const room = vi.spyOn(fs, "statfsSync").mockReturnValue(nearlyFull);
    syncBuiltinESMExports();
    for (const write of [save("during", 1), setRole(site.db, id, "instructor")].map((work) => work.catch(asRefusal))) {
      expect(await write).toMatchObject({ code: "disk-full", status: 503 });
    }
    expect((await readNote(site.db, id, "lesson")).text).toBe("before");
    await writeBackup(site.db, new PassThrough().resume());
    room.mockRestore();
    syncBuiltinESMExports();
    expect((await save("after", 1)).saved).toBe(true);
  });

  test("keeps every acknowledged write through kill -9, and opens again unaided", async () => {
    const { id } = await addUser(site.db);
    await site.close();
    const acknowledged: string[] = [];
    for (const round of ["first-", "second-"]) {
      const args = ["--import", "tsx", join(import.meta.dirname, "keep-writing.ts"), dataDir, id, round];
      const writer = spawn(process.execPath, args, { stdio: ["ignore", "pipe", "inherit"] });
      const ended = once(writer, "exit");
      for await (const line of createInterface({ input: writer.stdout })) {
        acknowledged.push(line);
        if (line === `${round}400`) writer.kill("SIGKILL");
      }
      expect(await ended).toEqual([null, "SIGKILL"]);
    }
    site = await openDb({ dataDir });
    const stored = new Set((await site.db.select().from(notes)).map(({ lessonId }) => lessonId));
    expect(acknowledged.filter((lesson) => !stored.has(lesson))).toEqual([]);
  });

  test("clears away dead rows and analyses the tables that have changed much, having no autovacuum", async () => {
    await site.db.execute(sql`update notes set revision = 7`);
    await tidy({ db: site.db, settings });
    const { rows } = await site.db.execute(sql`select reltuples::int as count from pg_class where relname = 'notes'`);
    expect(rows).toEqual([{ count: await site.db.$count(notes) }]);
    const analysed = await site.db.execute(sql`select relname from pg_stat_user_tables where analyze_count > 0`);
    expect(analysed.rows).toEqual([{ relname: "notes" }]);
  });
});

describe("a backup", () => {
  const file = join(scratch, "site.backup");

  test("is taken through the running site, and moves its data to PostgreSQL and back", async () => {
    const { id } = await addUser(site.db);
    await saveNote(site.db, id, "odd", { text: "'\"\\n\r\n\u2028 🙂 $1", revision: 0 });
    const identity = { issuer: "https://id.example", subject: "8" };
    await site.db.insert(addressClaims).values({ email: "ada@example.com", name: "Ada", locale: "en", identity });
    await site.db.insert(siteValues).values({ name: "secret", value: "the cookie secret" }).onConflictDoNothing();
    const stop = await listenForOperations({ db: site.db, settings, localUrl: "http://127.0.0.1:1" }, dataDir);
    await recordVisit(site.db, id, "not yet on the disk");
    await backUp(dataDir, file);
    await expect(operate(dataDir, { name: "reset-link", email: "no@one" })).rejects.toThrow("No account has");
    expect(await operate(dataDir, { name: "reset-link", email: "ada@example.com" })).toMatch(
      /\/ru\/reset-password\?token=/,
    );
    await stop();
    expect(gunzipSync(fs.readFileSync(file)).toString()).not.toContain("the cookie secret");

    const original = await allRows(site.db);
    await restoreBackup(postgres, file, { replace: true });
    expect(await allRows(postgres)).toEqual(original);
    await writeBackup(postgres, fs.createWriteStream(file));
    await addUser(site.db);
    await restoreBackup(site.db, file, { replace: true });
    expect(await allRows(site.db)).toEqual(original);
    expect(await site.db.select().from(siteValues)).toContainEqual({ name: "secret", value: "the cookie secret" });
  });

  test.each(["embedded", "PostgreSQL"])("holds one instant, though others keep writing: %s", async (engine) => {
    const during = join(scratch, "during.backup");
    const db = engine === "embedded" ? site.db : otherPostgres;
    const { id } = await addUser(db);
    let [isWriting, saved] = [true, 0];
    // Each turn changes two tables, and adds a row whose parent is new.
    async function write() {
      await db.transaction(async (tx) => {
        await saveNote(tx, id, "count", { text: randomBytes(3000).toString("hex"), revision: saved });
        await saveNote(tx, (await addUser(tx, { name: id })).id, "new", { text: "", revision: 0 });
      });
      // A checkpoint in mid-copy makes the copy start again.
      if (++saved === 60) await db.execute(sql`checkpoint`);
    }
    while (saved < 20) await write();
    const writer = (async () => {
      while (isWriting) await write().then(() => setImmediate());
    })();
    await (engine === "embedded" ? backUp(dataDir, during) : writeBackup(postgres, fs.createWriteStream(during)));
    isWriting = false;
    await writer;

    await restoreBackup(postgres, during, { replace: true });
    const { revision } = await readNote(postgres, id, "count");
    expect(await postgres.$count(users, eq(users.name, id))).toBe(revision);
    expect(revision).toBeGreaterThanOrEqual(20);
    expect(revision).toBeLessThan(saved);
    expect(fs.readdirSync(dataDir).filter((name) => name.endsWith(".partial"))).toEqual([]);
  });

  test("is refused if no disk has room for a copy of the running site's database", async () => {
    vi.spyOn(fs, "statfsSync").mockReturnValue({ ...fs.statfsSync(dataDir), bavail: 5000, bsize: 4096 });
    syncBuiltinESMExports();
    await expect(backUp(dataDir, join(scratch, "large.backup"))).rejects.toThrow("There is no room for the backup");
    expect(fs.readdirSync(scratch).filter((name) => name.startsWith("large"))).toEqual([]);
  });

  const edited = (edit: (lines: string) => string) => (bytes: Buffer) => gzipSync(edit(gunzipSync(bytes).toString()));
  test.each([
    ["cut short", (bytes: Buffer) => bytes.subarray(0, bytes.length / 2), /not a whole/],
    ["without its last line", edited((lines) => lines.replace('{"end":true}\n', "")), /not a whole/],
    [
      "with a wrong checksum",
      (bytes: Buffer) => Buffer.concat([bytes.subarray(0, -8), Buffer.alloc(8)]),
      /not a whole/,
    ],
    [
      "with a row that the database will not take",
      edited((lines) => lines.replace('"email":"ada@example.com"', '"email":null')),
      /^(?!.*argon2).*could not be restored: null value/s,
    ],
    ["of something else", () => Buffer.from("hello"), /not a whole/],
    ["that is empty", () => Buffer.alloc(0), /not a whole/],
    ["from a later release", edited((lines) => lines.replace(/"migrations":\d+/, '"migrations":999')), /newer/],
  ])("%s is refused, and changes nothing", async (_, damage, message) => {
    const damaged = join(scratch, "damaged.backup");
    fs.writeFileSync(damaged, damage(fs.readFileSync(file)));
    const before = await allRows(postgres);
    await expect(restoreBackup(postgres, damaged, { replace: true })).rejects.toThrow(message);
    expect(await allRows(postgres)).toEqual(before);
  });

  test("does not replace accounts unless told to", async () => {
    await expect(restoreBackup(postgres, file)).rejects.toThrow(/--force/);
  });
});
