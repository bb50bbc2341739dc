import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import type { Crash, TableDiff } from "@/lib/airflow/warehouse/contract";
import { Warehouse } from "@/lib/airflow/warehouse/warehouse";
import type { SandboxDatabase } from "@/lib/sql/postgres";
import { openTestDatabase } from "../../sql/test-database";

const NOW = Date.parse("2026-06-01T00:00:00Z");
let database: SandboxDatabase;
let warehouse: Warehouse;

beforeEach(async () => {
  database = await openTestDatabase();
  database.send("CREATE TABLE t AS SELECT 1 AS n; CREATE TABLE other (n int)");
  warehouse = new Warehouse(database, 3);
});

/** A try whose connections answer with their first cell, their error's code, or the kind of answer. */
function start(crash?: Crash) {
  const connections = warehouse.open(crash);
  const on =
    (connection: number, begin?: string) =>
    (sql: string, now = NOW) => {
      const answer = connections.send({ connection, sql, begin, driver: sql === "COMMIT" }, now);
      return answer.kind === "reply"
        ? (answer.reply.error?.code ?? answer.reply.results.at(-1)?.rows[0]?.[0])
        : answer.kind;
    };
  return { connections, a: on(1, "BEGIN"), b: on(2, "BEGIN"), auto: on(3) };
}

const COUNT = "SELECT count(*) FROM t";
const INSERT = "INSERT INTO t VALUES (2)";
const committed = () => database.send(COUNT).results[0]?.rows[0]?.[0];

describe("connections", () => {
  test("a try that ends loses its open transaction, temporary tables and settings", () => {
    const { connections, a } = start();
    a("CREATE TEMP TABLE scratch (); SET work_mem = '77MB'");
    a("COMMIT");
    a(INSERT);
    connections.end();
    expect(start().a("SELECT (to_regclass('scratch'), current_setting('work_mem') = '77MB', count(*)) FROM t")).toBe(
      "(,f,1)",
    );
  });

  test("a reader keeps its settings and its transaction's clock while another writes", () => {
    const { a, auto } = start();
    a(`SET work_mem = '77MB'; ${COUNT}`);
    expect(auto(`${INSERT}; SELECT current_setting('work_mem') = '77MB'`, NOW + 5000)).toBe("f");
    expect(
      a("SELECT (current_setting('work_mem'), count(*), extract(second FROM now())::int) FROM t", NOW + 9000),
    ).toBe("(77MB,2,0)");
  });

  test("uncommitted rows are hidden from others, and survive their reading", () => {
    const { a, b } = start();
    a(INSERT);
    expect([b(COUNT), a(COUNT), a("COMMIT"), b(COUNT)]).toEqual(["1", "2", undefined, "2"]);
  });

  test("each connection has its own temporary tables, even of one name", () => {
    const { connections, a, auto } = start();
    a("CREATE TEMP TABLE scratch (id serial PRIMARY KEY, n int); INSERT INTO scratch (n) VALUES (7)");
    a("COMMIT");
    expect(auto("TABLE scratch")).toBe("42P01");
    expect(auto("CREATE TEMP TABLE scratch (id serial PRIMARY KEY); SELECT count(*) FROM scratch")).toBe("0");
    connections.close(3);
    expect(a("INSERT INTO scratch (n) VALUES (1); SELECT sum(id + n) FROM scratch")).toBe("11");
  });

  test("an aborted transaction stays aborted while others work", () => {
    const { a, auto } = start();
    a(`${INSERT}; SELECT 1 / 0`);
    expect([auto(INSERT), a(COUNT), a("COMMIT"), a(COUNT)]).toEqual([undefined, "25P02", undefined, "2"]);
  });

  test.for([
    ["a second writer", INSERT, "DELETE FROM t"],
    ["reading what another has truncated", "TRUNCATE t", COUNT],
    ["truncating what another has read", COUNT, "TRUNCATE t"],
    ["writing under another's snapshot", `SET TRANSACTION ISOLATION LEVEL REPEATABLE READ; ${COUNT}`, INSERT],
  ])("%s is refused and has no effect", ([, first = "", second = ""]) => {
    const { connections, a, b, auto } = start();
    a(first);
    expect([b(second), auto(second)]).toEqual(["overlap", "overlap"]);
    connections.end();
    expect(committed()).toBe("1");
  });

  test("a lock on another table stops nobody", () => {
    const { a, auto } = start();
    a(COUNT);
    expect(auto("TRUNCATE other")).toBeUndefined();
  });
});

