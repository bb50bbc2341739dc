import { parse } from "node:path";
import { csvFormatRows } from "d3-dsv";
import { errorText } from "@/lib/text/error-text";
import type { Draft } from "../draft";
import type { Choices } from "./choices";
import { plainName, sqlName } from "./names";
import { type Column, readTable, type Table } from "./table";

export interface SourceFile {
  /** As the author typed it. */
  path: string;
  text: string;
}

interface NamedTable extends Table {
  name: string;
  path: string;
  file: string;
  rows: string[][];
}

const TRIAL_ROWS = 1000;
/** A row of this many columns fits PostgreSQL's 8 KB page, since a value over 24 bytes can be stored elsewhere. */
const ALWAYS_FITS_A_PAGE = 250;

/**
 * A dataset with a table and a clean CSV file for each of the files, and the lines that say what was decided.
 * `trial` has only as many rows as it takes to show that the dataset loads.
 */
export function spreadsheetDraft(
  dataset: string,
  sources: SourceFile[],
  choices: Choices,
): { draft: Draft; trial: Draft; report: string[] } {
  const tables: NamedTable[] = [];
  for (const { path, text } of sources) {
    const name = plainName(parse(path).name) || "data";
    const twin = tables.find((table) => table.name === name);
    if (twin) throw new Error(`${twin.path} and ${path} would both be the table ${name}. Rename one of them.`);
    try {
      const table = readTable(text, choices);
      tables.push({ ...table, name, path, file: `${dataset}-${name}.csv`, rows: rowsOf(table.columns) });
    } catch (error) {
      throw new Error(`Cannot use ${path}: ${errorText(error)}`, { cause: error });
    }
  }
  const known = tables.flatMap(({ columns }) => columns.map(({ name }) => name));
  const stray = choices.text?.find((name) => !known.map(plainName).includes(plainName(name)));
  if (stray !== undefined) throw new Error(`--text names no column: "${stray}". There are: ${known.join(", ")}.`);

  const opening = `-- Every sandbox with dataset="${dataset}" starts from what this file leaves.\n`;
  const draftWith = (rowsOfTable: (table: NamedTable) => string[][]): Draft => ({
    [`${dataset}.sql`]: opening + tables.map(sqlOf).join("\n"),
    ...Object.fromEntries(tables.map((table) => [table.file, csvOf(table.columns, rowsOfTable(table))])),
  });
  return {
    draft: draftWith(({ rows }) => rows),
    trial: draftWith(({ columns, rows }) => (columns.length > ALWAYS_FITS_A_PAGE ? rows : rows.slice(0, TRIAL_ROWS))),
    report: tables.flatMap(reportOf),
  };
}

/** A row that held only marks such as N/A is now as empty as the empty ones. */
function rowsOf(columns: Column[]): string[][] {
  const rows = (columns[0]?.cells ?? []).map((_, index) => columns.map(({ cells }) => cells[index] ?? ""));
  return rows.filter((row) => row.some((cell) => cell !== ""));
}

function csvOf(columns: Column[], rows: string[][]): string {
  return `${csvFormatRows([columns.map(({ name }) => name), ...rows])}\n`;
}

function sqlOf({ name, file, columns }: NamedTable): string {
  const width = Math.max(...columns.map((column) => sqlName(column.name).length));
  const definitions = columns.map((column) => `  ${sqlName(column.name).padEnd(width)} ${column.type}`);
  return `CREATE TABLE ${sqlName(name)} (
${definitions.join(",\n")}
);

\\copy ${sqlName(name)} FROM '${file}' WITH (FORMAT csv, HEADER)
`;
}

function reportOf({ name, path, columns, rows, notes }: NamedTable): string[] {
  const widest = (texts: string[]) => Math.max(...texts.map((text) => text.length));
  const nameWidth = widest(columns.map((column) => sqlName(column.name)));
  const typeWidth = widest(columns.map(({ type }) => type));
  const lines = columns.map((column) => {
    const isRenamed = column.heading !== "" && column.heading.toLowerCase() !== column.name;
    const remarks = [
      ...(isRenamed ? [`was ${JSON.stringify(column.heading)}`] : []),
      ...(sqlName(column.name) === column.name ? [] : ["needs its quotes in SQL"]),
      ...column.notes,
    ];
    return `  ${sqlName(column.name).padEnd(nameWidth)}  ${column.type.padEnd(typeWidth)}  ${remarks.join("; ")}`.trimEnd();
  });
  const count = `${rows.length.toLocaleString("en")} ${rows.length === 1 ? "row" : "rows"}`;
  return [`${path} is the table ${sqlName(name)}, with ${count}.`, ...notes.map((note) => `  ${note}`), ...lines, ""];
}
