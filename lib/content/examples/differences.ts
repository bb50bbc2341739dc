import type { ExampleOutcome, PythonOutcome, RecordedResult, RecordedStatement } from "./outcomes";

/** One line for each statement, row or task that is new, gone or changed. */
export function differences(before: ExampleOutcome | undefined, after: ExampleOutcome | undefined): string[] {
  const [old, now] = [new Map(before ? facts(before) : []), new Map(after ? facts(after) : [])];
  return [...new Set([...now.keys(), ...old.keys()])].flatMap((place) => {
    if (old.get(place) === now.get(place)) return [];
    return before
      ? `${place}: ${old.get(place) ?? "nothing"} → ${now.get(place) ?? "nothing"}`
      : `${place}: ${now.get(place)}`;
  });
}

function* facts(outcome: ExampleOutcome): Generator<[place: string, value: string]> {
  if (outcome.kind === "sql") {
    for (const [index, { statements, error }] of outcome.runs.entries()) {
      const run = index > 0 ? `run ${index + 1}, ` : "";
      for (const [number, statement] of statements.entries()) {
        yield* resultFacts(`${run}statement ${number + 1}`, { ...statement, tag: headline(statement) });
      }
      if (error !== undefined) yield [`${run}error`, error];
    }
    return;
  }
  if (outcome.kind === "dag" && outcome.error !== undefined) yield ["error", outcome.error];
  for (const [name, result] of Object.entries(outcome.queries)) yield* resultFacts(`query ${name}`, result);
  if (outcome.kind === "python") return yield* pythonFacts(outcome);
  for (const [index, { tasks, ...run }] of outcome.runs.entries()) {
    yield [`run ${index + 1}`, fields(run)];
    for (const [name, { xcoms = {}, ...task }] of Object.entries(tasks)) {
      yield [`run ${index + 1}, task ${name}`, fields(task)];
      for (const [key, { json, digest, bytes }] of Object.entries(xcoms)) {
        yield [`run ${index + 1}, task ${name}, XCom ${key}`, `${json ?? digest} (${bytes} bytes)`];
      }
    }
  }
}

/** The command tag. In a script with sessions, also the session and any wait, as in `[b] waits for a, UPDATE 1`. */
function headline({ session, waitedFor, error, unfinished, tag }: RecordedStatement): string {
  const wait = waitedFor && `waits for ${waitedFor.join(" and ")}, `;
  const end = unfinished ? "never ends" : error === undefined ? tag : `ERROR ${error}`;
  return `${session ? `[${session}] ` : ""}${wait ?? ""}${end}`;
}

function* pythonFacts({ runs }: PythonOutcome): Generator<[string, string]> {
  for (const [index, { printed, rest, error, files = {} }] of runs.entries()) {
    const run = index > 0 ? `run ${index + 1}, ` : "";
    for (const [number, line] of printed.entries()) yield [`${run}line ${number + 1}`, JSON.stringify(line)];
    if (rest) yield [`${run}the other lines`, rest];
    if (error !== undefined) yield [`${run}error`, error];
    for (const [path, file] of Object.entries(files)) yield [`${run}file ${path}`, fields(file)];
  }
}

function* resultFacts(place: string, { tag, columns, rows = [], rest }: RecordedResult): Generator<[string, string]> {
  yield [place, columns ? `${tag} (${columns.join(", ")})` : tag];
  for (const [index, row] of rows.entries()) yield [`${place}, row ${index + 1}`, JSON.stringify(row)];
  if (rest) yield [`${place}, the other rows`, rest];
}

function fields(record: object): string {
  const given = Object.entries(record).filter(([, value]) => value !== undefined);
  return given.map(([name, value]) => `${name} ${value}`).join(", ");
}
