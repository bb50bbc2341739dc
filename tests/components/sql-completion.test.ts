import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { expect, test } from "vitest";
import { sqlSupport, tableCompletions } from "@/components/editor/sql-support";

function table(schema: string, name: string, columns: string[]) {
  const sqlName = schema === "public" ? name : `${schema}.${name}`;
  return {
    schema,
    name,
    sqlName,
    kind: "table" as const,
    rowCount: 0,
    columns: columns.map((name) => ({ name, type: "text" })),
  };
}

const tables = async () =>
  [
    table("public", "orders", ["city", "Total Sum"]),
    table("public", "заказы", ["город"]),
    table("staging", "raw", ["payload"]),
    table("pg_temp_0", "scratch", ["note"]),
  ].map((entry) => (entry.name === "scratch" ? { ...entry, sqlName: "scratch" } : entry));

/** What Ctrl+Space would insert with the cursor at the bar. */
async function offered(text: string) {
  const state = EditorState.create({ doc: text.replace("|", ""), extensions: sqlSupport(tables) });
  const found = await tableCompletions(tables)(new CompletionContext(state, text.indexOf("|"), true));
  return found?.options.map((option) => option.apply ?? option.label) ?? [];
}

test("tables, schemas and bare columns are offered", async () => {
  expect(await offered("SELECT c|")).toEqual(expect.arrayContaining(["orders", "staging", "scratch", "city", "город"]));
});

test("after an alias only that table's columns are offered, quoted where SQL needs it", async () => {
  expect(await offered("SELECT o.| FROM orders o")).toEqual(["city", '"Total Sum"']);
});

test("after a schema its tables are offered", async () => {
  expect(await offered("SELECT * FROM staging.r|")).toEqual(["raw"]);
});

test("a temporary table's columns are offered", async () => {
  expect(await offered("SELECT scratch.| FROM scratch")).toEqual(["note"]);
});
