import { randomUUID } from "node:crypto";
import { existsSync, readdirSync, readFileSync, renameSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { recordExample } from "@/lib/content/examples/record";
import { CardCache } from "@/lib/content/load/card-cache";
import { loadFolder } from "@/lib/content/load/load-folder";
import { readManifest } from "@/lib/lab/built-files";
import { leavingLinks } from "@/lib/publishing/client/links";
import { packCourse } from "@/lib/publishing/client/pack";
import { publishFolder } from "@/lib/publishing/client/publish-folder";
import { pull } from "@/lib/publishing/client/pull";
import { RemoteSite } from "@/lib/publishing/client/remote-site";
import { changesBetween, listOf } from "@/lib/publishing/course-files";
import { plainFile } from "@/lib/publishing/line-ends";
import { tempContent } from "../content/temp-content";
import { scratchFolder } from "../scratch";
import { madeCourse, writeFiles } from "./made-course";

vi.mock("@/lib/content/examples/record", { spy: true });

const TEXT = "courses/post/intro/en.mdx";

/** A folder that has pulled version 1 of a site, to which `add` adds. */
async function pulled(more = {}) {
  const versions = [];
  const add = (files, courseId = "post") =>
    versions.push({
      id: randomUUID(),
      courseId,
      slug: courseId,
      number: versions.length + 1,
      kind: "published",
      files,
    });
  const files = async (id) => versions.find((version) => version.id === id).files;
  const site = { state: async () => ({ versions }), files, fileList: async (id) => listOf(await files(id)) };
  const root = scratchFolder();
  add(madeCourse("post", { more }));
  await pull(site, root, {});
  return {
    root,
    add,
    pull: (options = {}) => pull(site, root, options),
    read: (path) => readFileSync(join(root, path), "utf8"),
  };
}

test("a pull takes the site's changes, and keeps the folder's", async () => {
  const { root, add, pull, read } = await pulled({ "courses/post/old/a.sql": "1", "datasets/a.sql": "1" });
  writeFiles(root, [
    ["datasets/a.sql", "mine"],
    [TEXT, read(TEXT).replaceAll("\n", "\r\n")],
  ]);
  add(madeCourse("post", { text: "Theirs.", more: { "datasets/a.sql": "1" } }));
  await pull();
  expect([read(TEXT), read("datasets/a.sql")]).toEqual([expect.stringContaining("Theirs."), "mine"]);
  expect(existsSync(join(root, "courses/post/old"))).toBe(false);
  await pull({ at: 1 });
  expect(read(TEXT)).toContain("Hello.");
});

test.each([
  ["mine", "Mine."],
  ["site", "Theirs."],
])("a file that both have changed stops a pull, until it is told to keep %s", async (keep, kept) => {
  const { root, add, pull, read } = await pulled();
  writeFiles(root, madeCourse("post", { text: "Mine." }));
  add(madeCourse("post", { text: "Theirs.", more: { "datasets/a.sql": "1" } }));
  await expect(pull()).rejects.toMatchObject({ refused: { problems: [{ file: TEXT }] } });
  expect(existsSync(join(root, "datasets"))).toBe(false);
  await pull({ keep });
  expect([read(TEXT), read("datasets/a.sql")]).toEqual([expect.stringContaining(kept), "1"]);
  expect(await pull()).toMatchObject([{ number: 2, changes: [] }]);
});

test("a pull finds the files whose names the folder spells decomposed", async () => {
  const [kept, dropped] = ["courses/post/мой/й.sql", "courses/post/мой/ё.sql"];
  const { root, add, pull, read } = await pulled({ [kept]: "1", [dropped]: "1" });
  const decomposed = join(root, "courses/post/мой".normalize("NFD"));
  renameSync(join(root, "courses/post/мой"), decomposed);
  renameSync(join(decomposed, "й.sql"), join(decomposed, "й.sql".normalize("NFD")));
  add(madeCourse("post", { more: { [kept]: "2" } }));
  await pull();
  expect(read(kept.normalize("NFD"))).toBe("2");
  expect([readdirSync(decomposed).length, readdirSync(join(root, "courses/post")).length]).toEqual([1, 3]);
});

test("sources that Windows has saved are sent as clean ones, and downloads as they are", () => {
  const more = { "datasets/a.sql": "SELECT 1;\n", "datasets/a.csv": "a\n1\n", "courses/post/intro/take.csv": "a\n" };
  const clean = madeCourse("post", { more });
  const saved = new Map(
    [...clean].map(([path, bytes]) => [path, Buffer.from(`\ufeff${bytes}`.replaceAll("\n", "\r\n"))]),
  );
  expect(
    changesBetween(listOf(clean), listOf(new Map([...saved].map(([path, bytes]) => [path, plainFile(path, bytes)])))),
  ).toEqual([{ path: "courses/post/intro/take.csv", kind: "changed" }]);
});

test("a pull writes nothing outside the folder, and does not mix two courses' datasets", async () => {
  const { add, pull } = await pulled();
  add(madeCourse("post", { more: { "datasets/a.sql": "1" } }));
  add(madeCourse("rail", { more: { "datasets/a.sql": "2" } }), "rail");
  await expect(pull()).rejects.toThrow("each have their own datasets/a.sql");
  add(madeCourse("post", { more: { "../outside": "" } }));
  await expect(pull()).rejects.toThrow("unfit paths");
});

test("a course is sent with the datasets that are not only another's, and with today's origin in its records", async () => {
  const { root, write, edit } = tempContent();
  write("datasets/spare.sql", "SELECT 1;");
  write("datasets/notes.txt", "private");
  edit("loads/exercises/reload/expected.json", '"engines":', '"engines": "old", "was":');
  const content = await loadFolder(root, { cache: new CardCache() });
  const [pipelines, solo] = await Promise.all(content.courses.map((course) => packCourse(content, course, [])));
  const datasets = (files) => [...files.keys()].filter((path) => path.startsWith("datasets/"));
  expect(datasets(pipelines)).toEqual(["datasets/shop-orders.csv", "datasets/shop.sql", "datasets/spare.sql"]);
  expect(datasets(solo)).toEqual(["datasets/spare.sql"]);
  const { from } = JSON.parse(pipelines.get("courses/pipelines/loads/exercises/reload/expected.json").toString());
  expect(from.engines).toBe((await readManifest()).engines);
});

test("an example is run again only once it has changed, and not at all for a folder that is behind", async () => {
  const root = scratchFolder();
  const versions = [];
  const site = {
    state: async () => ({ versions, troubled: [] }),
    fileList: async () => ({}),
    publish: vi.fn(async () => ({ versions: [] })),
  };
  const runs = [{ statements: [{ tag: "SELECT 1", columns: ["a"], rows: [["1"]] }] }];
  const outcomes = JSON.stringify({ "a.sql": { kind: "sql", runs } });
  const publish = (words, sql) => {
    const more = { "courses/post/intro/a.sql": sql, "courses/post/intro/outcomes.json": outcomes };
    writeFiles(root, madeCourse("post", { text: `${words}\n\n<Sandbox file="a.sql" />`, more }));
    return publishFolder(site, root, { say() {} });
  };
  await publish("Tpyo.", "SELECT 1 AS a;");
  await publish("Typo.", "SELECT 1 AS a;");
  expect(recordExample).toHaveBeenCalledTimes(1);
  for (const _ of [1, 2]) await expect(publish("Typo.", "SELECT 2 AS a;")).rejects.toThrow("has problems");

  versions.push({ id: randomUUID(), courseId: "post", kind: "published" });
  site.publish.mockRejectedValue(new Error("Unseen."));
  await expect(publish("Typo.", "SELECT 3 AS a;")).rejects.toThrow("Unseen.");
  expect(recordExample).toHaveBeenCalledTimes(3);
});

test("a lesson may link to a course that the site has and the folder lacks, but not to what the folder has dropped", async () => {
  const root = scratchFolder();
  const courses = ["post", "next"].map((id) => ({ id, slug: id, listed: ["start"] }));
  const site = {
    state: async () => ({ versions: [], troubled: [], courses }),
    publish: async () => ({ versions: [] }),
  };
  const publish = (text) => publishFolder(site, writeFiles(root, madeCourse("post", { text })), { say() {} });
  await publish("[On](/courses/next/start), with [its words](/glossary/next).");
  await expect(publish("[A](/courses/next/stort)\n\n[B](../start)")).rejects.toMatchObject({
    refused: {
      problems: ["stort", "start"].map((slug) => ({ message: expect.stringContaining(`no lesson "${slug}"`) })),
    },
  });
});

test("a link may stay within its course, and no more", () => {
  const { root, path } = tempContent();
  symlinkSync(path("loads/append.sql"), path("retries/within.sql"));
  symlinkSync(path("courses/solo"), path("retries/beyond"));
  expect(leavingLinks(root, path("courses/pipelines"))).toMatchObject([{ file: path("retries/beyond") }]);
});

test.each([
  [" https://Learn.example.org/en/admin ", "https://learn.example.org"],
  ["learn.example.org", "https://learn.example.org"],
  ["localhost:3000/", "http://localhost:3000"],
])("%j is the site %s", (typed, origin) => expect(new RemoteSite(typed, "token\r\n").origin).toBe(origin));
