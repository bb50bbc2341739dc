import { appendFileSync, cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkContent } from "@/lib/content/check/check";
import { openContent } from "@/lib/content/store";
import { gradeAnswer } from "@/lib/grading/grade";
import { openExercise } from "@/lib/grading/open-exercise";
import { originOf } from "@/lib/grading/origin";
import { isSameTask } from "@/lib/grading/version";
import { LabError } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import { SiteExercises } from "@/lib/server/site-exercises";
import { FIXTURE_SITE } from "../grading/open-exercise";
import { scratchFolder } from "../scratch";

async function site() {
  const root = scratchFolder();
  cpSync(FIXTURE_SITE, root, { recursive: true });
  const folder = join(root, "courses/kinds/sql/exercises/reload");
  await checkContent({ root, path: folder, update: true });
  const [store, exercises] = [await openContent({ folder: root }), new SiteExercises()];
  onTestFinished(() => exercises.close());

  const edit = (file: string, change: (text: string) => string) =>
    writeFileSync(join(folder, file), change(readFileSync(join(folder, file), "utf8")));
  async function open() {
    expect(await store.reload()).toEqual([]);
    return exercises.open(store.current, store.current.exercise("reload"));
  }
  async function grade(file: string) {
    const { exercise } = await open();
    const lab = nodeLab({ datasets: store.current.datasets });
    return gradeAnswer(lab, exercise, readFileSync(join(folder, file), "utf8")).finally(() => lab.close());
  }
  const editDataset = (sql: string) => appendFileSync(join(root, "datasets/shop.sql"), sql);
  return { store, exercises, edit, editDataset, open, grade };
}

test("a current expected.json is used as it is, and other engines make another version of the same task", async () => {
  const { store, open } = await site();
  const [bundle, { datasets }] = [store.current.exercise("reload"), store.current];
  const origin = await originOf(bundle, datasets);
  const withLab = vi.fn();
  const { exercise } = await openExercise(bundle, origin, withLab);
  expect(withLab).not.toHaveBeenCalled();
  expect(await open()).toEqual({ exercise, isStale: false });

  const lab = nodeLab({ datasets });
  const upgraded = await openExercise(bundle, { ...origin, engines: "next" }, (work) => work(lab)).finally(lab.close);
  expect(upgraded).toMatchObject({ isStale: false, exercise: { expected: { mistakes: exercise.expected.mistakes } } });
  expect(upgraded.exercise.version).not.toBe(exercise.version);
  expect(isSameTask(upgraded.exercise.version, exercise.version)).toBe(true);
});

test.each([
  ["an edited dataset", ({ editDataset }) => editDataset("UPDATE sales SET amount = amount + 1;")],
  ["an edited scenario", ({ edit }) => edit("exercise.yaml", (text) => text.replaceAll("06-01", "06-02"))],
])("after %s, right answers pass, mistakes are explained, and the version is new", async (_, change) => {
  const made = await site();
  const before = await made.open();
  change(made);
  const after = await made.open();
  expect(after.isStale).toBe(true);
  expect(after.exercise.version).not.toBe(before.exercise.version);
  expect((await made.grade("solution.sql")).passed).toBe(true);
  expect((await made.grade("mistakes/no-transaction.sql")).mistake).toBe("no-transaction");
});

test("an expected.json of release 0.2.0 is recorded again", async () => {
  const { edit, grade } = await site();
  edit("expected.json", (text) =>
    JSON.stringify({ ...JSON.parse(text), from: undefined, starter: undefined, mistakes: {} }),
  );
  expect((await grade("mistakes/no-transaction.sql")).mistake).toBe("no-transaction");
});

test("a known mistake that brings the lab down does not stop grading", async () => {
  const { store } = await site();
  const [{ definition, files }, { datasets }] = [store.current.exercise("reload"), store.current];
  const bundle = { definition, files: { ...files, "mistakes/no-transaction.sql": "SELECT 'fatal'" } };
  const lab = nodeLab({ datasets });
  onTestFinished(() => lab.close());
  const crash = vi.fn(() => Promise.reject(new LabError("crashed", "Out of memory")));
  const shaky = {
    ...lab,
    sandbox(options) {
      const sandbox = lab.sandbox(options);
      const run = sandbox.run.bind(sandbox);
      sandbox.run = (sql, ...rest) => (sql.includes("fatal") ? crash() : run(sql, ...rest));
      return sandbox;
    },
  };
  const { exercise } = await openExercise(bundle, await originOf(bundle, datasets), (work) => work(shaky));
  expect(crash).toHaveBeenCalled();
  expect((await gradeAnswer(lab, exercise, files["solution.sql"])).passed).toBe(true);
});

test.each([
  ["ALTER TABLE facts RENAME day TO other;", 'column "day" does not exist'],
  ["SELEC", "syntax error"],
])("an exercise whose solution no longer runs judges nobody, and the admin is told (%#)", async (sql, words) => {
  const { store, exercises, editDataset, open } = await site();
  vi.spyOn(console, "error").mockImplementation(() => {});
  editDataset(sql);
  expect(await open()).toEqual({ exercise: null, problem: expect.stringContaining(words) });
  await expect.poll(() => exercises.review(store.current).waiting).toBe(0);
  const broken = exercises.review(store.current).broken.map(({ path }) => path);
  expect(broken).toEqual(expect.arrayContaining(["kinds/sql/exercises/reload", "kinds/dags/exercises/safe-task"]));
  expect(broken).not.toContain("kinds/dags/exercises/alert");
});
