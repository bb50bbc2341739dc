import { randomBytes } from "node:crypto";
import { createWriteStream, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { unzipSync } from "fflate";
import { expect, test, vi } from "vitest";
import { createApiToken, requireApiToken, revokeApiToken } from "@/lib/accounts/api-tokens";
import { parseMdx } from "@/lib/content/mdx/parse";
import { openContent } from "@/lib/content/store";
import { restoreBackup } from "@/lib/db/backup/restore-backup";
import { writeBackup } from "@/lib/db/backup/write-backup";
import { apiTokens, courseVersions } from "@/lib/db/schema";
import { ServedDatasets } from "@/lib/lab/served-datasets";
import { archiveOf } from "@/lib/publishing/archive";
import { listOf } from "@/lib/publishing/course-files";
import { adminPublisher, tokenPublisher } from "@/lib/publishing/publisher";
import { Publishing } from "@/lib/publishing/publishing";
import { receive } from "@/lib/publishing/receive";
import { runTrial } from "@/lib/publishing/trial/run-trial";
import { history, latestVersions } from "@/lib/publishing/versions";
import { sitemapXml } from "@/lib/school/crawlers";
import { School } from "@/lib/school/school";
import { poll } from "@/lib/server/poll";
import { addUser } from "../db/test-db";
import { outcome, twoInstances } from "../db/two-instances";
import { madeWheel } from "../python/made-wheel";
import { scratchFolder } from "../scratch";
import { madeCourse, writeFiles } from "./made-course";

vi.mock("@/lib/content/mdx/parse", { spy: true });

// The tests go on from one another, since each trial of a course takes a process.
const { db, other } = await twoInstances();
const scratch = scratchFolder();
const folder = writeFiles(join(scratch, "content"), [
  ...madeCourse("post", { text: "From the folder." }),
  ...madeCourse("kept"),
  ["datasets/shop.sql", "CREATE TABLE theirs ();"],
]);
const admin = adminPublisher(await addUser(db));
const errors = vi.spyOn(console, "error").mockImplementation(() => {});

async function instance(name: string, database = db, root = folder) {
  const [content, cacheDir] = [await openContent({ folder: root }), join(scratch, name)];
  const datasets = new ServedDatasets(() => content.current.labOf().datasets, join(cacheDir, "lab"));
  const publishing = new Publishing({ db: database, content, datasets, cacheDir });
  await publishing.start();
  const text = async () =>
    (await content.current.lessonText(content.current.lessonById("post-intro"), "en", true)).code;
  return { content, publishing, cacheDir, text };
}

const [one, two] = [await instance("one"), await instance("two", other)];
const money = madeWheel("money", { "money.py": "" });
const more = {
  "datasets/shop.sql": "CREATE TABLE ours ();",
  [`packages/${money.file}`]: money.bytes,
  "courses/post/intro/large.bin": randomBytes(2 ** 19),
  "courses/post/intro/empty.txt": "",
};
const post = (text: string, seen = []) => ({ courseId: "post", files: madeCourse("post", { text, more }), seen });
const latest = async () => (await latestVersions(db)).find(({ courseId }) => courseId === "post");
let first: string;

test("a published course takes the folder's place on every instance, with datasets and wheels of its own", async () => {
  const { versions } = await one.publishing.publish(admin, [post("First.")]);
  first = versions[0].id;
  expect(await one.text()).toContain("First.");
  expect(readdirSync(join(one.cacheDir, "lab")).filter((name) => name.endsWith(".image"))).toHaveLength(1);

  const stop = poll(() => two.publishing.served.catchUp(), 50);
  await expect.poll(two.text).toContain("First.");
  await stop();
  const { current } = two.content;
  expect(current.courses.map(({ id }) => id)).toEqual(["kept", "post"]);
  expect(current.labOf("post")).toMatchObject({ datasets: [{ sql: "CREATE TABLE ours ();" }], wheels: [{}] });
  expect(current.labOf("kept")).toMatchObject({ datasets: [{ sql: "CREATE TABLE theirs ();" }], wheels: [] });
  expect(current.labOf().datasets.map(({ name }) => name)).toEqual(["shop", "post:shop"]);
});

test("the sitemap lists a course that is only published", async () => {
  const { content } = await instance("bare", db, writeFiles(join(scratch, "only-kept"), madeCourse("kept")));
  const xml = sitemapXml(content.current, new School({}, []), "https://school.test");
  for (const path of ["post", "post/intro"]) expect(xml).toContain(`<loc>https://school.test/en/courses/${path}</loc>`);
});

test("an instance parses no published text on its own thread", async () => {
  const { content, text } = await instance("threads");
  const { current } = content;
  expect(await text()).toContain("First.");
  expect(await current.file(current.lessonById("post-intro"), "large.bin", true)).toBeUndefined();
  expect(await current.search("first", "en", () => true)).toMatchObject([{ path: "/courses/post/intro" }]);
  const parsed = parseMdx.mock.calls.map(([body]) => body.trim());
  expect(parsed).toContain("Hello.");
  expect(parsed).not.toContain("First.");
});

test("of two who publish at once, one is refused and shown what the other changed", async () => {
  const outcomes = await Promise.all([
    one.publishing.publish(admin, [post("Left.", [first])]),
    two.publishing.publish(admin, [post("Right.", [first])]),
  ]);
  const refused = outcomes.filter(({ error }) => error);
  const winner = outcomes[0].error ? "+Right." : "+Left.";
  expect(refused).toMatchObject([{ error: "unseen", unseen: [{ number: 2, since: 1, by: "Ada" }] }]);
  expect(refused[0].unseen[0].difference).toEqual([
    { path: "courses/post/intro/en.mdx", kind: "changed", lines: expect.arrayContaining(["-First.", winner]) },
  ]);
});

test("the same files again make no version, whatever their sender has seen", async () => {
  const text = (await one.text()).includes("Left.") ? "Left." : "Right.";
  expect(await one.publishing.publish(admin, [post(text)])).toMatchObject({ versions: [{ number: 2, changes: [] }] });
});

test("a restored version is a new one, and downloads as it was sent", async () => {
  expect(await one.publishing.restore(admin, first, first)).toMatchObject({ error: "unseen" });
  await one.publishing.restore(admin, first, (await latest()).id);
  expect(await one.text()).toContain("First.");
  expect((await history(db, "post")).rows[0]).toMatchObject({
    number: 3,
    kind: "restored",
    restoredFrom: 1,
    by: "Ada",
  });
  const { ".published.json": seen, ...files } = unzipSync(await buffer(archiveOf(db, await latest())));
  expect(listOf(new Map(Object.entries(files)))).toEqual(listOf(post("First.").files));
  expect(JSON.parse(Buffer.from(seen).toString())).toEqual({ post: [(await latest()).id] });
});

test("a dataset that fails keeps every course of that publication out", async () => {
  const files = madeCourse("broken", { more: { "datasets/a.sql": "SELECT 1;\nSELEC;" } });
  const both = [post("Never.", [(await latest()).id]), { courseId: "broken", files, seen: [] }];
  expect(await one.publishing.publish(admin, both)).toMatchObject({
    problems: [{ file: "datasets/a.sql", message: expect.stringContaining("line 2") }],
  });
  expect(await latestVersions(db)).toMatchObject([{ number: 3 }]);
  expect(await one.text()).toContain("First.");
});

test("a trial ends at its limit of memory, and names the dataset", async () => {
  const endless = "CREATE TABLE big AS SELECT repeat('x', 1000) FROM generate_series(1, 1000000);";
  const files = madeCourse("big", { more: { "datasets/big.sql": endless } });
  expect(await runTrial(files, { courseId: "big", cacheDir: one.cacheDir, changed: [] }, 300)).toEqual({
    problems: [{ file: "datasets/big.sql", line: 1, message: expect.stringMatching(/out of memory.* 300 MB/) }],
  });
});

test("the server itself refuses a script", async () => {
  const { problems } = await one.publishing.publish(admin, [post("[a](javascript:x)", [(await latest()).id])]);
  expect(problems).toEqual([
    { file: "courses/post/intro/en.mdx", line: 5, message: expect.stringContaining("javascript:") },
  ]);
});

test.each([
  ["courses/big/course.yaml", 101, "at most 100 KB"],
  ["courses/big/intro/exercises/a/exercise.yaml", 101, "at most 100 KB"],
  ["courses/big/intro/exercises/a/expected.json", 2049, "at most 2048 KB"],
  ["courses/big/intro/a.sql", 2049, "a page of more than 2 MB"],
])("%s of %i KB would hold up the site, and is refused", async (path, kb, reason) => {
  const more = { "courses/big/intro/a.sql": "", [path]: "-".repeat(kb * 1024) };
  const files = madeCourse("big", { text: '<Sandbox file="a.sql" />', more });
  const { problems } = await one.publishing.publish(admin, [{ courseId: "big", files, seen: [] }]);
  expect(problems).toMatchObject([{ message: expect.stringContaining(reason) }]);
});

test("a course cannot take another's address or ids", async () => {
  const files = madeCourse("thief", { slug: "Kept", lessonId: "post-intro" });
  const { problems } = await one.publishing.publish(admin, [{ courseId: "thief", files, seen: [] }]);
  expect(problems.map(({ message }) => message)).toEqual([
    'The lesson id "post-intro" belongs to the course "post".',
    'The address /courses/kept belongs to the course "kept".',
  ]);
});

test("a token is stored hashed, keeps to its course, and stops when it is revoked", async () => {
  const secret = await createApiToken(db, { scope: "publish", label: "", courseId: "own" });
  expect(JSON.stringify(await db.select().from(apiTokens))).not.toContain(secret.slice(-20));
  const token = await requireApiToken(other, `Bearer ${secret}`, "publish");
  const publisher = tokenPublisher(token);
  expect(await one.publishing.publish(publisher, [post("Mine.")])).toMatchObject({ error: "forbidden" });
  expect((await one.publishing.stateFor(publisher)).versions).toEqual([]);
  // Knowing the hash of another course's file does not bring the file.
  const courses = [{ id: "own", files: (await latest()).files, seen: [] }];
  expect(await receive(db, publisher, { courses, contents: {} })).toMatchObject({ error: "invalid" });
  await revokeApiToken(db, token.id);
  expect(await outcome(requireApiToken(other, `Bearer ${secret}`, "publish"))).toBe("signed-out");
});

test("a backup holds the versions, and an empty or damaged cache is filled from them", async () => {
  const [file, before] = [join(scratch, "site.backup"), await latest()];
  await writeBackup(db, createWriteStream(file));
  await db.delete(courseVersions);
  await restoreBackup(db, file, { replace: true });
  expect(await latest()).toEqual(before);
  const { cacheDir, text } = await instance("empty");
  expect(await text()).toContain("First.");
  const cached = readdirSync(cacheDir, { recursive: true, encoding: "utf8" }).find((path) => path.endsWith("en.mdx"));
  writeFileSync(join(cacheDir, cached), "");
  expect(await (await instance("empty")).text()).toContain("First.");
});

test("a folder that clashes is not reloaded, and at a start the published course is set aside", async () => {
  const root = writeFiles(join(scratch, "clashing"), madeCourse("kept"));
  const running = await instance("running", db, root);
  writeFiles(root, madeCourse("kept", { lessonId: "post-intro" }));
  expect(await running.content.reload()).toMatchObject([
    { message: expect.stringContaining('published course "post"') },
  ]);
  expect(await running.text()).toContain("First.");

  const started = await instance("running", db, root);
  expect(started.content.current.courses.map(({ id }) => id)).toEqual(["kept"]);
  expect(started.publishing.served.troubles).toMatchObject([{ courseId: "post", number: 3 }]);
  expect(errors).toHaveBeenLastCalledWith(expect.stringMatching(/"post" is not served.\n.*lesson id "post-intro"/));
  writeFiles(root, madeCourse("kept"));
  expect(await started.content.reload()).toEqual([]);
  expect(await started.text()).toContain("First.");
  expect(started.publishing.served.troubles).toEqual([]);
});

test("a version that no longer loads, or is withdrawn, leaves the folder's course in its place", async () => {
  const { id, files } = await latest();
  const { "courses/post/intro/lesson.yaml": _, ...rest } = files;
  await db.update(courseVersions).set({ files: rest }).where(eq(courseVersions.id, id));
  const started = await instance("later");
  expect(await started.text()).toContain("From the folder.");
  expect(started.publishing.served.troubles[0].reasons[0]).toMatch(
    /^courses\/post\/intro\/lesson.yaml:1: This file is missing/,
  );

  await one.publishing.withdraw(admin, id);
  expect(await one.text()).toContain("From the folder.");
  expect(one.content.current.isPublished("post")).toBe(false);
});
