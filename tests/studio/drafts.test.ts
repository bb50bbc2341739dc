import { randomBytes } from "node:crypto";
import { join } from "node:path";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { openContent } from "@/lib/content/store";
import { courseFiles, exerciseProgress, users } from "@/lib/db/schema";
import { ServedDatasets } from "@/lib/lab/served-datasets";
import { changesBetween, listOf } from "@/lib/publishing/course-files";
import { adminPublisher } from "@/lib/publishing/publisher";
import { Publishing } from "@/lib/publishing/publishing";
import { actionSchema } from "@/lib/studio/api";
import { catchUp, joinTexts } from "@/lib/studio/catch-up";
import {
  editsShelf,
  readDraft,
  readDraftFiles,
  readReplacedFiles,
  revisionOf,
  textOf,
  withDraft,
} from "@/lib/studio/draft";
import { applyEdits, markChecked, saveEdits, saveText } from "@/lib/studio/edit-draft";
import { publishDraft, reviewDraft } from "@/lib/studio/publish-draft";
import { discardDraft, openDraft } from "@/lib/studio/site-copy";
import { Workshops } from "@/lib/studio/workshops";
import { addUser } from "../db/test-db";
import { twoInstances } from "../db/two-instances";
import { madeCourse, writeFiles } from "../publishing/made-course";
import { scratchFolder } from "../scratch";

// The tests go on from one another, since reading a draft or trying a course takes a process.
const { db, other } = await twoInstances();
const scratch = scratchFolder();
const TEXT = "courses/post/intro/en.mdx";
const paragraphs = "One.\n\nTwo.\n\nThree.\n\nFour.\n\nFive.";
const onWindows = (text) => `\ufeff${text.replaceAll("\n", "\r\n")}`;
const first = madeCourse("post", { text: paragraphs });
const folder = writeFiles(join(scratch, "content"), [...first, [TEXT, onWindows(first.get(TEXT).toString())]]);
const [content, cacheDir] = [await openContent({ folder }), join(scratch, "cache")];
const datasets = new ServedDatasets(() => [], join(cacheDir, "lab"));
const parts = {
  db,
  workshops: new Workshops({ db, content, cacheDir }),
  publishing: new Publishing({ db, content, datasets, cacheDir }),
};
afterAll(() => parts.workshops.close());
const author = await addUser(db);
await openDraft(parts, "post");

const draft = () => withDraft(db, "post", (_, held) => held);
const read = (path = TEXT) =>
  withDraft(db, "post", async (tx, held) => textOf((await readDraftFiles(tx, held, [path])).get(path)));
const save = async (path: string, text: string, userId = author.id) =>
  saveText(db, "post", userId, path, { text, revision: revisionOf((await draft()).files[path]) });
const edit = async (from: string, to: string) => save(TEXT, (await read()).replace(from, to));
const review = (shown = []) => reviewDraft(parts, content.current, "post", shown);
const use = async (work) => (await parts.workshops.use("post", work)).value;
const apply = ({ edits }) => withDraft(db, "post", (tx, held) => applyEdits(tx, held, author.id, edits));
const act = async (action) => apply(await use((workshop) => workshop.act(action)));
const upload = (path: string, text: string) => apply({ edits: new Map([[path, Buffer.from(text)]]) });
const discard = async () => discardDraft(parts, "post", (await draft()).key);
async function publish() {
  const { key, files } = await draft();
  await markChecked(db, "post", files);
  return publishDraft(parts, "post", author.id, { key, message: "" });
}

test("source files that were saved on Windows, in the folder or for an upload, are no change", async () => {
  expect((await draft()).files).toEqual(listOf(first));
  expect(await upload(TEXT, onWindows(await read()))).toEqual(listOf(first));
});

test("of two saves over one revision, on two instances, one is kept and the other gets its text", async () => {
  const revision = revisionOf((await draft()).files[TEXT]);
  const saves = await Promise.all(
    [db, other].map((each, index) => saveText(each, "post", author.id, TEXT, { text: `Text ${index}`, revision })),
  );
  expect(saves.map(({ saved }) => saved).sort()).toEqual([false, true]);
  expect(saves.map(({ note }) => note.text)).toEqual([await read(), await read()]);
});

