import { afterAll, describe, expect, test } from "vitest";
import { exerciseWith } from "@/lib/grading/exercise";
import { gradeAnswer } from "@/lib/grading/grade";
import { judge } from "@/lib/grading/kinds/graders";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { exerciseSchema } from "@/lib/grading/kinds/schema";
import { proveExercise } from "@/lib/grading/prove";
import { verdictMessage } from "@/lib/grading/story/message";
import { validateExercise } from "@/lib/grading/validate";
import type { Lab } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import { FIXTURE_SITE, loadExercise } from "./open-exercise";

const NAMES = ["reload", "city-totals", "after-the-crash", "gate", "alert", "green-run", "safe-task", "wait", "module"];
const loaded = {};
for (const name of NAMES) loaded[name] = await loadExercise(name, FIXTURE_SITE);
const load = (name: string) => loaded[name];
const file = (name: string, path: string) => load(name).bundle.files[path] ?? "";
const lab = nodeLab({ datasets: load("reload").datasets });
afterAll(() => lab.close());

const told = async (name: string, code: string, on: Lab = lab) =>
  verdictMessage(await gradeAnswer(on, load(name).exercise, code), "en");

test.each(NAMES)("%s holds, and its expected.json is current", async (name) => {
  const { bundle, origin } = load(name);
  expect(await proveExercise(lab, bundle, origin)).toEqual({
    expected: { ...JSON.parse(file(name, "expected.json")), from: origin },
    problems: [],
  });
});

const TOTALS = "SELECT city, sum(amount) AS total FROM sales GROUP BY 1";

test.each([
  ["city-totals", `${TOTALS} ORDER BY 2 DESC, 1`, "Passed"],
  ["city-totals", `${TOTALS.replace("(amount)", "(amount)::float")} ORDER BY 2 DESC, 1 DESC`, "Passed"],
  ["city-totals", `${TOTALS} ORDER BY 2`, "not in the order"],
  [
    "city-totals",
    `${TOTALS.replace("total", "sum")} ORDER BY 2 DESC`,
    "named `city`, `sum`; the task asks for `city`, `total`",
  ],
  [
    "city-totals",
    `${TOTALS.replace("(amount)", "(amount)::text")} ORDER BY sum(amount) DESC`,
    "column 2 holds text or the like; the task asks for numbers",
  ],
  ["reload", "DELETE FROM facts\nWHERE day = {{ ds }}", /line 2: .* put it in single quotes: `'\{\{ ds \}\}'`/],
  ["city-totals", "SELECT 1", "has 1 column; the task asks for 2"],
  [
    "city-totals",
    `${TOTALS} HAVING city IS NOT NULL ORDER BY 2 DESC`,
    "no city. Your query runs. Your result: 3 rows, where there should be 4.",
  ],
  ["city-totals", `${TOTALS} ORDER BY 2 DESC; DELETE FROM sales WHERE id = 1`, "`sales`: changed by the run"],
  ["city-totals", "CREATE TABLE t ()", "It gave no result"],
  ["gate", file("gate", "starter.sql"), "should have stopped with an error"],
  ["reload", " -- nothing\n/* at all */;", "the answer is empty"],
  ["reload", `SELECT 1 ${" ".repeat(50_000)}`, "too long"],
  ["reload", "BEGIN; DELETE FROM facts", "a transaction still open"],
  ["reload", "DROP TABLE facts", 'could not be read, because relation "facts" does not exist'],
  ["reload", `${file("reload", "solution.sql")} DROP TABLE sales`, "`sales`: could not be read"],
  ["reload", "SELECT 1;\r\nSELECT date '{{ next_ds }}'", /line 2: .* `\{\{ next_ds \}\}` is not filled in/],
  ["after-the-crash", '{"rows": " 0 "}', "Your prediction is right. The `DELETE` had already committed"],
  ["after-the-crash", "", "No answer yet"],
  ["after-the-crash", "[0]", "each question's name with its answer"],
  [
    "green-run",
    '{"tasks.load": "failed", "tasks.alert": "success", "run": "failed", "tries": 1}',
    "You said `failed`; it is `success`. Only the last",
  ],
  ["alert", "# nothing", "the answer is empty"],
  ["alert", file("alert", "mistakes/never-skips.py"), /should be `skipped`. .*its rule is `all_done`/],
  [
    "alert",
    `${file("alert", "solution.py").replace("    extract() >>", "    task(lambda: 1 / 0, task_id='extra')()\n    extract() >>")}`,
    "The run is `failed`, and should be `success`.",
  ],
  ["alert", "x = 1", "defines no DAG"],
  ["alert", "x = 1\nx.y", "could not be imported (line 2): AttributeError"],
  ["alert", file("alert", "starter.py"), "`alert` should wait for `extract`, and does not."],
  ["alert", file("alert", "solution.py").replaceAll("load", "save"), "There is no task `load`."],
  ["alert", file("alert", "solution.py").replaceAll("nightly", "my_own_name"), "Passed"],
  [
    "alert",
    file("alert", "solution.py").replace('print("loading")', "1 / 0"),
    /`load` is `failed`, and should be `success`.*ZeroDivisionError/,
  ],
  [
    "alert",
    file("alert", "solution.py").replace("PAGE", "page"),
    "`load` is made to fail. Run for 1 June 2026. Pages sent: `0`, where there should be `1`.",
  ],
  ["safe-task", file("safe-task", "solution.py").replace("[DELETE, INSERT]", 'DELETE + ";" + INSERT'), "Passed"],
  [
    "safe-task",
    file("safe-task", "mistakes/two-calls.py"),
    /The worker of `load` died after statement \d.*0 rows now. It had 3/,
  ],
  [
    "safe-task",
    file("safe-task", "solution.py").replace("[DELETE, INSERT]", 'f"BEGIN; {DELETE}; COMMIT; BEGIN; {INSERT}; COMMIT"'),
    "died inside statement 1",
  ],
  ["wait", file("wait", "starter.py"), /`export` comes late.*worker slot.*: \d+ hours.*; the limit is 5 minutes/],
  ["wait", file("wait", "solution.py").replace("=300", "=600"), "Passed"],
])("%s, answer %#", async (name, code, words) => {
  expect(await told(name, code)).toMatch(words);
});

