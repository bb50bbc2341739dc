import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkFolder } from "@/lib/cli/check-folder";
import { CardCache } from "@/lib/content/load/card-cache";
import { blockingProblems, loadFolder } from "@/lib/content/load/load-folder";
import { parallelLoader } from "@/lib/content/threads/parallel-loader";
import { writeFiles } from "../publishing/made-course";
import { scratchFolder } from "../scratch";

const slugs = Array.from({ length: 40 }, (_, index) => `l${index}`);
const settings = (id: string) => `{ id: ${id}, level: beginner, minutes: 1, free: true }`;
const root = writeFiles(scratchFolder(), [
  [
    "courses/big/course.yaml",
    `{ id: big, languages: [en], title: { en: Big }, description: { en: Big }, sections: [{ title: { en: All }, lessons: [${slugs}] }] }`,
  ],
  ...slugs.flatMap((slug) => [
    [`courses/big/${slug}/lesson.yaml`, settings(slug)],
    [`courses/big/${slug}/en.mdx`, `---\ntitle: ${slug}\n---\n\n${slug === "l35" ? "<Nothing />" : "Words."}\n`],
  ]),
]);

test("lessons that are parsed in threads come out as on one, in the course's order", async () => {
  const load = async (loader) => {
    const loaded = await loadFolder(root, { cache: new CardCache(), loader });
    return { cards: [...loaded.lessons.values()].map(({ card }) => card), problems: blockingProblems(loaded) };
  };
  const spread = await load(parallelLoader());
  expect(spread).toEqual(await load(undefined));
  expect(spread.cards.map(({ id }) => id)).toEqual(slugs);
  expect(spread.problems).toMatchObject([{ file: join(root, "courses/big/l35/en.mdx"), line: 5 }]);
});

test("a check of one lesson keeps what it learns of the others, and still sees them change", async () => {
  const check = async () => (await checkFolder({ root, path: join(root, "courses/big/l0") })).problems;
  expect(await check()).toEqual([]);
  expect(existsSync(join(root, ".runtwice-cache/check/cards.json"))).toBe(true);
  writeFileSync(join(root, "courses/big/l1/lesson.yaml"), settings("l0"));
  expect(await check()).toMatchObject([{ message: expect.stringContaining('Duplicate lesson id "l0"') }]);
});
