import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch";
import cases from "../sql/fixtures/sql-cases.json";

const folder = scratchFolder();

function sql(scripts, ...flags) {
  const files = scripts.map((script, index) => {
    writeFileSync(join(folder, `${index}.sql`), script);
    return join(folder, `${index}.sql`);
  });
  return spawnSync(process.execPath, ["bin/runtwice.js", "sql", ...flags, ...files], { encoding: "utf8" });
}

test("every recorded case gives PostgreSQL's answer, and an error ends its own file only", () => {
  const emptied = { script: "ROLLBACK; DROP SCHEMA public CASCADE; CREATE SCHEMA public", results: [], error: null };
  const runs = cases.flatMap((recorded) => [...recorded.runs, emptied]);
  const { stdout, status } = sql(
    runs.map(({ script }) => script),
    "--json",
  );
  expect(
    stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject(runs.map(({ results, error }) => ({ results, error })));
  expect(status).toBe(1);
});

test("a file with a BOM and CRLF runs on a dataset, and its strings keep their line ends as in psql", () => {
  const script = "\ufeffSELECT count(*) AS n, 'a\r\nb' = E'a\\r\\nb' AS same\r\nFROM cities;\r\n";
  expect(sql([script], "--dataset", "courier")).toMatchObject({
    status: 0,
    stdout: "n  same\n-  ----\n5  t\n(1 row)\n\n",
  });
});

test.for(["\n", "\r\n", "\r"])("with the line end %j, a quoted CSV field keeps it and an error has its line", (end) => {
  const lines = [
    "CREATE TABLE t (a text); -- rows",
    "COPY t FROM STDIN CSV;",
    '"x',
    'y"',
    "z",
    "\\.",
    "TABLE t;",
    "oops",
  ];
  const { stdout } = sql([lines.join(end)], "--json");
  expect(JSON.parse(stdout).results[0].rows).toEqual([[`x${end}y`], ["z"]]);
  expect(sql([lines.join(end)]).stderr).toMatch(/0\.sql:8: ERROR/);
});

test("a file that does not end is undone at the time limit, and the next goes on from the one before it", () => {
  const scripts = ["CREATE TABLE t AS SELECT 1", "DELETE FROM t; DO $$ BEGIN LOOP END LOOP; END $$", "TABLE t"];
  const { stdout, stderr, status } = sql(scripts, "--time-limit", "3");
  expect(stderr).toMatch(/1\.sql:1: ERROR: .* time limit of 3 s/);
  expect([stdout.endsWith("(1 row)\n\n"), status]).toEqual([true, 1]);
});

test("an error names its file and line, with PostgreSQL's hint", () => {
  const { stderr } = sql(["CREATE TABLE t (amount int);\nSELECT\n  amout FROM t;"]);
  expect(stderr).toMatch(/0\.sql:3: ERROR: column "amout" does not exist\nHINT: Perhaps/);
});

test("an unknown dataset and a file that is not UTF-8 are refused by name", () => {
  expect(sql(["SELECT 1"], "--dataset", "nope")).toMatchObject({ status: 2, stderr: expect.stringContaining("nope") });
  expect(sql([Buffer.from([0x27, 0xff, 0x27])])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not UTF-8"),
  });
});

test("it reads standard input, says which row of a COPY is bad, and outlives a reader that leaves", () => {
  const input = "SELECT generate_series(1, 50000);\nCREATE TABLE t (a int);\nCOPY t FROM STDIN;\n1\nx\n\\.\n";
  const command = `"${process.execPath}" bin/runtwice.js sql - | head -1`;
  const { stdout, stderr } = spawnSync(command, { shell: true, input, encoding: "utf8" });
  expect(stdout).toBe("generate_series\n");
  expect(stderr).toMatch(/^-:\d: ERROR: .*\nCONTEXT: COPY t, line 2, column a: "x"\n$/);
});

const WAITS = [
  "CREATE TABLE t AS SELECT 1 AS n;",
  "\\session a",
  "BEGIN; UPDATE t SET n = 2",
  "\\session b",
  "UPDATE t\nSET n = 1 / (n - 2);",
  "TABLE t;",
].join("\n");

test("sessions and their waits are shown, and a wait that outlasts its file can end in the next", () => {
  const { stdout, stderr, status } = sql([WAITS, "\\session a\nCOMMIT;"]);
  expect(stdout.split("\n\n").slice(2)).toEqual([
    "a> UPDATE t SET n = 2\nUPDATE 1",
    "b> UPDATE t\n   SET n = 1 / (n - 2)\n(waits for a: needs a row of t)",
    "b> TABLE t\n(queued)",
    "a> COMMIT\nCOMMIT",
    "b> UPDATE t … (continued)",
    expect.stringMatching(/^b> TABLE t\n.*2.*\(1 row\)$/s),
    "",
  ]);
  expect(stderr).toMatch(
    /0\.sql:5: the script has ended, and b still waits for a: .*\n.*0\.sql:5: ERROR: division by zero/,
  );
  expect(status).toBe(1);
});

test("--json adds a step for each statement of a script with sessions", () => {
  const { stdout, status } = sql([WAITS], "--json");
  expect(JSON.parse(stdout)).toEqual({
    results: [],
    error: { code: "55P03", message: expect.stringContaining("b still waits for a") },
    steps: [
      { session: "main", sql: "CREATE TABLE t AS SELECT 1 AS n", count: 1 },
      { session: "a", sql: "BEGIN", count: null },
      { session: "a", sql: "UPDATE t SET n = 2", count: 1 },
      { session: "b", sql: "UPDATE t\nSET n = 1 / (n - 2)", waited: true, unfinished: true },
      { session: "b", sql: "TABLE t", unfinished: true },
    ],
  });
  expect(status).toBe(1);
});

test("\\copy reads local files as they were saved, and names one that it cannot", () => {
  const files = {
    "мои города.CSV": '\ufeffid,name\r\n1,"Казань, РТ"\r\n',
    "empty.csv": "",
    "old.csv": Buffer.of(0xcc),
  };
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  const copy = (name, options = "csv") => `\\copy t (id, name) FROM '${join(folder, name)}' ${options}\r\n`;
  const scripts = [
    `CREATE TABLE t (id int, name text);\n${copy("мои города.CSV", "WITH (FORMAT csv, HEADER);")}${copy("empty.csv")}TABLE t`,
    copy("absent.csv"),
    copy("old.csv"),
    copy("."),
    `COPY t FROM '${join(folder, "empty.csv")}'`,
    "\\copy (SELECT 1 FROM t) TO 'out.csv'",
    "\\copy t FROM PROGRAM 'true'",
  ];
  const lines = sql(scripts, "--json").stdout.trimEnd().split("\n");
  const failing = (text) => ({ error: { message: expect.stringContaining(text) } });
  expect(lines.map((line) => JSON.parse(line))).toMatchObject([
    { results: [{ rows: [["1", "Казань, РТ"]] }], error: null },
    failing("absent.csv: no such file"),
    failing("old.csv: it is not UTF-8"),
    failing("not a regular file"),
    failing("could not open file"),
    failing("writes no files"),
    failing("runs no programs"),
  ]);
});