test("a report that leaves out a scenario's crashes, or everything, does not pass", async () => {
  const { exercise } = load("reload");
  const report = await runAnswer(lab, exercise.plan, file("reload", "mistakes/no-transaction.sql"));
  const cut = report.map((one) => ({ ...one, looks: one.looks.filter(({ crash }) => !crash) }));
  for (const sent of [cut, []])
    expect(verdictMessage(judge(exercise, "", sent), "en")).toContain("did not run to its end");
});

describe("an exercise that does not hold", () => {
  const { bundle, origin, exercise } = load("reload");
  const solution = file("reload", "solution.sql");
  const problemsWith = async (files: Record<string, string>, more = {}) =>
    (
      await proveExercise(
        lab,
        {
          definition: exerciseSchema.parse({ ...bundle.definition, ...more }),
          files: { ...bundle.files, ...files },
        },
        origin,
      )
    ).problems;

  test.each([
    ["starter.sql", solution, "The starter passes"],
    ["mistakes/no-transaction.sql", solution, "This mistake passes"],
    ["solutions/other.sql", file("reload", "starter.sql"), 'This right answer fails in the scenario "twice"'],
    ["mistakes/no-transaction.sql", "SELEC", "too common a way"],
    ["solution.sql", file("reload", "mistakes/no-transaction.sql"), 'The solution fails in the scenario "twice"'],
  ])("%s is reported (%#)", async (path, code, words) => {
    expect(await problemsWith({ [path]: code })).toMatchObject([
      { file: path, message: expect.stringContaining(words) },
    ]);
  });

  test("two mistakes that behave alike are reported", async () => {
    const twin = { "mistakes/twin.sql": file("reload", "mistakes/no-transaction.sql") };
    expect(await problemsWith(twin, { mistakes: { "no-transaction": "One.", twin: "Two." } })).toMatchObject([
      { file: "mistakes/no-transaction.sql", message: expect.stringContaining('just as "twin"') },
      { file: "mistakes/twin.sql", message: expect.stringContaining('just as "no-transaction"') },
    ]);
  });

  test("what needs no lab is found without one", () => {
    const scenarios = [{ id: "a", title: { en: "A" }, checks: ["dya"], steps: [{ sql: "SELECT 1" }] }];
    const definition = exerciseSchema.parse({ ...bundle.definition, scenarios });
    const broken = {
      definition,
      files: { "mistakes/stray.sql": "", "expected.json": file("reload", "expected.json") },
    };
    expect(
      validateExercise(broken, ["en", "ru"])
        .map(({ message }) => message)
        .join("\n"),
    ).toMatch(
      /starter.sql is missing.*solution.sql is missing.*no-transaction.sql is missing.*no explanation.*no check "dya".*No step runs.*lacks `ru`/s,
    );
  });

  test("the version follows the rules and not the wording", () => {
    const versionWith = (more: object) =>
      exerciseWith(
        { ...bundle, definition: exerciseSchema.parse({ ...bundle.definition, ...more }) },
        exercise.expected,
      ).version;
    const [first] = "scenarios" in bundle.definition ? bundle.definition.scenarios : [];
    expect(versionWith({ hints: [], scenarios: [{ ...first, title: "Reworded" }] })).toBe(versionWith({}));
    expect(versionWith({ unchanged: [] })).not.toBe(versionWith({}));
  });
});

test("an endless answer fails, and the lab grades the next one", async () => {
  const impatient: Lab = { ...lab, sandbox: (options) => lab.sandbox({ ...options, timeLimitMs: 1500 }) };
  expect(await told("reload", "DO $$ BEGIN LOOP END LOOP; END $$", impatient)).toContain("was still running after");
  expect(await told("reload", file("reload", "solution.sql"))).toMatch(/^Passed/);
});

test("two checks that expect the same rows keep their own headings in feedback", async () => {
  const definition = exerciseSchema.parse({
    id: "twins",
    kind: "sql-load",
    prepare: "CREATE TABLE a (apples int); CREATE TABLE b (pears int)",
    checks: { a: { label: "A", sql: "TABLE a" }, b: { label: "B", sql: "TABLE b" } },
    scenarios: [{ id: "once", title: "Once", steps: [{ run: "2026-06-01" }] }],
  });
  const files = { "starter.sql": "INSERT INTO b VALUES (1)", "solution.sql": "SELECT 1" };
  const { expected } = await proveExercise(lab, { definition, files }, load("reload").origin);
  const exercise = exerciseWith({ definition, files }, expected);
  const verdict = JSON.stringify(await gradeAnswer(lab, exercise, files["starter.sql"]));
  expect(verdict).toContain("pears");
  expect(verdict).not.toContain("apples");
});
