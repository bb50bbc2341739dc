import { type Choices, DATE_ORDERS, type DateOrder, DECIMAL_MARKS, type DecimalMark } from "./choices";
import { hasOffset, hasShortYear, readDate, readTime, withCentury } from "./dates";
import { isPlainInteger, numberType, readNumber, unitOf } from "./numbers";

/** What the cells of a column hold, in the order in which each value first appears. */
interface Values {
  name: string;
  values: string[];
  lineOf(index: number): number;
}

export interface TypedColumn {
  type: string;
  /** As PostgreSQL reads them. An empty one is NULL. */
  cells: string[];
  notes: string[];
}

/** A column that cannot be read without a guess. */
export class UnsettledColumn extends Error {}

export interface ColumnChoices extends Choices {
  /** Whether the file is a standard CSV, in which 1.250 and 2.500 are what they seem. */
  isStandard: boolean;
}

/** Excel's errors, such as #DIV/0!, are among these. */
const NO_VALUE = /^(?:null|none|nan|n\/?a|н\/д|\\N|[-–—]|#n\/a|#н\/д|#\p{L}+(?:\/0)?[!?])$/iu;
const TRUE_WORDS = ["true", "истина", "yes", "да", "t", "y"];
const FALSE_WORDS = ["false", "ложь", "no", "нет", "f", "n"];
const ORDER_NAMES: Record<DateOrder, string> = { dmy: "day first", mdy: "month first", ymd: "year first" };
const LONGEST_VALUE = 1000;
const SAMPLE_SIZE = 200;
const REPEAT_SAMPLE = 20_000;

/** Whether a cell, taken alone, could be a number or a date. */
export function looksLikeValue(cell: string): boolean {
  return (
    cell.length <= LONGEST_VALUE &&
    (DECIMAL_MARKS.some((mark) => readNumber(cell, mark, unitOf(cell))) ||
      DATE_ORDERS.some((order) => readDate(cell, order)))
  );
}

/** Finds the type that all of a column's cells have, and rewrites them in its standard form. */
export function typeColumn(name: string, cells: string[], lines: number[], choices: ColumnChoices): TypedColumn {
  if (cells.some((cell) => cell.length > LONGEST_VALUE)) return { type: "text", cells, notes: [] };
  // Dates and flags repeat, so each is read once. For ids and amounts, finding the repeats would cost more than it saves.
  const repeats = new Set(cells.slice(0, REPEAT_SAMPLE)).size < REPEAT_SAMPLE / 2;
  const blanks = new Set<string>();
  const values = (repeats ? [...new Set(cells)] : cells).filter((cell) => {
    if (!NO_VALUE.test(cell)) return cell !== "";
    blanks.add(cell);
    return false;
  });
  if (values.length === 0) return { type: "text", cells, notes: blanks.size > 0 ? [] : ["it is empty"] };
  const column: Values = { name, values, lineOf: (index) => lines[cells.indexOf(values[index] ?? "")] ?? 0 };
  const typed = asBooleans(column) ?? asNumbers(column, choices) ?? asDates(column, choices) ?? asTimes(column);
  if (!typed || typed.type === "text") return { type: "text", cells, notes: typed?.notes ?? whyText(column) };
  const notes = [...typed.notes, ...[...blanks].map((blank) => `${blank} is NULL`)];
  if (values.length === cells.length) return { ...typed, notes };
  const clean = new Map(values.map((value, index) => [value, typed.cells[index]]));
  return { type: typed.type, cells: cells.map((cell) => clean.get(cell) ?? ""), notes };
}

function asBooleans({ values }: Values): TypedColumn | undefined {
  const pairOf = (word: string) => Math.max(TRUE_WORDS.indexOf(word), FALSE_WORDS.indexOf(word));
  const pair = pairOf(values[0]?.toLowerCase() ?? "");
  if (pair === -1 || values.some((value) => pairOf(value.toLowerCase()) !== pair)) return undefined;
  const cells = values.map((value) => String(value.toLowerCase() === TRUE_WORDS[pair]));
  // Alone, NO may be Norway and F a grade.
  if (pair > 1 && new Set(cells).size < 2) return undefined;
  return { type: "boolean", cells, notes: pair === 0 ? [] : [`${TRUE_WORDS[pair]} is true`] };
}

function asNumbers(column: Values, { decimal, isStandard }: ColumnChoices): TypedColumn | undefined {
  const { values } = column;
  if (values.every(isPlainInteger)) return { type: numberType(values), cells: values, notes: [] };
  if (!looksLikeValue(values[0] ?? "")) return undefined;
  const unit = unitOf(values.find(unitOf) ?? "");
  // Beside 50%, a bare 0.5 may be a half or half a percent.
  if (unit === "%" && !values.every(unitOf)) return undefined;
  const isPlain = isStandard && values.every((value) => /^-?\d+\.\d+$/.test(value));
  const read = (value: string, mark: DecimalMark) => readNumber(value, mark, unit);
  const { cells } = settle(column, DECIMAL_MARKS, read, decimal ?? (isPlain ? "point" : undefined), "--decimal") ?? {};
  return cells && { type: numberType(cells), cells, notes: example(values, cells) };
}

function asDates(column: Values, { dateOrder, yearsFrom }: Choices): TypedColumn | undefined {
  // A whole year in front reads alike in every order.
  const isYearFirst = column.values.every((value) => /^\d{4}\D/.test(value));
  const settled = settle<DateOrder>(column, isYearFirst ? ["ymd"] : DATE_ORDERS, readDate, dateOrder, "--date-order");
  if (!settled) return undefined;
  const dates = settled.cells;
  const cells = dates.map((date, index) => {
    const whole = withCentury(date, yearsFrom);
    if (whole?.startsWith("-02-29", 4) && !readDate(whole.slice(0, 10), "ymd")) {
      throw new UnsettledColumn(
        `${quote(column, index)} would be ${whole}, which does not exist. Change --years-from.`,
      );
    }
    if (whole) return whole;
    const year = date.slice(0, 2);
    throw new UnsettledColumn(
      `${quote(column, index)} can be in 19${year} or 20${year}. ` +
        "Give the earliest year that two digits can mean, such as --years-from 1930 or --years-from 2000.",
    );
  });
  const local = cells.findIndex((cell) => !hasOffset(cell));
  const isZoned = cells.some(hasOffset);
  if (isZoned && local !== -1) {
    return { type: "text", cells, notes: [`${quote(column, local)} has no time zone, and others do`] };
  }
  const type = isZoned ? "timestamptz" : cells.some((cell) => cell.includes(":")) ? "timestamp" : "date";
  const [order, other] = isYearFirst ? [] : settled.ways;
  const notes = [...(order && !other ? [ORDER_NAMES[order]] : []), ...example(column.values, cells)];
  return { type, cells, notes: dates.some(hasShortYear) ? [...notes, "two-digit years"] : notes };
}

function asTimes({ values }: Values): TypedColumn | undefined {
  const cells = readAll(values, readTime);
  // 3:45 may as well be a song's length, or a score.
  if (!cells || cells.some(hasOffset) || values.every((value) => /^[1-9]\d?:\d\d$/.test(value))) return undefined;
  return { type: "time", cells, notes: example(values, cells) };
}

/** The values as read in the one way that fits them all, and the ways that give just that. Undefined if some value fits no way. */
function settle<Way extends string>(
  column: Values,
  ways: readonly Way[],
  read: (value: string, way: Way) => string | undefined,
  chosen: Way | undefined,
  option: string,
): { cells: string[]; ways: Way[] } | undefined {
  const { name, values } = column;
  const fitting = ways.flatMap((way) => {
    const cells = readAll(values, (value) => read(value, way));
    return cells ? [{ way, cells }] : [];
  });
  const [first] = fitting;
  if (!first) {
    if (!values.every((value) => ways.some((way) => read(value, way)))) return undefined;
    const misfits = new Set(ways.map((way) => values.findIndex((value) => !read(value, way))));
    const quotes = [...misfits].sort((a, b) => a - b).map((index) => quote(column, index));
    throw new UnsettledColumn(
      `no one format fits ${quotes.join(" and ")}. Write them alike, or keep the column as text with --text ${name}.`,
    );
  }
  const differing = first.cells.findIndex((cell, index) => fitting.some(({ cells }) => cells[index] !== cell));
  const settled = differing === -1 ? first : fitting.find(({ way }) => way === chosen);
  if (settled) {
    const alike = fitting.filter(({ cells }) => cells.every((cell, index) => cell === settled.cells[index]));
    return { cells: settled.cells, ways: alike.map(({ way }) => way) };
  }
  const offers = fitting.map(({ way, cells }) => `${option} ${way} for ${cells[differing]}`);
  throw new UnsettledColumn(
    `${quote(column, differing)} is ambiguous, and no other value settles it. Add ${offers.join(", or ")}.`,
  );
}

function readAll(values: string[], read: (value: string) => string | undefined): string[] | undefined {
  const cells: string[] = [];
  for (const value of values) {
    const cell = read(value);
    if (cell === undefined) return undefined;
    cells.push(cell);
  }
  return cells;
}

/** Only for a column that looks as if it should have had a type. */
function whyText(column: Values): string[] {
  const { values } = column;
  if (values.every((value) => /^\d+$/.test(value))) {
    return [`${values.find((value) => /^0\d/.test(value))} keeps its zeros`];
  }
  const sample = values.slice(0, SAMPLE_SIZE);
  if (sample.filter(looksLikeValue).length * 2 < sample.length) return [];
  const odd = values.findIndex((value) => !looksLikeValue(value));
  return [odd === -1 ? "its values are of different kinds" : `${quote(column, odd)} is not a number or a date`];
}

function example(values: string[], cells: string[]): string[] {
  const changed = values.findIndex((value, index) => value !== cells[index]);
  return changed === -1 ? [] : [`${values[changed]} is ${cells[changed]}`];
}

function quote({ values, lineOf }: Values, index: number): string {
  return `${JSON.stringify(values[index]?.slice(0, 60))} on line ${lineOf(index)}`;
}
