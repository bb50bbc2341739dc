import { instanceName } from "@/lib/airflow/instance-name";
import type { Language } from "@/lib/i18n/languages";
import type { WrittenProps } from "../components";
import { cleanPath } from "../files/folder";
import { UPDATE_ADVICE } from "../files/json-file";
import { suggestion } from "../problems";
import { type FigureValue, formatFigure } from "./format-figure";
import {
  type DagOutcome,
  type Outcomes,
  type PythonOutcome,
  RECORDED_ROWS,
  type RecordedResult,
  type RecordedStatement,
  type SqlOutcome,
} from "./outcomes";

type Props = WrittenProps<"Figure">;

class NoFigure extends Error {}

/** The text of a `<Figure>`, or why the recorded outcomes do not hold it. */
export function resolveFigure(
  props: Props,
  outcomes: Outcomes,
  language: Language,
): { text: string } | { fault: string } {
  try {
    const outcome = own(outcomes, cleanPath(props.of));
    if (!outcome) throw new NoFigure(`"${props.of}" has no recorded outcome. ${UPDATE_ADVICE}`);
    if (outcome.kind !== "python") refuse(props, ["line", "file"], "is for <Python> examples");
    const value =
      outcome.kind === "sql"
        ? fromSql(outcome, props)
        : outcome.kind === "dag"
          ? fromDag(outcome, props)
          : fromPython(outcome, props);
    return { text: formatFigure(value, language, props.raw ?? false) };
  } catch (error) {
    if (error instanceof NoFigure) return { fault: `<Figure>: ${error.message}` };
    throw error;
  }
}

function fromSql({ runs }: SqlOutcome, props: Props): FigureValue {
  refuse(props, ["query", "dag", "task", "mapIndex", "xcom"], "is for DAG examples");
  const run = nth(runs, props.run, "run");
  const statements = props.session === undefined ? run.statements : sentTo(run.statements, props.session);
  const hasSessions = statements.some(({ session }) => session);
  if (props.show === "error") {
    if (!hasSessions || (props.statement ?? props.session) === undefined)
      return run.error ?? lacking("The example ends with no error.");
    const among = props.statement === undefined ? statements : [nth(statements, props.statement, "statement")];
    return (
      among.find(({ error }) => error)?.error ??
      lacking(`That ${props.statement ? "statement" : "session"} has no error.`)
    );
  }
  const lastWithRows = props.statement === undefined ? statements.findLast(({ columns }) => columns) : undefined;
  const statement = lastWithRows ?? nth(statements, props.statement, "statement");
  if (statement.unfinished) lacking("That statement has not ended when the script does.");
  if (statement.error !== undefined) lacking('That statement fails. For its message, write show="error".');
  return fromResult(statement, props);
}

function sentTo(statements: RecordedStatement[], name: string): RecordedStatement[] {
  const names = [...new Set(statements.flatMap(({ session }) => session ?? []))];
  if (names.length === 0) lacking('"session" is for a script with \\session lines.');
  const own = statements.filter(({ session }) => session?.toLowerCase() === name.toLowerCase());
  return own.length > 0 ? own : lacking(`No statement goes to "${name}". The sessions are ${names.join(", ")}.`);
}

function fromResult({ tag, columns, rows = [], rest }: RecordedResult, props: Props): FigureValue {
  if (props.show && props.show !== "rows") lacking(`A SQL result has no "${props.show}".`);
  if (props.show === "rows" || (!columns && props.row === undefined && props.column === undefined)) {
    refuse(props, ["row", "column"], 'does not go with show="rows"');
    return /\d+$/.exec(tag)?.[0] ?? lacking(`${tag} reports no row count. Choose another with statement={n}.`);
  }
  if (!columns) return lacking(`${tag} returns no rows. Choose another with statement={n}.`);

  const name = props.column ?? (columns.length === 1 ? columns[0] : undefined);
  if (name === undefined) return lacking(`Name a column: ${columns.join(", ")}. For the row count, write show="rows".`);
  if (!columns.includes(name)) lacking(`There is no column "${name}".${suggestion(name, columns)}`);
  if (props.row === undefined && rows.length > 1)
    lacking("Name a row, by its number or by the text of its first cell.");

  const labels = rows.map(([first]) => first ?? "NULL");
  const row = typeof props.row === "string" ? rows[labels.indexOf(props.row)] : rows[(props.row ?? 1) - 1];
  const advice = typeof props.row === "string" ? suggestion(props.row, labels) : ` The result has ${rows.length}.`;
  if (!row && typeof props.row === "string" && /^\d+$/.test(props.row)) {
    lacking(`No row starts with "${props.row}". To choose one by its number, write row={${props.row}}.`);
  }
  if (!row)
    lacking(`There is no row ${props.row ?? 1}.${rest ? ` Only the first ${RECORDED_ROWS} are recorded.` : advice}`);
  return row[columns.indexOf(name)] ?? "NULL";
}

