import { CronExpressionParser } from "cron-parser";
import { errorText } from "@/lib/text/error-text";

// Airflow reads cron with croniter, and the simulator with cron-parser. The two agree only on the usual syntax.

const MONTHS = ["jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"];
const WEEKDAYS = ["sun", "mon", "tue", "wed", "thu", "fri", "sat"];
/** Each field's bounds, its names, and what only cron-parser would accept in it. */
const FIELDS = [
  { first: 0, last: 59, names: [], foreign: /[h?]/ },
  { first: 0, last: 23, names: [], foreign: /[h?]/ },
  { first: 1, last: 31, names: [], foreign: /h|lw/ },
  { first: 1, last: 12, names: MONTHS, foreign: /h|\?/ },
  { first: 0, last: 6, names: WEEKDAYS, foreign: /\bh|l$/ },
];

/** Tested on the whole expression, in lower case. */
const UNSUPPORTED: [pattern: RegExp, what: string][] = [
  [/\br\b/, "`R`"],
  [/\dw\b/, "`W`"],
  [/\bl\d/, "`L` before a weekday"],
  [/\b(\w+)-\1\b/, "a range that ends where it starts"],
  [/[ ,]\w+\/\d+[^ ]*$/, "a step from a single weekday"],
  [/^\S+ \S+ (?![*?] )\S+ \S+ \S*#|#\S*,|,\S*#/, "`#` beside other days"],
];

export type CronProblem = { kind: "invalid" | "unsupported"; message: string };

/** The parsed expression. A range that wraps around, such as `22-2` or `FRI-MON`, is read as two. */
export function parseCron(expression: string) {
  const fields = fieldsOf(expression).map((text, index) =>
    text.replace(/(?<=^|,)(\w+)-(\w+)(?=,|$)/g, (range, from: string, to: string) => {
      const field = FIELDS[index];
      if (!field) return range;
      const [start, end] = [numberOf(from, field), numberOf(to, field)];
      return start > end ? `${start}-${Math.max(start, field.last)},${field.first}-${end}` : range;
    }),
  );
  // With no zone, the parser would ask the machine for its own, which is slow.
  return CronExpressionParser.parse(fields.join(" ").toUpperCase(), { tz: "UTC" });
}

/** Why Airflow would turn down an expression of five fields, or why the simulator cannot follow it. */
export function cronProblem(expression: string): CronProblem | null {
  const fields = fieldsOf(expression);
  const foreign = fields.find((text, index) => FIELDS[index]?.foreign.test(text));
  if (foreign) return { kind: "invalid", message: `Airflow does not understand ${foreign.toUpperCase()}` };
  const [, what] = UNSUPPORTED.find(([pattern]) => pattern.test(fields.join(" "))) ?? [];
  if (what) return { kind: "unsupported", message: what };
  try {
    parseCron(expression);
    // A day of the week does not save a day that its month lacks.
    parseCron(fields.with(4, "*").join(" "));
    return null;
  } catch (error) {
    const message = errorText(error);
    if (message.includes("explicit day of month")) return { kind: "unsupported", message: "a day that never comes" };
    if (message.includes("duplicate values")) return { kind: "unsupported", message: "a value given twice" };
    if (message.includes("Invalid range")) return { kind: "unsupported", message: "a step in a range that wraps" };
    return { kind: "invalid", message };
  }
}

function fieldsOf(expression: string): string[] {
  return expression.toLowerCase().split(" ");
}

function numberOf(text: string, { first, names }: { first: number; names: string[] }): number {
  return names.includes(text) ? names.indexOf(text) + first : Number(text);
}
