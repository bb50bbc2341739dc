import { describe, expect, test } from "vitest";
import { ResultRoom } from "@/lib/sql/result-room";
import { noticeText } from "@/lib/sql/results";
import { runScript } from "@/lib/sql/script";
import { listTables } from "@/lib/sql/tables";
import cases from "./fixtures/sql-cases.json";
import { openTestDatabase } from "./test-database";

async function sandbox() {
  const database = await openTestDatabase();
  const run = (script, options?) => runScript(database, script, options);
  const rows = (script) => {
    const { statements, error } = run(script);
    expect(error).toBeNull();
    return statements.at(-1).rows;
  };
  return { database, run, rows };
}

test.each(cases)("as PostgreSQL answered: $name", async ({ runs }) => {
  const { run } = await sandbox();
  for (const { script, results, error } of runs) {
    const answer = run(script);
    const returned = answer.statements.filter(({ columns }) => columns);
    expect(returned.map(({ columns, rows }) => ({ columns: columns.map(({ name }) => name), rows }))).toEqual(results);
    expect(answer.error && { code: answer.error.code }).toEqual(error);
  }
});

test("an error points at its place in the script, past characters outside the BMP", async () => {
  const script = "SELECT 1;\nSELECT '🙂', nope;";
  const { error } = (await sandbox()).run(script);
  expect(script.slice(error.position)).toBe("nope;");
});

test("rows past the cap are counted and not kept", async () => {
  const [result] = (await sandbox()).run("SELECT generate_series(1, 50000)", { maxRows: 2 }).statements;
  expect(result).toMatchObject({ rows: [["1"], ["2"]], rowCount: 50000, tag: "SELECT 50000" });
});

describe("psql's ways", () => {
  test("COPY takes the rows that follow it, and without any it says how", async () => {
    const { run, rows } = await sandbox();
    expect(rows("CREATE TABLE t (x text);\nCOPY t FROM stdin;\na;b\n\\N\n\\.\nTABLE t")).toEqual([["a;b"], [null]]);
    expect(run("COPY t FROM STDIN").error.message).toContain("put the rows on the lines after");
    expect(rows("COPY t TO STDOUT")).toEqual([["a;b"], ["\\N"]]);
  });

  test.each(["\n", "\r\n"])(
    "the rest of a COPY's line runs after its rows, and \\copy takes rows too (%j)",
    async (eol) => {
      const { rows } = await sandbox();
      const lines = [
        "CREATE TABLE t (x text);",
        "COPY t FROM STDIN; INSERT INTO t VALUES ('b'); COPY t FROM STDIN; -- two blocks",
        ...["/* a", "\\.", "c", "\\."],
        ...["\\copy t from stdin csv", '"d;"', "\\."],
        "TABLE t",
      ];
      expect(rows(lines.join(eol)).flat()).toEqual(["/* a", "b", "c", "d;"]);
    },
  );

  test("a file from pg_dump runs, and a setting that would change how it runs is refused", async () => {
    const { run, rows } = await sandbox();
    const dump =
      "\\restrict k3Y\n\\set ON_ERROR_STOP on\nCREATE TABLE t (x int);\n\\unrestrict k3Y\n\\timing\n\\d t -- it";
    expect(rows(dump)).toEqual([["x", "integer", "", ""]]);
    for (const line of ["\\set ON_ERROR_STOP off", "\\set AUTOCOMMIT off", "\\x \\\\ DROP TABLE t"]) {
      expect(run(line).error.code).toBe("0A000");
    }
  });

  test("COPY with a program or a file fails as an ordinary error, which says what works here", async () => {
    const { run, rows } = await sandbox();
    expect(run("CREATE TABLE t AS SELECT 1; COPY t FROM PROGRAM 'ls'").error.message).toContain("could not execute");
    for (const line of ["\\copy t from 'a.csv'", "COPY t TO 'a.csv'"]) expect(run(line).error.hint).toContain("STDIN");
    expect(rows("TABLE t")).toEqual([["1"]]);
  });

  test("a notice keeps its detail and hint", async () => {
    const { statements } = (await sandbox()).run("DO $$ BEGIN RAISE NOTICE 'a' USING DETAIL = 'b', HINT = 'c'; END $$");
    expect(statements[0].notices.map(noticeText)).toEqual(["NOTICE: a\nDETAIL: b\nHINT: c"]);
  });

  test("a COPY that fails on an early row leaves the session usable", async () => {
    const { run, rows } = await sandbox();
    const { error } = run(`CREATE TABLE t (x int); COPY t FROM STDIN;\nbad\n${"1\n".repeat(100_000)}\\.\n`);
    expect(error.code).toBe("22P02");
    expect(rows("SELECT count(*) FROM t")).toEqual([["0"]]);
  });

  test("\\dt and \\d answer, and other commands are refused by name", async () => {
    const { run, rows } = await sandbox();
    expect(rows("CREATE TABLE t (x int NOT NULL);\n\\dt")).toEqual([["public", "t", "table"]]);
    expect(rows("\\d t")).toEqual([["x", "integer", "not null", ""]]);
    expect(run("DROP TABLE t \\gexec").error.message).toContain("\\gexec is a psql command");
    expect(rows("TABLE t")).toEqual([]);
  });
});

test.each([
  ["sql", "SELECT f(x + 1)"],
  ["plpgsql", "BEGIN RETURN f(x + 1); END"],
])("endless recursion in %s is an ordinary error", async (language, body) => {
  const { run, rows } = await sandbox();
  run(`CREATE TABLE t AS SELECT 7; CREATE FUNCTION f(x int) RETURNS int LANGUAGE ${language} AS '${body}'`);
  for (let time = 0; time < 8; time++) expect(run("SELECT f(1)").error.code).toBe("54001");
  expect(rows("TABLE t")).toEqual([["7"]]);
});

