import type { Measure } from "../definition/checks";
import type { Text } from "../definition/text";
import type { ColumnKind, CrashPoint } from "../report";
import { formats } from "./formats";

const { number, text, instant, duration, list, counted } = formats("en");
const rows = (count: number) => counted(count, "row", "rows");
const code = (name: string) => `\`${name}\``;

const measureNames: Record<Measure, string> = {
  "slot-seconds": "Time spent holding a worker slot",
  "run-seconds": "The longest run",
  "try-seconds": "The longest try",
  "start-seconds": "Time until the start",
  "end-seconds": "Time until the end",
  "failed-runs": "Runs that failed",
  "xcom-bytes": "Bytes in the largest XCom",
  tries: "The most tries of one task",
  pokes: "The most pokes of one sensor",
  "at-once": "The most tasks running at once",
  statements: "SQL statements sent",
};

const kindNames = { text: "text or the like", number: "numbers", time: "dates or times" };

export const en = {
  text,
  number,
  duration,
  passed: (scenarios: number, crashPoints: number) =>
    `Passed ${counted(scenarios, "scenario", "scenarios")}` +
    (crashPoints > 0 ? `, with ${counted(crashPoints, "crash", "crashes")} along the way.` : "."),

  dataChanges: "The data changes.",
  run: (day: number) => `Run for ${instant(day)}.`,
  runAgain: (day: number) => `Run again for ${instant(day)}.`,
  query: "Your query runs.",
  dropped: ({ statement, commit, command }: CrashPoint) =>
    commit === undefined
      ? `The connection dropped after statement ${statement}, your ${code(command)}.`
      : `The connection dropped inside statement ${statement}, your ${code(command)}, after its commit number ${commit}.`,
  taskDied: (task: string, { statement, commit, command }: CrashPoint) =>
    statement === null
      ? `${code(task)} did its work, and its worker died before it could report success.`
      : commit === undefined
        ? `The worker of ${code(task)} died after statement ${statement}, your ${code(command)}.`
        : `The worker of ${code(task)} died inside statement ${statement}, after its commit number ${commit}.`,
  committed: (statement: number, last: number): string =>
    last === statement
      ? "That statement had already committed."
      : last === 0
        ? "That statement had not committed, nor had any before it."
        : `That statement had not committed. The last one that had was statement ${last}.`,
  taskRerun: (task: string) => `${code(task)} is cleared and runs again, with the tasks after it.`,
  refused: "It stopped with an error, so it should have changed nothing.",
  trigger: "The DAG is triggered.",
  clear: (task?: string) => `${task ? code(task) : "The run"} is cleared and runs again.`,
  mark: (task: string | undefined, state: string) => `${task ? code(task) : "The run"} is marked ${code(state)}.`,
  backfill: (from: number, to: number) => `A backfill runs from ${instant(from)} to ${instant(to)}.`,
  schedule: (on: boolean): string => (on ? "The schedule is switched on." : "The schedule is switched off."),
  advanceTo: (at: number) => `The clock reaches ${instant(at)}.`,
  advance: "Time passes.",
  pool: (name: string, slots: number) => `The pool ${code(name)} now has ${counted(slots, "slot", "slots")}.`,
  variable: (key: string) => `The Variable ${code(key)} changes.`,
  taskFault: (task: string, how: string, tryNumber: number | null) =>
    `${code(task)} is made to ${how === "fail" || how === "skip" ? how : "crash"}` +
    (tryNumber === null ? "." : ` on try ${tryNumber}.`),
  late: (id: string) => `${code(id)} comes late.`,
  never: (id: string) => `${code(id)} never comes.`,

  labels: {
    result: "Your result",
    tasks: "Tasks",
    runs: "DAG runs",
    edges: "Dependencies",
    order: "The order of tasks",
    xcoms: "XComs",
  },
  measure: (measure: Measure, of?: string[]) => measureNames[measure] + (of ? ` (${of.map(code).join(", ")})` : ""),
  wrongCount: (label: string, found: number, expected: number) =>
    `${label}: ${rows(found)}, where there should be ${number(expected)}.`,
  wrongRows: (label: string, count: number) =>
    `${label}: ${rows(count)}, as there should be, but ${count === 1 ? "its values are" : "some of them are"} wrong.`,
  differs: (label: string) => `${label}: not as the task asks.`,
  wrongValue: (label: string, found: string, expected: string) =>
    `${label}: ${code(found)}, where there should be ${code(expected)}.`,
  differingColumns: (names: string[]) => `The values differ in ${list(names.map(code))}.`,
  halfDone: (label: string, found: number, before: number, after: number) =>
    `${label}: ${rows(found)} now. It had ${number(before)}, and a whole run leaves ${number(after)}.` +
    (found === before || found === after ? " The rows are neither the old ones nor the new." : ""),
  outOfStep: (label: string) => `${label}: still as before the run, while other data has already changed.`,
  columnCount: (found: number, expected: number) =>
    `Your result has ${counted(found, "column", "columns")}; the task asks for ${expected}.`,
  columnNames: (found: string[], expected: string[]) =>
    `Your columns are named ${found.map(code).join(", ")}; the task asks for ${expected.map(code).join(", ")}.`,
  columnKind: (column: number, found: ColumnKind, expected: ColumnKind) =>
    `Your column ${column} holds ${kindNames[found]}; the task asks for ${kindNames[expected]}.`,
  wrongOrder: "The rows are right, but they are not in the order that the task asks for.",
  unreadable: (label: string, error: string) => `${label}: could not be read, because ${error}.`,
  taskState: (task: string, found: string | null, expected: string | null) =>
    found === null
      ? `There is no task ${code(task)}.`
      : `${code(task)} is ${code(found)}${expected === null ? ", and should not be there" : `, and should be ${code(expected)}`}.`,
  ran: (task: string, did: boolean) =>
    `${code(task)} ${did ? "ran, and should not have" : "did not run, and should have"}.`,
  succeeded: (task: string, did: boolean) =>
    `${code(task)} ${did ? "succeeded, and should not have" : "did not succeed, and should have"}.`,
  runState: (found: string, expected: string) => `The run is ${code(found)}, and should be ${code(expected)}.`,
  taskExtra: (task: string) => `The task ${code(task)} should not be there.`,
  edgeMissing: (from: string, to: string, rule?: string) =>
    `${code(to)} should wait for ${code(from)}, and does not${rule ? `: its trigger rule, ${code(rule)}, lets it start sooner` : ""}.`,
  edgeExtra: (from: string, to: string) => `${code(to)} waits for ${code(from)}, and should not.`,
  overLimit: (label: string, value: string, max: string) => `${label}: ${value}; the limit is ${max}.`,
  underLimit: (label: string, value: string, min: string) => `${label}: ${value}; it must be at least ${min}.`,
  tooEarly: (label: string, by: string) => `${label}: it came ${by} too early.`,
  trouble: (task: string, message: string) => `${code(task)} raised ${message}`,

  empty: "There is nothing to run: the answer is empty, or holds only comments.",
  tooLong: (limit: number) => `The answer is too long: the limit is ${number(limit)} characters.`,
  openTransaction:
    "The script ended with a transaction still open. The connection then closed, and whatever was not committed was " +
    "lost. End it with `COMMIT`.",
  noError: "It should have stopped with an error, and it did not.",
  noResult: "It gave no result. End it with a `SELECT`.",
  noDag: "The file defines no DAG. With `@dag`, remember to call the function at the end.",
  timeLimit: (seconds: number, task?: string) =>
    `${task ? code(task) : "It"} was still running after ${seconds} seconds, and was stopped. Look for an endless loop or a runaway join.`,
  sqlError: (line: number, message: string) => `It failed on line ${line}: ${message}.`,
  placeholder: (found: string) => `${code(found)} is not filled in here. Use \`{{ ds }}\`.`,
  unquoted: (found: string) =>
    `${code(found)} is replaced by bare text. To make it a date, put it in single quotes: ${code(`'${found}'`)}.`,
  importError: (line: number | null, message: string) =>
    `The file could not be imported${line === null ? "" : ` (line ${line})`}: ${message}`,
  stepFailed: (message: string) => `That could not be done with what your answer left behind: ${message}.`,
  changed: (label: string) => `${label}: changed by the run, which must leave this alone.`,
  incomplete: "The grading did not run to its end. Check the answer again.",

  predictionRight: "Your prediction is right.",
  predictionUnreadable: "A prediction gives each question's name with its answer, such as `rows: 333`.",
  unanswered: (question: Text, task: string | null) =>
    `${text(question)}${task ? ` ${code(task)}:` : ""} No answer yet.`,
  mispredicted: (question: Text, task: string | null, given: string, actual: string) =>
    `${text(question)}${task ? ` ${code(task)}:` : ""} You said ${code(given)}; it is ${code(actual)}.`,
};

export type Words = typeof en;