function fromDag(outcome: DagOutcome, props: Props): FigureValue {
  refuse(props, ["statement", "session"], "is for SQL examples");
  if (props.query !== undefined) {
    refuse(props, ["run", "dag", "task", "xcom"], 'does not go with "query", which is recorded at its own step');
    return fromResult(named(outcome.queries, props.query, "recorded query"), props);
  }
  refuse(props, ["row", "column"], 'needs "query"');
  if (props.show === "error" && props.task === undefined) return outcome.error ?? lacking("Name the task that failed.");

  const runs = outcome.runs.filter(({ dag }) => props.dag === undefined || dag === props.dag);
  if (props.show === "runs") return String(runs.length);
  const run = nth(runs, props.run, "run");
  if (props.task === undefined) {
    refuse(props, ["xcom", "mapIndex"], 'needs "task"');
    if (props.show === "duration") return { seconds: run.seconds ?? lacking("The run has not ended.") };
    if (props.show === "slot-time") {
      return { seconds: Object.values(run.tasks).reduce((sum, task) => sum + (task.slotSeconds ?? 0), 0) };
    }
    return (props.show ?? "state") === "state" ? run.state : lacking(`show="${props.show}" needs "task" or "query".`);
  }
  const mapped = Object.keys(run.tasks).filter((name) => name.startsWith(`${props.task}[`));
  if (props.show === "instances" && mapped.length > 0) return String(mapped.length);
  if (mapped.length > 0 && props.mapIndex === undefined) lacking(`"${props.task}" is mapped. Add mapIndex={0}.`);

  const task = named(run.tasks, instanceName({ taskId: props.task, mapIndex: props.mapIndex }), "task");
  if (props.xcom !== undefined) {
    const { json, bytes } = named(task.xcoms ?? {}, props.xcom, "XCom");
    if (props.show === "bytes") return String(bytes);
    if (props.show) lacking(`An XCom has no "${props.show}".`);
    if (json === undefined) return lacking('This XCom is too long to quote. For its size, write show="bytes".');
    return json.startsWith('"') ? { text: String(JSON.parse(json)) } : json;
  }
  switch (props.show ?? "state") {
    case "state":
      return task.state;
    case "tries":
      return String(task.tries);
    case "pokes":
      return String(task.pokes ?? 0);
    case "duration":
      return { seconds: task.seconds ?? lacking("The task has not run to its end.") };
    case "slot-time":
      return { seconds: task.slotSeconds ?? 0 };
    case "error":
      return task.error ?? lacking("The task raised no error.");
    default:
      return lacking(`This task has no "${props.show}".`);
  }
}

function fromPython({ runs, queries }: PythonOutcome, props: Props): FigureValue {
  refuse(props, ["statement", "session", "dag", "task", "mapIndex", "xcom"], "is not for <Python> examples");
  if (props.query !== undefined) {
    refuse(props, ["run", "line", "file"], 'does not go with "query", which is recorded after the last run');
    return fromResult(named(queries, props.query, "recorded query"), props);
  }
  refuse(props, ["row", "column"], 'needs "query"');
  const { printed, rest, error, files = {} } = nth(runs, props.run, "run");
  const { line, show } = props;
  if (props.file !== undefined) {
    refuse(props, ["line"], 'does not go with "file"');
    const file = named(files, cleanPath(props.file), "written file");
    return show === "bytes" || show === "lines" ? String(file[show]) : lacking('Add show="lines" or show="bytes".');
  }
  if (show === "error") return error ?? lacking("The example ends with no error.");
  if (show) lacking(`Printed output has no "${show}".`);
  if (typeof line !== "string") {
    if (rest && line !== undefined && line > RECORDED_ROWS)
      lacking(`Only the first ${RECORDED_ROWS} lines can be chosen by number.`);
    return nth(printed, line, "printed line").trim();
  }
  const texts = printed.map((text) => text.trim());
  // "Kazan" must not find "Kazanka", nor "day 1" find "day 12".
  const goesOn = (text: string) => /[\p{L}\p{N}]{2}/u.test(text.slice(line.length - 1, line.length + 1));
  const [found, ...others] = texts.filter((text) => text.startsWith(line) && !goesOn(text));
  if (found === undefined) return lacking(`No printed line starts with "${line}".${suggestion(line, texts)}`);
  if (others.length > 0) lacking(`Several printed lines start with "${line}". Choose one with line={n}.`);
  return found.slice(line.length).replace(/^[\s:=]+/, "");
}

function lacking(message: string): never {
  throw new NoFigure(message);
}

function refuse(props: Props, names: (keyof Props)[], reason: string): void {
  const given = names.find((name) => props[name] !== undefined);
  if (given) lacking(`"${given}" ${reason}.`);
}

/** Counted from 1; the default is the last. */
function nth<T>(items: T[], position: number | undefined, what: string): T {
  return (
    items.at((position ?? 0) - 1) ?? lacking(`There is no ${what} ${position ?? 1}: the outcome has ${items.length}.`)
  );
}

function own<T>(record: Record<string, T>, name: string): T | undefined {
  return Object.hasOwn(record, name) ? record[name] : undefined;
}

function named<T>(record: Record<string, T>, name: string, what: string): T {
  return own(record, name) ?? lacking(`There is no ${what} "${name}".${suggestion(name, Object.keys(record))}`);
}
