import fc from "fast-check";
import { expect, test } from "vitest";
import { runScript } from "@/lib/sql/script";
import { splitScript } from "@/lib/sql/split";
import { openTestDatabase } from "./test-database";

const split = (script) => splitScript(script).map(({ from, to }) => script.slice(from, to));

test.each([
  ["\ufeff-- a\n;; SELECT 1 /* b */", ["SELECT 1"]],
  ["SELECT E'\\';'; SELECT '\\'; SELECT 2", ["SELECT E'\\';';", "SELECT '\\';", "SELECT 2"]],
  ["SELECT a$b$; SELECT $1; SELECT $b$;$b$", ["SELECT a$b$;", "SELECT $1;", "SELECT $b$;$b$"]],
  [
    "CREATE RULE r AS ON INSERT TO t DO (SELECT 1; SELECT 2); END",
    ["CREATE RULE r AS ON INSERT TO t DO (SELECT 1; SELECT 2);", "END"],
  ],
  [
    "BEGIN; create or replace function f() returns int begin atomic select case when true then 1 end; end; END;",
    [
      "BEGIN;",
      "create or replace function f() returns int begin atomic select case when true then 1 end; end;",
      "END;",
    ],
  ],
  ["SELECT 1; /* never /* closed */ ;", ["SELECT 1;", "/* never /* closed */ ;"]],
])("splits %j", (script, statements) => {
  expect(split(script)).toEqual(statements);
});

test("a script gives the same results split as PostgreSQL gives for it whole", async () => {
  const database = await openTestDatabase();
  const noise = fc
    .array(
      fc.constantFrom(";", "'", '"', "\\", "$", "$$", "$a$", "--", "/*", "*/", "(", ")", "e", " ", "\n", "я", "end"),
      { maxLength: 6 },
    )
    .map((parts) => parts.join(""));
  const value = fc.oneof(
    noise.map((text) => `'${text.replaceAll("'", "''")}'`),
    noise.map((text) => `E'${text.replace(/['\\]/g, "\\$&")}'`),
    noise.map((text) => `$q$${text}$q$`),
    noise.map((text) => `1 AS "x${text.replaceAll('"', '""')}"`),
    fc.constantFrom("(1)", "1 AS a$b$", "2 AS begin", "CASE WHEN true THEN 3 END", "name'\\'", "U&'\\0061'", "4--\n"),
  );
  const gap = fc.oneof(
    fc.constantFrom(" ", "\r\n", "\t"),
    noise.map((text) => ` --${text.replaceAll("\n", "")}\n`),
    noise.map((text) => ` /* /* ; */ ${text.replaceAll("*", "")} */ `),
  );
  const statement = fc.tuple(gap, gap, value, gap).map(([a, b, v, c]) => `${a}SELECT${b}${v}${c}`);

  fc.assert(
    fc.property(fc.array(statement, { maxLength: 5 }), fc.constantFrom("", ";", ";;"), (statements, ending) => {
      const script = statements.join(";") + ending;
      const whole = database.send(script);
      expect(whole.error).toBeNull();
      expect(splitScript(script)).toHaveLength(statements.length);
      expect(runScript(database, script).statements).toMatchObject(whole.results);
    }),
    { numRuns: 1500 },
  );
});