describe("crashes", () => {
  test("the driver's commits are not statements, and nothing is sent after the crash", () => {
    const { connections, a, auto } = start({ afterStatement: 2 });
    expect([a(INSERT), a("COMMIT"), a(INSERT), auto(INSERT)]).toEqual([undefined, undefined, "crashed", "crashed"]);
    expect([connections.statements, committed()]).toEqual([2, "2"]);
  });

  test("a block that commits part way can be cut between its commits", () => {
    const { auto } = start({ afterStatement: 2, afterCommits: 2 });
    auto(INSERT);
    expect(auto(`DO $$ BEGIN FOR i IN 1..5 LOOP ${INSERT}; COMMIT; END LOOP; END $$`)).toBe("crashed");
    expect(committed()).toBe("4");
  });
});

describe("table changes", () => {
  const brief = (changes: TableDiff[]) =>
    changes.map(({ table, rowCount, added, removed }) => [table, rowCount, added.count, removed.count]);

  test("the first look counts rows, and later ones show a few of those added and removed", () => {
    expect(brief(warehouse.survey())).toEqual([
      ["other", 0, 0, 0],
      ["t", 1, 0, 0],
    ]);
    start().auto("UPDATE t SET n = 5; INSERT INTO t SELECT generate_series(6, 9)");
    expect(warehouse.changes()).toEqual([
      {
        table: "t",
        columns: ["n"],
        rowCount: 5,
        added: { count: 5, rows: [["5"], ["6"], ["7"]] },
        removed: { count: 1, rows: [["1"]] },
      },
    ]);
    expect(warehouse.changes()).toEqual([]);
  });

  test("a table's rows are read only once it changes, even if by then they are gone", () => {
    const send = vi.spyOn(database, "send");
    const readsRows = () => send.mock.calls.some(([sql]) => sql.includes("ROW(t.*)") && sql.includes("public.t "));
    warehouse.survey();
    const { a, auto } = start();
    auto("INSERT INTO other VALUES (1)");
    expect([brief(warehouse.changes()), readsRows()]).toEqual([[["other", 1, 1, 0]], false]);
    auto("DROP TABLE t");
    a("INSERT INTO other VALUES (2)");
    expect(warehouse.changes()).toMatchObject([{ table: "t", rowCount: null, removed: { count: 1, rows: [["1"]] } }]);
    a("COMMIT");
    expect([brief(warehouse.changes()), readsRows()]).toEqual([[["other", 2, 1, 0]], true]);
  });

  test("only what is committed shows, and looking leaves the transaction open", () => {
    warehouse.survey();
    const { a } = start();
    a("DROP TABLE other");
    a("COMMIT");
    a(INSERT);
    expect(brief(warehouse.changes())).toEqual([["other", null, 0, 0]]);
    a("COMMIT");
    expect(brief(warehouse.changes())).toEqual([["t", 2, 1, 0]]);
  });

  test("the changes always add up to the table", () => {
    const n = fc.integer({ min: 1, max: 6 });
    const statement = fc.oneof(
      n.map((last) => `INSERT INTO t SELECT generate_series(1, ${last})`),
      n.map((value) => `DELETE FROM t WHERE n = ${value}`),
      n.map((value) => `UPDATE t SET n = n + 1 WHERE n < ${value}`),
      fc.constantFrom(
        "TRUNCATE t",
        "VACUUM t",
        "BEGIN; DELETE FROM t; ROLLBACK",
        "DROP TABLE t; CREATE TABLE t (n int)",
      ),
    );
    warehouse = new Warehouse(database, 1000);
    warehouse.survey();
    const rows = ["1"];
    fc.assert(
      fc.property(fc.array(statement, { maxLength: 3 }), (statements) => {
        const { connections, auto } = start();
        for (const sql of statements) auto(sql);
        connections.end();
        for (const { added, removed } of warehouse.changes()) {
          for (const row of removed.rows) rows.splice(rows.indexOf(String(row)), 1);
          rows.push(...added.rows.map(String));
        }
        expect(rows.toSorted()).toEqual(database.send("TABLE t").results[0]?.rows.map(String).toSorted());
      }),
      { numRuns: 40 },
    );
  });
});

test("a changed row is shown with the cells that a query would show, whatever text they hold", () => {
  const text = fc.option(
    fc.array(fc.constantFrom('"', "\\", ",", "(", ")", " ", "\n", "я", "a")).map((parts) => parts.join("")),
  );
  database.send("CREATE TABLE odd (a text, t text, flag boolean, b text)");
  warehouse.survey();
  fc.assert(
    fc.property(text, text, text, (...cells) => {
      const [a, t, b] = cells.map((cell) => (cell === null ? "NULL" : `'${cell}'`));
      const { auto, connections } = start();
      auto(`INSERT INTO odd VALUES (${a}, ${t}, true, ${b})`);
      connections.end();
      expect(warehouse.changes()[0].added.rows).toEqual([[cells[0], cells[1], "t", cells[2]]]);
    }),
  );
});
