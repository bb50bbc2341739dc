import { csvFormatRows } from "d3-dsv";
import fc from "fast-check";
import { afterAll, describe, expect, test } from "vitest";
import { rerun } from "@/components/classes/verification/rerun";
import { findExercise } from "@/lib/content/load/find-exercise";
import { judge } from "@/lib/grading/kinds/graders";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { fileFinding } from "@/lib/grading/kinds/python/file-finding";
import { pythonScenarios, setupOf } from "@/lib/grading/kinds/python/plan";
import { playMoves, scriptMoves } from "@/lib/grading/kinds/python/replay";
import { exerciseSchema } from "@/lib/grading/kinds/schema";
import { mutantProblems } from "@/lib/grading/mutants/survivors";
import { reportSchema } from "@/lib/grading/report";
import { validateExercise } from "@/lib/grading/validate";
import { forWire } from "@/lib/grading/wire";
import { nodeLab } from "@/lib/lab/node-lab";

import { madeExercise } from "./made-exercise";

const lab = nodeLab();
afterAll(() => lab.close());

const made = {};
for (const name of ["parse-orders", "clean-file", "load-day"]) {
  const { bundle } = findExercise(name, "tests/grading/fixtures/scripts");
  made[name] = await madeExercise(lab, bundle.definition, bundle.files);
}

function variant(name: string, ...changes: string[]): string {
  let code = made[name].bundle.files["solution.py"];
  for (let at = 0; at < changes.length; at += 2) {
    expect(code).toContain(changes[at]);
    code = code.replace(changes[at], changes[at + 1]);
  }
  return code;
}

test("the fixtures' solutions pass, and their mistakes are explained", () => {
  expect(Object.values(made).flatMap(({ problems }) => problems)).toEqual([]);
});

test("mutants find a case that the scenarios lack", async () => {
  const { bundle, exercise } = made["parse-orders"];
  expect(await mutantProblems(lab, bundle, exercise)).toEqual([]);
  const scenarios = bundle.definition.scenarios.filter(({ id }) => id !== "untidy");
  const weak = await madeExercise(lab, { ...bundle.definition, scenarios, mistakes: {} }, bundle.files);
  const told = (await mutantProblems(lab, weak.bundle, weak.exercise)).map(({ message }) => message).join();
  expect(told).toMatch(/continue → break.*drop \.strip\(\)/);
});

const RAISE = `raise ValueError(f"order {row['id']} is negative")`;
const REPLACE = 'os.replace("draft.csv", f"out/{day}.csv")';
const WITH = "    with psycopg2.connect() as connection, connection.cursor() as cursor:";