describe("a dropped connection", () => {
  test("loses the open transaction, temporary tables and settings", async () => {
    const { run, rows } = await sandbox();
    run("CREATE TABLE t AS SELECT 1; CREATE ROLE other");
    const script =
      "CREATE TEMP TABLE s (); SET timezone = 'Asia/Tokyo'; SET ROLE other; BEGIN; RESET ROLE; DELETE FROM t; COMMIT";
    run(script, { crash: { statement: 6 } });
    expect(rows("SELECT count(*), to_regclass('s'), current_setting('timezone'), user FROM t")).toEqual([
      ["1", null, "UTC", "postgres"],
    ]);
  });

  test("is followed by one as the first user, with what ALTER DATABASE and ALTER ROLE have set", async () => {
    const { database, rows } = await sandbox();
    rows("CREATE TABLE t (); CREATE ROLE other; ALTER ROLE other SET work_mem = '2MB'");
    rows("ALTER ROLE postgres SET timezone = 'Asia/Tokyo'; ALTER DATABASE postgres SET timezone = 'Europe/Oslo'");
    rows("ALTER DATABASE postgres SET search_path = a, public; SET SESSION AUTHORIZATION other");
    expect(database.own.look(listTables)).toMatchObject([{ name: "t", rowCount: 0 }]);
    database.reconnect();
    const settings = ["timezone", "search_path", "work_mem"].map((name) => `current_setting('${name}')`);
    expect(rows(`SELECT session_user, ${settings}`)).toEqual([["postgres", "Asia/Tokyo", "a, public", "4MB"]]);
  });

  test("can strike between two commits of one block", async () => {
    const { run, rows } = await sandbox();
    const block = "DO $$ BEGIN INSERT INTO t VALUES (1); COMMIT; INSERT INTO t VALUES (2); END $$";
    expect(run(`CREATE TABLE t (x int); ${block}; DELETE FROM t; SELECT 1`).statements.map((s) => s.commits)).toEqual([
      1, 2, 1, 0,
    ]);
    expect(run(block, { crash: { statement: 1, commit: 1 } }).error).toBeNull();
    expect(rows("TABLE t")).toEqual([["1"]]);
  });
});

test("a simulated clock fixes now(), makes randomness repeat, and lets pg_sleep pass at once", async () => {
  const answers = [];
  for (const { database, rows } of [await sandbox(), await sandbox()]) {
    database.setClock(Date.UTC(2026, 5, 1));
    answers.push(rows("SELECT now(), current_date, random(), gen_random_uuid()")[0]);
    expect(rows("SELECT pg_sleep(120); SELECT date_trunc('minute', now())")).toEqual([["2026-06-01 00:02:00+00"]]);
  }
  expect(answers[0].slice(0, 2)).toEqual(["2026-06-01 00:00:00+00", "2026-06-01"]);
  expect(answers[1]).toEqual(answers[0]);
});

test("EXPLAIN ANALYZE does not move a simulated clock", async () => {
  const { database, rows } = await sandbox();
  database.setClock(Date.UTC(2026, 5, 1));
  expect(rows("EXPLAIN ANALYZE SELECT generate_series(1, 1000); SELECT now()")).toEqual([["2026-06-01 00:00:00+00"]]);
});

test("looking at the tables leaves an aborted transaction as it is", async () => {
  const { database, run } = await sandbox();
  run('CREATE TABLE "Заказы" AS SELECT 1 AS x; BEGIN; DELETE FROM "Заказы"; SELECT 1 / 0');
  expect(database.own.look(listTables)).toMatchObject([
    { name: "Заказы", sqlName: '"Заказы"', rowCount: 1, columns: [{ name: "x", type: "integer" }] },
  ]);
  expect(run("SELECT 1").error.code).toBe("25P02");
});

test("text search and the unicode collation work from a snapshot", async () => {
  const { rows } = await sandbox();
  expect(rows(`SELECT to_tsvector('russian', 'заказы'), 'Ёж' > 'Арбуз' COLLATE "unicode"`)).toEqual([
    ["'заказ':1", "t"],
  ]);
});

describe("results too large to keep", () => {
  test.for([
    ["WITH RECURSIVE r(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM r) TABLE r", "2,000,000 rows"],
    ["COPY (SELECT repeat('x', 1000000) FROM generate_series(1, 999)) TO STDOUT", "200 MB"],
    ["SELECT repeat('x', 1000000) FROM generate_series(1, 150);".repeat(2), "200 MB"],
  ])("%s is cancelled at the limit of %s, and the session goes on", async ([script, limit]) => {
    const { run, rows } = await sandbox();
    expect(run(script).error).toMatchObject({ code: "54000", message: expect.stringContaining(limit) });
    expect(rows("SELECT 1")).toEqual([["1"]]);
  });

  test.for([6, 100_000])("a write of %i rows that ends before the cancel is answered in full", async (count) => {
    const { database, rows } = await sandbox();
    rows("CREATE TABLE t (n int)");
    const insert = `INSERT INTO t SELECT generate_series(1, ${count}) RETURNING n`;
    const { error, results } = database.send(insert, { room: new ResultRoom(5) });
    expect([error, results[0]?.rows.length]).toEqual([null, count]);
    expect(rows("SELECT count(*) FROM t")).toEqual([[String(count)]]);
  });

  test("rows that are only counted take no room", async () => {
    const { run } = await sandbox();
    expect(run("SELECT generate_series(1, 2100000)", { maxRows: 1 }).statements[0]?.rowCount).toBe(2_100_000);
  });
});