test("an upload is stored and read whole, though other saves sweep bytes away meanwhile, and a refused one leaves none", async () => {
  const path = "courses/post/intro/large.zip";
  const stored = () => db.$count(courseFiles, eq(courseFiles.courseId, editsShelf("post")));
  const send = (bytes, revision) => saveEdits(db, "post", author.id, new Map([[path, bytes]]), () => revision);
  const revision = async () => revisionOf((await draft()).files[path]);
  let isUploading = true;
  const meanwhile = (async () => {
    for (let turn = 0; isUploading; turn++) {
      await save(TEXT, `Text ${turn}`);
      const { draft, bytes } = await readDraft(other, "post", () => [path]);
      expect(listOf(bytes)[path]).toBe(draft.files[path]);
    }
  })();
  const versions = Array.from({ length: 3 }, () => randomBytes(1_500_000));
  for (const bytes of versions) await send(bytes, await revision());
  isUploading = false;
  await meanwhile;
  expect(versions[2].equals((await readDraft(db, "post", () => [path])).bytes.get(path))).toBe(true);

  const before = await stored();
  await expect(send(versions[0], 1)).rejects.toMatchObject({ code: "changed" });
  expect(await stored()).toBe(before);
  await send(null, await revision());
});

test("only the latest text is stored, and discarding takes the draft that was seen", async () => {
  const stored = () => db.$count(courseFiles, eq(courseFiles.courseId, editsShelf("post")));
  const { key } = await draft();
  await save(TEXT, "Later");
  expect(await stored()).toBe(1);
  await expect(discardDraft(parts, "post", key)).rejects.toMatchObject({ code: "changed" });
  await discardDraft(parts, "post", (await draft()).key);
  expect([await read(), await stored()]).toEqual([expect.stringContaining("Three."), 0]);
});

test.each([
  "courses/post/../other/a.sql",
  "courses/other/a.sql",
  "courses/post/intro/EN.mdx",
  "courses/post/intro",
  `${TEXT}/a`,
  "datasets/.env",
])("%s is refused", (path) => expect(save(path, "a")).rejects.toMatchObject({ code: "invalid" }));

test("a download keeps its Windows line ends and its BOM", async () => {
  const path = "courses/post/intro/windows.txt";
  await upload(path, onWindows("a\nb\n"));
  const before = (await draft()).files[path];
  await save(path, await read(path));
  expect([await read(path), (await draft()).files[path]]).toEqual(["a\nb\n", before]);
});

test("an edit outlives its author's account", async () => {
  const { id } = await addUser(db);
  await save("courses/post/intro/notes.txt", "Kept", id);
  await db.delete(users).where(eq(users.id, id));
  expect(await read("courses/post/intro/notes.txt")).toBe("Kept");
});

