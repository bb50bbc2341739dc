import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import { keywordCompletionSource, PostgreSQL, SQLDialect, schemaCompletionSource } from "@codemirror/lang-sql";
import type { Extension } from "@codemirror/state";
import type { TableInfo } from "@/lib/sql/results";

// Function bodies between dollar quotes are code to a learner, not strings.
export const dialect = SQLDialect.define({ ...PostgreSQL.spec, doubleDollarQuotedStrings: false });

function columnCompletion({ name, type }: TableInfo["columns"][number]): Completion {
  const plain = /^[\p{Ll}_][\p{Ll}\d_]*$/u.test(name);
  return { label: name, detail: type, boost: 1, apply: plain ? name : `"${name.replaceAll('"', '""')}"` };
}

/** A table as CodeMirror names it: with its schema only where SQL needs that, and dots escaped. */
function pathOf({ schema, name, sqlName }: TableInfo): string {
  const qualified = sqlName.replaceAll(/"[^"]*"/g, "").includes(".");
  return (qualified ? [schema, name] : [name]).map((part) => part.replaceAll(".", "\\.")).join(".");
}

/** Completes the tables that exist now, their columns after `table.` or an alias, and bare column names. */
export function tableCompletions(loadTables: () => Promise<TableInfo[]>): CompletionSource {
  return async (context) => {
    // Keywords still complete when the database cannot be reached; the next run reports why.
    const tables = await loadTables().catch((): TableInfo[] => []);
    const schema = Object.fromEntries(tables.map((table) => [pathOf(table), table.columns.map(columnCompletion)]));
    const found = await schemaCompletionSource({ dialect, schema })(context);
    if (!found || context.matchBefore(/\."?[\p{L}\d_]*$|"[\p{L}\d_]*$/u)) return found;

    const columns = new Map(tables.flatMap((table) => table.columns).map((column) => [column.name, column]));
    const named = found.options.map((option) => ({ ...option, boost: 2 }));
    return { ...found, options: [...named, ...[...columns.values()].map(columnCompletion)] };
  };
}

export function sqlSupport(loadTables: () => Promise<TableInfo[]>): Extension {
  return [
    dialect.language,
    dialect.language.data.of({ autocomplete: keywordCompletionSource(dialect, true) }),
    dialect.language.data.of({ autocomplete: tableCompletions(loadTables) }),
  ];
}
