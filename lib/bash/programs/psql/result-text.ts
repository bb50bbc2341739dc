import type { SqlReply } from "../../contract";

export interface Format {
  mode: "aligned" | "unaligned" | "csv";
  tuplesOnly: boolean;
  hasFooter: boolean;
  separator: string;
  nullText: string;
}

type Result = SqlReply["results"][number];
type Columns = NonNullable<Result["columns"]>;

/** The types that psql sets to the right. */
const NUMERIC = new Set([20, 21, 23, 26, 28, 29, 700, 701, 790, 1700, 5069]);

const widthOf = (text: string): number => [...text].length;

export function resultText(columns: Columns, cells: Result["rows"], format: Format): string {
  const { mode, tuplesOnly, hasFooter, separator, nullText } = format;
  const rows = cells.map((row) => row.map((cell) => cell ?? nullText));
  const head = tuplesOnly ? [] : [columns.map(({ name }) => name)];
  const footer = hasFooter && !tuplesOnly ? [`(${rows.length} row${rows.length === 1 ? "" : "s"})`] : [];
  let lines: string[];
  if (mode === "csv") lines = [...head, ...rows].map((row) => row.map(csvField).join(","));
  else if (mode === "unaligned") lines = [...[...head, ...rows].map((row) => row.join(separator)), ...footer];
  else lines = [...aligned(columns, rows, tuplesOnly), ...footer, ""];
  return lines.map((line) => `${line}\n`).join("");
}

function csvField(text: string): string {
  return /[",\r\n]|^\\\.$/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}

function withoutTabs(line: string): string {
  return line.replace(/([^\t]*)\t/g, (_, before: string) => before + " ".repeat(8 - (widthOf(before) % 8)));
}

function aligned(columns: Columns, rows: string[][], tuplesOnly: boolean): string[] {
  const split = rows.map((row) => row.map((cell) => cell.split("\n").map(withoutTabs)));
  const widths = columns.map(({ name }, at) =>
    split.flatMap((row) => row[at] ?? []).reduce((widest, line) => Math.max(widest, widthOf(line)), widthOf(name)),
  );
  const spare = (text: string, at: number) => (widths[at] ?? 0) - widthOf(text);
  const titles = columns.map(
    ({ name }, at) => ` ${" ".repeat(spare(name, at) / 2)}${name}${" ".repeat(Math.ceil(spare(name, at) / 2))} `,
  );
  const head = [titles.join("|"), widths.map((width) => "-".repeat(width + 2)).join("+")];
  const body = split.flatMap((row) =>
    Array.from({ length: Math.max(...row.map(({ length }) => length)) }, (_, line) =>
      row
        .map((cell, at) => {
          const text = cell[line] ?? "";
          const padding = " ".repeat(spare(text, at));
          const [goesOn, isLast] = [line < cell.length - 1, at === row.length - 1];
          const isRight = NUMERIC.has(columns[at]?.typeOid ?? 0) && line < cell.length;
          return ` ${isRight ? padding + text : text + (isLast && !goesOn ? "" : padding)}${goesOn ? "+" : isLast ? "" : " "}`;
        })
        .join("|"),
    ),
  );
  return tuplesOnly ? body : [...head, ...body];
}

export function remarkText(severity: string, remark: Omit<NonNullable<SqlReply["error"]>, "code">, sql = ""): string {
  const { message, detail, hint, where, position } = remark;
  const lines = [`${severity}:  ${message}`];
  if (position !== undefined) lines.push(pointer(sql, position));
  return [...lines, detail && `DETAIL:  ${detail}`, hint && `HINT:  ${hint}`, where && `CONTEXT:  ${where}`]
    .filter(Boolean)
    .join("\n");
}

/** libpq shows up to 60 characters of the line, and keeps 10 to the right of the mistake. */
function pointer(sql: string, position: number): string {
  const before = sql.slice(0, position).split("\n");
  const column = before.at(-1)?.length ?? 0;
  const line = sql
    .slice(position - column)
    .replace(/[\r\n].*/s, "")
    .replaceAll("\t", " ");
  const end = Math.min(line.length, Math.max(60, column + 10));
  const start = Math.max(0, end - 60);
  const label = `LINE ${before.length}: ${start > 0 ? "..." : ""}`;
  return `${label}${line.slice(start, end)}${end < line.length ? "..." : ""}\n${" ".repeat(label.length + column - start)}^`;
}