test("a change to the content folder is brought in before publishing, and an unchecked draft is refused", async () => {
  await edit("One.", "Mine.");
  writeFiles(folder, madeCourse("post", { text: paragraphs.replace("Five.", "The folder's.") }));
  await content.reload();
  await expect(publishDraft(parts, "post", author.id, { ...(await draft()), message: "" })).rejects.toMatchObject({
    code: "unchecked",
  });
  expect(await publish()).toMatchObject({ error: "unseen" });
  const { key, behind } = await review();
  expect(behind).toMatchObject({ version: null, difference: [{ path: TEXT }], clashes: [] });
  await catchUp(parts, "post", { key, siteKey: behind.siteKey, takeSite: [] });
  expect(await read()).toMatch(/Mine\..*The folder's\./s);
});

test("a version that came meanwhile refuses the draft, which keeps its own side of a clash", async () => {
  const files = madeCourse("post", {
    text: paragraphs.replace("One.", "Theirs."),
    more: { "courses/post/new.txt": "New" },
  });
  await parts.publishing.publish(adminPublisher(author), [{ courseId: "post", files, seen: [] }]);
  expect(await publish()).toMatchObject({ error: "unseen" });
  const { key, behind } = await review();
  expect(behind.clashes).toEqual([
    { path: TEXT, kind: "changed", lines: expect.arrayContaining(["-Theirs.", "+Mine."]) },
  ]);
  await catchUp(parts, "post", { key, siteKey: behind.siteKey, takeSite: [] });
  expect([await read(), await read("courses/post/new.txt")]).toEqual([expect.stringContaining("Mine."), "New"]);
});

test("scaffolds add, move and remove, and publishing warns of the exercises that students have passed", async () => {
  const outline = async () =>
    (await use((workshop) => workshop.report())).sections[0].lessons.map(({ slug, exercises }) => [
      slug,
      ...exercises.map(({ name }) => name),
    ]);
  await act({ do: "add-lesson", name: "next", paid: false });
  for (const name of ["a", "b", "c"]) await act({ do: "add-exercise", lesson: "intro", name, kind: "quiz" });
  await act({ do: "move-lesson", lesson: "next", step: -1 });
  await act({ do: "move-exercise", lesson: "intro", name: "c", step: -1 });
  expect(await outline()).toEqual([["next"], ["intro", "a", "c", "b"]]);
  await act({ do: "remove-lesson", lesson: "next" });
  await act({ do: "remove-exercise", lesson: "intro", name: "a" });
  expect(await outline()).toEqual([["intro", "c", "b"]]);
  expect(await parts.workshops.use("post", (workshop) => workshop.act({ do: "remove-lesson", lesson: ".." }))).toEqual({
    failure: 'There is no lesson "..".',
  });

  // A quiz is proved with no lab.
  const { proveExercise } = await import("@/lib/grading/prove");
  const changes = [{ path: "packages/", kind: "added" }];
  const check = (results) =>
    use((workshop) => workshop.check({ results: JSON.stringify(results), changes, replaced: new Map() }));
  const results = {};
  for (const { key, bundle, origin } of (await check({})).result.jobs)
    results[key] = { exercise: await proveExercise(undefined, bundle, origin) };
  const checked = await check(results);
  expect(checked.result.problems).toEqual([]);
  await apply(checked);
  expect(await publish()).toMatchObject({ versions: [{ number: 2 }] });

  const ids = await use((workshop) => workshop.exerciseIds());
  await db
    .insert(exerciseProgress)
    .values(ids.map((exerciseId) => ({ userId: author.id, exerciseId, passedAt: new Date() })));
  await edit("Mine.", "A typo.");
  expect((await review(ids)).passed).toEqual([]);
  await save("courses/post/intro/exercises/c/en.mdx", "---\ntitle: C\n---\n\nOther words.\n");
  expect((await review([ids[0]])).passed).toMatchObject([
    { path: "intro/exercises/c", students: 1, isRemoved: false },
    { path: "intro/exercises/b", students: 1, isRemoved: true },
  ]);
});

test("what publishing would refuse shows while the author writes", async () => {
  const settings = "courses/post/course.yaml";
  const text = await read(settings);
  await expect(save(settings, text + " ".repeat(103_000))).rejects.toThrow("at most 100 KB");
  await save(settings, text.replace("id: post", "id: other"));
  expect((await use((workshop) => workshop.report())).problems).toMatchObject([
    { file: settings, message: expect.stringContaining('must stay "post"') },
  ]);
  await upload("courses/post/intro/long.sql", `-- ${"a".repeat(2 ** 21)}`);
  await edit("Two.", '<Sandbox file="long.sql" />');
  expect(await parts.workshops.use("post", (workshop) => workshop.page("intro", "en"))).toEqual({
    failure: expect.stringContaining("more than 2 MB"),
  });
  await discard();
});

async function check(otherCourses = []) {
  const held = await draft();
  const [changes, replaced] = [changesBetween(held.base, held.files), await readReplacedFiles(db, held)];
  return (await use((workshop) => workshop.check({ results: "{}", otherCourses, changes, replaced }))).result;
}

test("a check runs only the examples that differ from the site's", async () => {
  const outcome = { kind: "sql", runs: [{ statements: [{ tag: "SELECT 1", columns: ["a"], rows: [["1"]] }] }] };
  await upload("courses/post/intro/outcomes.json", JSON.stringify({ "a.sql": outcome, "b.sql": outcome }));
  for (const name of ["a", "b"]) await upload(`courses/post/intro/${name}.sql`, "SELECT 1 AS a;");
  await edit("Four.", 'Tpyo.\n\n<Sandbox file="a.sql" />\n\n<Sandbox file="b.sql" />');
  expect(await publish()).toHaveProperty("versions");

  await edit("Tpyo.", "Typo.");
  expect(await check()).toEqual({ problems: [], updates: [] });
  await upload("courses/post/intro/b.sql", "SELECT 2 AS a;");
  expect((await check()).jobs).toMatchObject([{ example: { id: "b.sql" } }]);
  await edit('file="a.sql"', 'file="a.sql" fails');
  expect((await check()).jobs).toHaveLength(2);
  await discard();
});

test("a dataset that does not load is answered with its line and cause", async () => {
  await upload("datasets/bad.sql", "SELECT 1;\nSELECT nothing;");
  const { datasets } = await use((workshop) => workshop.labManifest());
  expect(await use((workshop) => workshop.labFile(datasets.bad.split("?")[0]))).toEqual({
    fault: expect.stringMatching(/line 2.*"nothing" does not exist/),
  });
  await discard();
});

test("a check follows links to the site's other courses, and leaves a course's Python to the browser", async () => {
  const otherCourses = [{ id: "next", slug: "next", listed: ["start"] }];
  await edit("Two.", "[On](/courses/next/start) and [off](/courses/next/stort).");
  expect((await check(otherCourses)).problems).toMatchObject([
    { file: TEXT, message: expect.stringContaining('no lesson "stort"') },
  ]);
  await act({ do: "add-exercise", lesson: "intro", name: "script", kind: "python" });
  expect((await check()).jobs).toMatchObject([{ bundle: { definition: { kind: "python" } } }]);
  const ids = await use((workshop) => workshop.exerciseIds());
  expect(await use((workshop) => workshop.exercise(ids.at(-1)))).toBeNull();
  await discard();
});

test("a dataset is made again from new files, and keeps a file that another loads", async () => {
  await upload("datasets/towns.sql", "COPY a FROM 'own.csv';\nCOPY b FROM 'shared.csv';");
  await upload("datasets/roads.sql", "COPY b FROM 'shared.csv';");
  for (const name of ["own", "shared"]) await upload(`datasets/${name}.csv`, name);
  const files = [{ name: "Big.CSV", base64: Buffer.from(onWindows("name;people\nTver;400\n")).toString("base64") }];
  const action = { do: "add-dataset", name: "towns", files, choices: {} };
  expect(await parts.workshops.use("post", (workshop) => workshop.act(action))).toEqual({
    failure: expect.stringContaining("exists already"),
  });
  const data = Object.keys(await act({ ...action, replace: true })).filter((path) => path.startsWith("datasets/"));
  expect(data.sort()).toEqual(
    ["roads.sql", "shared.csv", "towns-big.csv", "towns.sql"].map((name) => `datasets/${name}`),
  );
});

test("an upload is held to its size, and its files' names to their folder", () => {
  const fits = (name: string, bytes: number) => {
    const files = [{ name, base64: Buffer.alloc(bytes).toString("base64") }];
    return actionSchema.safeParse({ do: "add-dataset", name: "a", files, choices: {} }).success;
  };
  const limit = 20 * 2 ** 20;
  expect([fits("a.csv", limit), fits("a.csv", limit + 1), fits("..", 1), fits("../a.csv", 1)]).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("changes to lines far apart are joined, and changes to one line never are", () => {
  const lines = Array.from({ length: 20 }, (_, index) => `Line ${index}\n`);
  const line = fc.nat(lines.length - 1);
  fc.assert(
    fc.property(line, line, (a, b) => {
      const mine = lines.with(a, "Mine\n");
      const joined = joinTexts(lines.join(""), mine.join(""), lines.with(b, "Theirs\n").join(""));
      if (a === b) expect(joined).toBeUndefined();
      else if (Math.abs(a - b) > 2 || joined !== undefined) expect(joined).toBe(mine.with(b, "Theirs\n").join(""));
    }),
  );
});
