import { csvParseRows, tsvParseRows } from "d3-dsv";
import type { LabFileView, PythonValue } from "@/lib/airflow/scripts/contract";
import { clip } from "@/lib/grading/code";
import type { FileFormat } from "@/lib/grading/definition/script-checks";
import { digest } from "@/lib/grading/digest";
import { MAX_QUOTED_VALUE } from "@/lib/grading/limits";
import type { Finding, Table } from "@/lib/grading/report";
import { plainValue, textTable } from "@/lib/grading/table";
import { errorText } from "@/lib/text/error-text";
import { valueFinding } from "./value-finding";

type Shape = NonNullable<Table["whole"]>["shape"];

const MAX_COLUMNS = 200;
const FORMATS: Record<string, FileFormat> = { csv: "csv", tsv: "tsv", json: "json", jsonl: "jsonl", ndjson: "jsonl" };

function finding(shape: Shape, table: Table, identity: unknown, text = ""): Finding {
  const whole = { shape, text: clip(text, MAX_QUOTED_VALUE) };
  return { digest: digest([shape, identity]), count: table.count, detail: { table: { ...table, whole } } };
}

const NOTHING = textTable([], []);
const unreadable = (why: string, body: string) => finding("unreadable", NOTHING, body, why);

function inOrder(rows: unknown[], anyOrder: boolean | undefined): string[] {
  const texts = rows.map((row) => JSON.stringify(row));
  return anyOrder ? texts.sort() : texts;
}

export function linesFinding(lines: string[], anyOrder?: boolean): Finding {
  const table = textTable(
    ["line"],
    lines.map((line) => [line]),
  );
  return finding("lines", table, inOrder(lines, anyOrder));
}

/** The ends of lines and a BOM never count. Nor, outside plain text, does the way that a value is quoted or spaced. */
export function fileFinding(
  file: LabFileView | undefined,
  { as, anyOrder }: { as?: FileFormat; anyOrder?: boolean },
): Finding {
  if (!file) return finding("missing", NOTHING, null);
  if (file.isBinary) return finding("binary", NOTHING, file.text, String(file.bytes));
  const text = file.text.replace(/^\ufeff/, "").replace(/\r\n/g, "\n");
  if (text === "") return finding("empty", NOTHING, null);
  const format = as ?? FORMATS[file.path.replace(/.*\./, "").toLowerCase()] ?? "text";
  const lines = text.replace(/\n$/, "").split("\n");
  if (format === "text") return linesFinding(lines, anyOrder);
  if (format === "csv" || format === "tsv")
    return rowsFinding((format === "csv" ? csvParseRows : tsvParseRows)(text), anyOrder);
  try {
    const data: unknown = format === "json" ? JSON.parse(text) : lines.map((line) => JSON.parse(line));
    return valueFinding(jsonValue(data), { anyOrder });
  } catch (error) {
    return unreadable(errorText(error), text);
  }
}

function rowsFinding([header = [], ...written]: string[][], anyOrder?: boolean): Finding {
  const rows = written.map((row) => row.map((cell) => (/^-?\d+\.\d+$/.test(cell) ? plainValue(cell, "number") : cell)));
  const shown = rows.map((row) => {
    const cells = header.slice(0, MAX_COLUMNS).map((_, at) => row[at] ?? null);
    // A row with too many fields shows the rest in its last cell.
    return row.length > cells.length ? cells.with(-1, row.slice(cells.length - 1).join(" | ")) : cells;
  });
  return finding("rows", textTable(header.slice(0, MAX_COLUMNS), shown), [header, inOrder(rows, anyOrder)]);
}

function jsonValue(data: unknown): PythonValue {
  const type = "json";
  if (Array.isArray(data)) return { type, items: data.map(jsonValue), isSet: false };
  if (typeof data === "number") return { type, text: plainValue(String(data), "number") };
  if (typeof data !== "object" || data === null) return { type, text: JSON.stringify(data) };
  return { type, entries: Object.entries(data).map(([key, item]) => [jsonValue(key), jsonValue(item)]) };
}
