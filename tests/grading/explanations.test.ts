import { afterAll, describe, expect, test } from "vitest";
import { evidenceLines } from "@/lib/grading/story/message";
import { LabError } from "@/lib/lab/lab";
import { nodeLab } from "@/lib/lab/node-lab";
import { madeExercise, once } from "./made-exercise";

const lab = nodeLab();
afterAll(() => lab.close());

const COPY = "INSERT INTO paid SELECT * FROM inbox;";
const ADD = "UPDATE balance SET amount = amount + (SELECT coalesce(sum(amount), 0) FROM inbox);";
const EMPTY = "DELETE FROM inbox;";
const inbox = (mistakes: object, files: Record<string, string>, step = {}) =>
  madeExercise(
    lab,
    {
      kind: "sql-load",
      prepare: `CREATE TABLE inbox AS SELECT 1 AS id, 5 AS amount; CREATE TABLE paid (LIKE inbox);
        CREATE TABLE balance AS SELECT 10 AS amount`,
      checks: Object.fromEntries(
        ["paid", "balance", "inbox"].map((name) => [name, { label: name, sql: `TABLE ${name}` }]),
      ),
      scenarios: once(step),
      mistakes,
    },
    { "starter.sql": COPY, "solution.sql": `BEGIN; ${COPY} ${ADD} ${EMPTY} COMMIT;`, ...files },
  );

describe("a cause is told only when the evidence singles it out", () => {
  const files = { "mistakes/early.sql": COPY + EMPTY + ADD };

  test("the first wrong result is not enough: every check must agree", async () => {
    const { grade, exercise, problems } = await inbox({ early: "Emptied too early." }, files);
    expect(problems).toEqual([]);
    expect(exercise.expected.starter).toMatch(/balance: 1 row.*differ in `amount`\.$/);
    expect((await grade(`${COPY} TRUNCATE inbox; ${ADD}`)).mistake).toBe("early");
  });

  test("code that behaves alike is told apart by what it holds, outside its comments", async () => {
    const { grade, problems } = await inbox(
      { early: { en: "Emptied too early.", has: ["update BALANCE"] }, never: { en: "Not added.", lacks: ["UPDATE"] } },
      { ...files, "mistakes/never.sql": COPY + EMPTY },
    );
    expect(problems).toEqual([]);
    expect((await grade(`${COPY} ${EMPTY} -- UPDATE balance\n/* UPDATE balance */`)).explanation).toEqual({
      en: "Not added.",
    });
    expect((await grade(COPY + EMPTY + ADD.replace(" ", "\n  "))).mistake).toBe("early");
    expect((await grade(`${COPY} ${EMPTY} UPDATE paid SET id = id`)).mistake).toBeNull();
  });

  test("neither of two mistakes that look the same is told", async () => {
    const { grade } = await inbox({ early: "One.", never: "Two." }, { ...files, "mistakes/never.sql": COPY + EMPTY });
    expect(await grade(COPY + EMPTY)).toMatchObject({ passed: false, mistake: null, explanation: null });
  });

  test("a query that never finds a row is explained only by its code", async () => {
    const query = (mistake: object) =>
      madeExercise(
        lab,
        { kind: "sql-query", scenarios: [{ id: "a", title: "A" }], mistakes: { null: mistake } },
        { "starter.sql": "SELECT 2", "solution.sql": "SELECT 1", "mistakes/null.sql": "SELECT 1 WHERE 1 <> NULL" },
      );
    expect((await query({ en: "Never true." })).problems).toMatchObject([
      { message: expect.stringContaining("too common") },
    ]);
    const { grade, problems } = await query({ en: "Never true.", has: ["<> NULL"] });
    expect(problems).toEqual([]);
    expect((await grade("SELECT 1 WHERE false")).mistake).toBeNull();
  });
});

test.each([
  [COPY + ADD + EMPTY, "after statement 1, your `INSERT`. That statement had already committed."],
  [
    `CREATE TABLE kept (); BEGIN; ${COPY} ${ADD} ${EMPTY} COMMIT; DROP TABLE kept`,
    "after statement 1, your `CREATE`. That statement had already committed. Run again",
  ],
])("a crash story says whether the statement had committed (%#)", async (code, words) => {
  const { told } = await inbox({}, {}, { crash: "atomic" });
  expect(await told(code)).toContain(words);
});

test("the evidence for a changed table shows the row, even the millionth", async () => {
  const { grade } = await madeExercise(
    lab,
    {
      kind: "sql-query",
      prepare: "CREATE TABLE big AS SELECT id, id % 7 AS rest, 'x' AS note FROM generate_series(1, 1000000) AS id",
      unchanged: ["big"],
      scenarios: [{ id: "a", title: "A" }],
    },
    { "starter.sql": "SELECT 2", "solution.sql": "SELECT 1" },
  );
  const { evidence, outcome } = await grade("UPDATE big SET rest = 9 WHERE id = 1000000; SELECT 1");
  expect(outcome.at(-1)).toMatchObject({ en: "The values differ in `rest`." });
  expect(evidence.flatMap((one) => evidenceLines(one, "en"))).toEqual([
    "  id | rest | note",
    "- 1000000 | [1] | x",
    "+ 1000000 | [9] | x",
  ]);
});

describe("a right query passes however its values are printed", async () => {
  const VALUES = "date '2026-06-02', timestamptz '2026-06-01 22:30Z', interval '1 day 2 hours', NULL::date";
  const { told } = await madeExercise(
    lab,
    { kind: "sql-query", scenarios: [{ id: "a", title: "A" }] },
    { "starter.sql": "SELECT 2", "solution.sql": `SELECT ${VALUES}, -1234.50` },
  );

  test.each([
    `SELECT ${VALUES}, (-1234.5)::money`,
    `SET datestyle = 'German'; SELECT ${VALUES}, -1234.5`,
    `SET datestyle = 'SQL, DMY'; SET timezone = 'Europe/Moscow'; SELECT ${VALUES}, -1234.5; RESET ALL`,
    `BEGIN; SET LOCAL datestyle = 'Postgres, MDY'; SET LOCAL intervalstyle = iso_8601; SELECT ${VALUES}, -1234.5; COMMIT`,
  ])("%s", async (code) => expect(await told(code)).toMatch(/^Passed/));

  test("and a day and month that are swapped still fail", async () => {
    const code = `SET datestyle = 'SQL, MDY'; SELECT ${VALUES.replace("06-02", "02-06")}, -1234.5`;
    expect(await told(code)).toContain("The values differ in `date`");
  });
});

test("a crashed worker gives no verdict", async () => {
  let isBroken = false;
  const shaky = {
    ...lab,
    sandbox(options) {
      const sandbox = lab.sandbox(options);
      if (isBroken) sandbox.run = () => Promise.reject(new LabError("crashed", "Out of memory"));
      return sandbox;
    },
  };
  const { grade } = await madeExercise(
    shaky,
    { kind: "sql-query", scenarios: [{ id: "a", title: "A" }] },
    { "starter.sql": "SELECT 2", "solution.sql": "SELECT 1" },
  );
  isBroken = true;
  await expect(grade("SELECT 1")).rejects.toMatchObject({ reason: "crashed" });
});