test.each([
  ["parse-orders", ["return orders", "return tuple(orders)"], "Passed 4 scenarios."],
  ["parse-orders", ["return orders", "return (dict(reversed(o.items())) for o in orders)"], "Passed"],
  [
    "parse-orders",
    ["return orders", "print(orders)"],
    /is called\. The returned value: `None`, where there should be `\[\{.* Is a `return` missing\?/,
  ],
  ["parse-orders", ["return orders", "return orders[::-1]"], "not in the order"],
  ["parse-orders", ["return orders", "return orders[:1]"], "1 item, where there should be 3."],
  ["parse-orders", ["return orders", "return []"], "0 items, where there should be 3."],
  [
    "parse-orders",
    ["return orders", "return orders or None"],
    'A new `orders.csv` arrives. `parse("orders.csv")` is called. The returned value: `None`, where there should be `[]`.',
  ],
  ["parse-orders", ['"amount": amount', '"amount": str(amount)'], "The values differ in `amount`."],
  [
    "parse-orders",
    ['"city": ', '"town": '],
    "the keys are `id`, `town`, `amount`; the task asks for `id`, `city`, `amount`.",
  ],
  ["parse-orders", ["open(path", 'open("orders.csv"'], /It returned `\[.*`\. It should have raised `ValueError`\./],
  ["parse-orders", [RAISE, "raise KeyError(42)"], "on line 13 with KeyError: 42. It should have raised `ValueError`."],
  ["parse-orders", [RAISE, 'raise ValueError("negative")'], "its message should mention `42`."],
  ["parse-orders", [RAISE, "exit(42)"], "It exited with status 42. It should have raised `ValueError`."],
  ["parse-orders", ["def parse", "def read"], "name 'parse' is not defined. Define it at the top level"],
  ["parse-orders", ["def parse(path):", "def parse(path)"], "on line 5 with SyntaxError"],
  ["parse-orders", ["import csv", "import pandas"], "It has compiled code"],
  ["parse-orders", ["return orders", "return iter(int, 1)"], "at most 300,000 parts"],
  ["parse-orders", ["utf-8-sig", "utf8"], "The BOM became part"],
  ["clean-file", ["csv.writer(file)", "csv.writer(file, quoting=csv.QUOTE_ALL)"], "Passed 2 scenarios, with 3 crashes"],
  [
    "clean-file",
    ["csv.writer(file)", 'csv.writer(file, delimiter=";")'],
    "names the columns `id;amount`; the task asks for `id`, `amount`.",
  ],
  ["clean-file", ['f"out/{day}.csv"', 'f"out/{day}.csv.gz"'], "`out/2026-06-01.csv`: there is no such file."],
  [
    "clean-file",
    [REPLACE, 'open(f"out/{day}.csv", "a").write(open("draft.csv").read())'],
    "runs again. `out/2026-06-01.csv`: 5 rows, where there should be 2.",
  ],
  [
    "clean-file",
    [REPLACE, 'import shutil; shutil.copy("draft.csv", f"out/{day}.csv")'],
    "just after it opened `out/2026-06-01.csv` for writing. `out/2026-06-01.csv`: the file is empty.",
  ],
  [
    "clean-file",
    [REPLACE, `import pathlib; pathlib.Path(f"out/{day}.csv").unlink(True); ${REPLACE}`],
    "the file is gone",
  ],
  [
    "clean-file",
    ['"draft.csv", "w"', '"draft.csv", "a"'],
    /killed just after it wrote to `draft.csv`\. .* runs again\. .*5 rows/,
  ],
  ["clean-file", [REPLACE, `${REPLACE}; open("out/done", "w")`], "The files in `out`: not as the task asks."],
  [
    "clean-file",
    ['latest[row["id"]] = row["amount"]', 'latest.setdefault(row["id"], row["amount"])'],
    "The values differ in `amount`.",
  ],
  [
    "load-day",
    [WITH, "    with psycopg2.connect().cursor() as cursor:"],
    "0 rows, where there should be 2. A connection closed with changes that were never committed",
  ],
  ["load-day", ["WHERE day = %s", "WHERE day <= %s"], "The other days: changed by the run"],
  [
    "load-day",
    ["        for order", "        connection.commit()\n        for order"],
    "killed just after a commit. That day in `facts`: 0 rows now.",
  ],
  [
    "load-day",
    ["    response.raise_for_status()\n", ""],
    'now gives another answer, with status 503. `load("2026-06-01")` is called again. It should have stopped with an error',
  ],
  ["load-day", ["response.raise_for_status()", "if not response.ok: rais"], "NameError"],
  ["load-day", ["response.raise_for_status()", "if not response.ok: exit(1)"], "Passed"],
])("%s with %j", async (name, changes, told) => {
  expect(await made[name].told(variant(name, ...changes))).toMatch(told);
});

test("a crash is told in Russian, and can be opened in the lab", async () => {
  const { exercise, bundle, grade, told } = made["clean-file"];
  const code = bundle.files["mistakes/in-place.py"];
  expect(await told(code, "ru")).toMatch(
    "Процесс убили сразу после того, как он открыл `out/2026-06-01.csv` на запись. `out/2026-06-01.csv`: файл пуст.",
  );
  const { moves, next } = scriptMoves(
    exercise.plan,
    pythonScenarios(exercise.plan)[1],
    code,
    (await grade(code)).scenario.place,
  );
  const session = lab.dagSession({ setup: setupOf(exercise.plan) });
  await playMoves(session, moves);
  expect(await session.files(9, "out/")).toMatchObject([{ bytes: 0 }]);
  expect(next.args).toEqual(["2026-06-01"]);
});

test("a file that changes between a crash and the rerun catches a stale draft", async () => {
  const copy = (condition: string) =>
    `import os, shutil\nif ${condition}:\n    shutil.copy("in.txt", "a")\n    os.rename("a", "draft")\nos.rename("draft", "out.txt")`;
  const steps = [{ run: "2026-06-01", crash: "rerun", meanwhile: { file: "in.txt", content: "new" } }];
  const definition = {
    kind: "python",
    checks: { out: { file: "out.txt" } },
    scenarios: [{ id: "a", title: "A", steps }],
  };
  const { told } = await madeExercise(lab, definition, {
    "starter.py": "pass",
    "solution.py": copy("True"),
    "files/in.txt": "old",
  });
  expect(await told(copy('not os.path.exists("draft")'))).toMatch(
    "renamed a file or folder to `draft`. A new `in.txt` arrives.",
  );
});

test("an instructor's rerun, in a lab of its own, gives the verdict that the student had", async () => {
  const { exercise, bundle, grade } = made["clean-file"];
  const code = bundle.files["solutions/temporary-file.py"];
  const report = await rerun(nodeLab, exercise.plan, code, new AbortController().signal);
  const verdict = judge(exercise, code, reportSchema.parse(forWire(report)));
  expect(verdict).toEqual({ ...(await grade(code)), passed: true });
});

test("an endless loop ends the grading at its first scenario", async () => {
  const report = await runAnswer(lab, made["parse-orders"].exercise.plan, "while True: pass");
  expect(report).toMatchObject([{ stop: { fault: { message: expect.stringContaining("endless loop"), line: 1 } } }]);
});

describe("a returned value", () => {
  const returning = (value: string) =>
    `from datetime import *\nfrom decimal import Decimal\ndef f():\n    return ${value}\n`;
  const files = (value: string) => ({ "starter.py": "pass", "solution.py": returning(value) });

  test.each([
    ["0.3", {}, ["0.1 + 0.2", "Decimal('0.30')"], ["'0.3'", "0.3001", "[0.3]"]],
    ["[1, 0]", {}, ["(1.0, -0.0)", "range(1, -1, -1)"], ["[True, False]", "{1, 0}", "[0, 1]", "['1, 0']"]],
    ["10**20", {}, ["1e20"], ["10**20 + 1"]],
    ["[[1, 2], [3]]", { anyOrder: true }, ["{(3,), (1, 2)}"], ["[[2, 1], [3]]", "[[1, 2], [3], [3]]"]],
    ["[Decimal('1.5')]", { types: true }, ["[Decimal('1.50')]"], ["[1.5]", "(Decimal('1.5'),)"]],
    [
      "datetime(2026, 6, 1, tzinfo=UTC)",
      {},
      ["datetime.fromisoformat('2026-06-01T03:00+03:00')"],
      ["datetime(2026, 6, 1)", "date(2026, 6, 1)"],
    ],
  ])("%s with %j", async (value, options, right, wrong) => {
    const definition = { kind: "python", call: "x = f()\nx", checks: { value: { returns: "value", ...options } } };
    const { grade } = await madeExercise(lab, { ...definition, scenarios: [{ id: "a", title: "A" }] }, files(value));
    const passing = [];
    for (const other of [...right, ...wrong]) if ((await grade(returning(other))).passed) passing.push(other);
    expect(passing).toEqual(right);
  });
});

test("printed lines and JSON files are compared", async () => {
  const checks = { out: { prints: "lines" }, report: { file: "report.json" } };
  const writing = (json: string, line = "done") =>
    `print(${JSON.stringify(line)})\nopen("report.json", "w").write(${JSON.stringify(json)})`;
  const files = { "starter.py": "pass", "solution.py": writing('{"a": 1.0, "b": ["я"]}') };
  const { told } = await madeExercise(lab, { kind: "python", checks, scenarios: [{ id: "a", title: "A" }] }, files);
  expect(await told(writing('{"b":["\\u044f"],\n"a":1}\n'))).toMatch("Passed");
  expect(await told(writing("{'a': 1}"))).toMatch("`report.json`: this is not valid JSON");
  expect(await told(writing('{"a": "1", "b": ["я"]}'))).toMatch(
    '`{"a": "1", "b": ["я"]}`, where there should be `{"a": 1, "b": ["я"]}`',
  );
  expect(await told(writing("{}", "one\ntwo"))).toMatch("The printed output: 2 lines, where there should be 1.");
});

test("all that is printed is compared, however much goes to the log", async () => {
  const printing = (last: string, before = "") => `${before}\nfor n in range(1500): print(n)\nprint("${last}")`;
  const definition = { kind: "python", checks: { out: { prints: "lines" } }, scenarios: [{ id: "a", title: "A" }] };
  const { told } = await madeExercise(lab, definition, { "starter.py": "pass", "solution.py": printing("right") });
  const noise = 'import sys\nsys.stdout.reconfigure(encoding="utf-8")\nprint("noise\\n" * 2000, file=sys.stderr)';
  expect(await told(printing("right", noise))).toMatch("Passed");
  expect(await told(printing("wrong"))).toMatch("The printed output");
  expect(await told('while True: print("x" * 1000)')).toMatch("printed too much");
});

test("feedback finds the one wrong row among thousands", async () => {
  const returning = (row: string, order = "") => `def f():\n    return [${row} for n in range(4000)]${order}`;
  const right = '{"id": n, "sum": n * 2}';
  const definition = { kind: "python", call: "f()", scenarios: [{ id: "a", title: "A" }] };
  const { grade, told } = await madeExercise(lab, definition, {
    "starter.py": "pass",
    "solution.py": returning(right),
  });
  expect((await grade(returning('{"sum": -1 if n == 3777 else n * 2, "id": n}'))).evidence).toMatchObject([
    {
      changed: { count: 1, rows: [{ expected: ["3777", "7554"], actual: ["3777", "-1"] }] },
      missing: { count: 0 },
      extra: { count: 0 },
    },
  ]);
  expect((await grade(returning(right, "[:-1]"))).evidence).toMatchObject([{ missing: { rows: [["3999", "7998"]] } }]);
  expect(await told(returning(right, "[::-1]"))).toMatch("not in the order");
  expect(await told(returning('{"id": n, "sum": -1}'))).toMatch("The values differ in `sum`.");
});

test("a CSV file is the same however it was saved, and differs with any cell", () => {
  const digestOf = (text: string) =>
    fileFinding({ path: "a.CSV", text, bytes: 0, isWhole: true, isBinary: false }, {}).digest;
  const row = fc.array(fc.string({ unit: fc.constantFrom(...'aя", 1') }), { minLength: 2, maxLength: 2 });
  const property = fc.property(fc.array(row, { minLength: 1 }), (rows) => {
    const quoted = rows.map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join()}\r\n`);
    expect(digestOf(`\ufeff${quoted.join("")}`)).toBe(digestOf(csvFormatRows(rows)));
    expect(digestOf(`${csvFormatRows(rows.with(-1, ["x", "y"]))}`)).not.toBe(digestOf(csvFormatRows(rows)));
  });
  fc.assert(property);
});

test.each([
  [{}, [], "This scenario compares nothing"],
  [{ call: "f()" }, [{ run: "2026-06-01", crash: "atomic" }], "A crash is judged by"],
  [{}, [{ call: "f()", mentions: "a" }], "`mentions` needs `raises`"],
])("an author is told of %j with %j", (fields, steps, message) => {
  const definition = exerciseSchema.parse({
    id: "a",
    kind: "python",
    ...fields,
    scenarios: [{ id: "a", title: "A", steps }],
  });
  const problems = validateExercise({ definition, files: { "starter.py": "", "solution.py": "" } });
  expect(problems).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test("a check of a file that the solution never writes is reported", async () => {
  const definition = { kind: "python", checks: { out: { file: "typo.csv" } }, scenarios: [{ id: "a", title: "A" }] };
  await expect(madeExercise(lab, definition, { "solution.py": "pass" })).rejects.toThrow("there is no such file");
});
