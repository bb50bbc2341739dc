import { RECORDED_ROWS, type RecordedResult, type RecordedStatement, type SqlOutcome } from "../examples/outcomes";
import { suggestion } from "../problems";
import type { FigureValue } from "./format-figure";
import { type FigureProps, lacking, nth, refuseProps } from "./lookup";

export function fromSql({ runs }: SqlOutcome, props: FigureProps): FigureValue {
  refuseProps(props, ["query", "dag", "task", "mapIndex", "xcom"], "is for DAG examples");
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

export function fromResult({ tag, columns, rows = [], rest }: RecordedResult, props: FigureProps): FigureValue {
  if (props.show && props.show !== "rows") lacking(`A SQL result has no "${props.show}".`);
  if (props.show === "rows" || (!columns && props.row === undefined && props.column === undefined)) {
    refuseProps(props, ["row", "column"], 'does not go with show="rows"');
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
