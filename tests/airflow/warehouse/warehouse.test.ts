import fc from "fast-check";
import { beforeEach, describe, expect, test, vi } from "vitest";
import type { TableDiff } from "@/lib/airflow/warehouse/table-diff";
import { Warehouse } from "@/lib/airflow/warehouse/warehouse";
import type { Connection } from "@/lib/sql/connection";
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

/** Two connections: `a` works in transactions, as psycopg2 does, and `auto` commits each string. */
function start() {
  const opened: Connection[] = [];
  const on = (begins: boolean) => {
    let connection: Connection;
    return (sql: string) => {
      if (!connection) {
        connection = warehouse.connect("", NOW);
        opened.push(connection);
      }
      if (begins && connection.transaction === "idle") connection.send("BEGIN");
      return warehouse.use(connection, NOW, () => connection.send(sql));
    };
  };
  const end = () => {
    for (const connection of opened) connection.close();
  };
  return { connections: { end }, a: on(true), auto: on(false) };
}

const INSERT = "INSERT INTO t VALUES (2)";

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

  test("a commit is seen while another connection keeps readers out of a table", () => {
    warehouse.survey();
    start().auto("SELECT 1");
    const { a, auto } = start();
    a("TRUNCATE t");
    auto("INSERT INTO other VALUES (1)");
    expect(brief(warehouse.changes())).toEqual([["other", 1, 1, 0]]);
    a("COMMIT");
    expect(brief(warehouse.changes())).toEqual([["t", 0, 0, 1]]);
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
