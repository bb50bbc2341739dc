import fc from "fast-check";
import { afterAll, expect, test } from "vitest";
import { pythonEdits } from "@/lib/grading/kinds/dag/mutants";
import { planOf } from "@/lib/grading/kinds/graders";
import { sqlEdits } from "@/lib/grading/kinds/sql/mutants";
import { mutantsOf } from "@/lib/grading/mutants/mutants";
import { mutantProblems } from "@/lib/grading/mutants/survivors";
import { nodeLab } from "@/lib/lab/node-lab";
import { madeExercise } from "./made-exercise";

const lab = nodeLab();
afterAll(() => lab.close());

const edits = { sql: sqlEdits, python: pythonEdits };
const codes = (language: "sql" | "python", source: string) =>
  mutantsOf(edits[language], source).map(({ code }) => code);

test.each([
  ["BEGIN; DELETE FROM t; COMMIT;", "BEGIN;  COMMIT;"],
  ["SELECT a FROM t WHERE b BETWEEN 1 AND 9 AND c", "SELECT a FROM t WHERE c"],
  ["SELECT a FROM t WHERE (b OR c) ORDER BY a", "SELECT a FROM t WHERE (b) ORDER BY a"],
  ["DELETE FROM t WHERE day = '{{ ds }}'", "DELETE FROM t WHERE true"],
  ["DELETE FROM t WHERE day = '{{ ds }}'", "DELETE FROM t WHERE day >= '{{ ds }}'"],
  ["SELECT coalesce(a, 0)", "SELECT coalesce(a)"],
  ["SELECT a IS NOT DISTINCT FROM b", "SELECT a = b"],
  ["SELECT now() - interval '3 days'", "SELECT now() - interval '2 days'"],
  ["SELECT a FROM t LEFT OUTER JOIN u USING (a)", "SELECT a FROM t INNER JOIN u USING (a)"],
  ["SELECT a FROM t RIGHT JOIN u USING (a)", "SELECT a FROM t INNER JOIN u USING (a)"],
  ["UPDATE t SET a = 1, b = 2", "UPDATE t SET a = 1"],
  ["DO $$ BEGIN IF a > b THEN RAISE 'no'; END IF; END $$", "DO $$ BEGIN IF a >= b THEN RAISE 'no'; END IF; END $$"],
])("SQL: %s can become %s", (source, mutant) => expect(codes("sql", source)).toContain(mutant));

test.each([
  ["def f():\n    clean()\n", "def f():\n    pass\n"],
  ["x = a and b", "x = a"],
  ["if n < 100:\n    pass", "if n <= 100:\n    pass"],
  ["x = f(1, retries=3, pool='p')", "x = f(1, pool='p')"],
  ["[a, b] >> c", "[b] >> c"],
  ['x = f(trigger_rule="all_done")', 'x = f(trigger_rule="one_failed")'],
  ['x = f"DELETE FROM t WHERE a < {b}"', 'x = f"DELETE FROM t WHERE a <= {b}"'],
  ["x = f(trigger_rule=TriggerRule.ALL_DONE)", "x = f(trigger_rule=TriggerRule.ONE_FAILED)"],
  ['x = "delete from t where a < 1"', 'x = "delete from t where a <= 1"'],
  ['x = """-- Old rows\nDELETE FROM t WHERE a < 1"""', 'x = """-- Old rows\nDELETE FROM t WHERE a <= 1"""'],
])("Python: %j can become %j", (source, mutant) => expect(codes("python", source)).toContain(mutant));

test("comments and messages are left alone", () => {
  expect(codes("sql", "-- a > 1\n/* b < 2 */ SELECT a")).toEqual([]);
  expect(codes("python", '# a > 1\nprint("SELECT a WHERE b > 1", 2)')).toEqual([]);
  expect(codes("python", 'x = "update 3 tables"')).toEqual([]);
});

test("an arrow or a containment is no comparison", () => {
  expect(codes("sql", "SELECT a ->> b, a #> c, a @> d, a <@ e")).toEqual([]);
});

test("whatever the text, mutants differ from it and from each other, in code and in name", () => {
  const words = [
    "SELECT",
    "WHERE",
    "AND",
    "if",
    "(",
    ")",
    "[",
    "]",
    "'",
    '"',
    ";",
    ",",
    "1",
    "<",
    "=",
    "a",
    "\n",
    "$$",
  ];
  const text = fc.array(fc.constantFrom(...words), { maxLength: 30 }).map((parts) => parts.join(" "));
  fc.assert(
    fc.property(fc.constantFrom("sql", "python"), text, (language, source) => {
      const mutants = mutantsOf(edits[language], source);
      expect(new Set([source, ...mutants.map(({ code }) => code)]).size).toBe(mutants.length + 1);
      expect(new Set(mutants.map(({ name }) => name)).size).toBe(mutants.length);
    }),
  );
});

test("a change that passes is listed until a scenario fails it or it is marked harmless", async () => {
  const listed = async (values: string, harmless?: object) => {
    const { bundle, exercise } = await madeExercise(
      lab,
      {
        kind: "sql-query",
        prepare: `CREATE TABLE t AS SELECT unnest(ARRAY[${values}]) AS a`,
        scenarios: [{ id: "a", title: "A" }],
        harmless,
      },
      { "starter.sql": "TABLE t", "solution.sql": "SELECT a\nFROM t WHERE a > 5" },
    );
    // It would give the solution away.
    expect(planOf(bundle)).not.toHaveProperty("harmless");
    return (await mutantProblems(lab, bundle, exercise)).map(({ file, line, message }) => `${file}:${line} ${message}`);
  };
  expect(await listed("5, 6")).toEqual([]);
  expect(await listed("5, 7")).toEqual([expect.stringMatching(/^solution.sql:2 .*"FROM t WHERE a > \[5 → 6\]"/)]);
  const harmless = { "There is no 6": ["FROM t WHERE a > [5 → 6]"] };
  expect(await listed("5, 7", harmless)).toEqual([]);
  expect(await listed("5, 6", harmless)).toEqual([expect.stringMatching(/^exercise.yaml.*Remove it/)]);
});
