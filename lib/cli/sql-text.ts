import {
  type CommandResult,
  lineOfError,
  type Notice,
  noticeText,
  type ScriptResult,
  type SqlError,
} from "@/lib/sql/results";
import type { SessionStep, SessionsReport, SessionWait } from "@/lib/sql/steps";
import { lineAt } from "@/lib/text/line-at";
import { tableLines } from "./text-table";

export interface SqlFile {
  path: string;
  script: string;
}

/** A large table does not fit in one string. */
const LINES_AT_ONCE = 10_000;

export function printScript(file: SqlFile, { statements, error }: ScriptResult): void {
  for (const statement of statements) {
    printNotices(statement.notices);
    printResult(statement);
  }
  if (!error) return;
  printNotices(error.notices);
  printError(file, error);
}

/** Each statement is shown as it starts, and again if it ends after others have run. */
export function printSessions(report: SessionsReport, fileOf: (step: SessionStep) => SqlFile): void {
  const started = new Set<number>();
  for (const event of report.events) {
    const { step } = event;
    const prompt = `${step.session}> `;
    if (event.kind === "queued") console.log(`${prompt}${firstLine(step)}\n(queued)\n`);
    else if (!started.has(step.id) && !(event.kind === "done" && event.waited)) {
      console.log(`${prompt}${step.sql.replace(/\r?\n/g, `\n${" ".repeat(prompt.length)}`)}`);
    } else console.log(`${prompt}${firstLine(step)} (continued)`);
    if (event.kind !== "queued") started.add(step.id);

    if (event.kind === "waiting") console.log(`(${waitText(event.wait)})\n`);
    if (event.kind !== "done") continue;
    const { notices, results, error } = event.reply;
    printNotices(notices);
    for (const result of results) printResult(result);
    if (error) printError(fileOf(step), { ...error, from: step.from });
    if (!results[0]?.columns) console.log();
  }
  for (const { step, message } of outlastingWaits(report)) {
    const { path, script } = fileOf(step);
    console.error(`${path}:${lineAt(script, step.from)}: ${message}`);
  }
}

/** The sessions in which this script has left a statement unfinished. */
export function outlastingWaits({ steps, sessions }: SessionsReport): { step: SessionStep; message: string }[] {
  return sessions.flatMap(({ name, waiting, queued }) => {
    if (!waiting || !steps.some(({ session }) => session === name)) return [];
    const behind = queued.length === 0 ? "" : `, with ${queued.length} more queued`;
    return [
      { step: waiting.step, message: `the script has ended, and ${name} still ${waitText(waiting.wait)}${behind}` },
    ];
  });
}

function firstLine({ sql }: SessionStep): string {
  return sql.replace(/\s*\n.*/s, " …");
}

function printNotices(notices: Notice[]): void {
  for (const notice of notices) console.error(noticeText(notice));
}

function printResult({ columns, rows, tag }: CommandResult): void {
  if (!columns) {
    console.log(tag);
    return;
  }
  const lines = tableLines(
    columns.map(({ name }) => name),
    rows.map((row) => row.map((cell) => cell ?? "NULL")),
  );
  for (let at = 0; at < lines.length; at += LINES_AT_ONCE) console.log(lines.slice(at, at + LINES_AT_ONCE).join("\n"));
  console.log(`(${rows.length} ${rows.length === 1 ? "row" : "rows"})\n`);
}

function printError({ path, script }: SqlFile, error: SqlError & { from: number }): void {
  console.error(`${path}:${lineOfError(script, error)}: ${noticeText({ ...error, severity: "ERROR" })}`);
  if (error.where) console.error(`CONTEXT: ${error.where}`);
}

/** Such as "waits for a: needs a row of orders". */
function waitText({ type, mode, relation, blockedBy }: SessionWait): string {
  const whom = blockedBy.length > 0 ? ` for ${new Intl.ListFormat("en").format(blockedBy)}` : "";
  const things: Record<string, string> = {
    relation: `needs ${mode} on ${relation ?? "a table"}`,
    tuple: `needs a row of ${relation}`,
    transactionid: relation ? `needs a row of ${relation}` : "needs a transaction to end",
    virtualxid: "needs a transaction to end",
    advisory: "needs an advisory lock",
    SafeSnapshot: "needs a safe snapshot",
    BufferPin: "needs a page that a cursor is reading",
  };
  return `waits${whom}: ${things[type] ?? `needs ${mode} (${type})`}`;
}
