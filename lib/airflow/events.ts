import type { FinishedCommand } from "@/lib/bash/contract";
import type { PythonError } from "@/lib/python/python-error";
import type { Cell, ScriptResult } from "@/lib/sql/results";
import type { Problem, RunCause, TaskCause } from "./causes";
import type { Blocked, HoldUp } from "./hold-ups";
import type { Json } from "./host";
import type { DagFile, ParseResult } from "./serialized-dag";
import type { Fault } from "./setup";
import type { RunState, RunType, TaskState } from "./states";

export type { Json };

export interface RunKey {
  dagId: string;
  runId: string;
}

export interface TaskKey extends RunKey {
  taskId: string;
  /** -1 unless the task has been expanded. */
  mapIndex: number;
}

/** All instants in the log are epoch milliseconds of the simulated clock. */
export interface RunInfo extends RunKey {
  runType: RunType;
  logicalDate: number | null;
  dataInterval: { start: number; end: number } | null;
  runAfter: number;
  conf: Record<string, Json>;
}

export interface XComEntry {
  key: string;
  /** The JSON text that Airflow would store. As text it keeps big integers, and `1.0` apart from `1`. */
  json: string;
  bytes: number;
}

/** One string sent whole to the database. */
export interface SqlActivity {
  kind: "sql";
  sql: string;
  /** Which of the try's connections sent it, counted from 1. */
  connection: number;
  /** Its number for `afterStatement` faults, or null for what the driver sends by itself (BEGIN, COMMIT). */
  statement: number | null;
  /** One command tag for each command, such as `INSERT 0 333`. */
  tags: string[];
  /** The rows that its last command returned or changed. */
  rowCount: number | null;
  /** How many transactions that wrote something it committed. */
  commits: number;
  error: { code: string; message: string } | null;
}

/** What a try's commits did to one table. An updated row is removed and added. The rows are a sample. */
export interface TableChange {
  table: string;
  columns: string[];
  added: number;
  removed: number;
  addedRows: Cell[][];
  removedRows: Cell[][];
}

export type LogLevel = "debug" | "info" | "warning" | "error";

/** Something that a try did. */
export type Activity =
  | SqlActivity
  | HoldUp
  | { kind: "went-on" }
  /** A command of a shell script has ended. `number` is for `afterCommand` faults. */
  | ({ kind: "command"; number: number } & FinishedCommand)
  /** A connection closed with a transaction open, which is lost. */
  | { kind: "rollback"; connection: number }
  /** Only with `observeTables`. A try that sleeps or pokes may report several. */
  | { kind: "rows"; changes: TableChange[] }
  | { kind: "log"; level: LogLevel; text: string }
  | { kind: "rendered"; fields: Record<string, string>; mapIndexLabel: string | null }
  | ({ kind: "xcom-push" } & XComEntry)
  /** `json` is null if nothing was found, and cut short if it is long. */
  | { kind: "xcom-pull"; taskId: string; mapIndex: number; key: string; json: string | null; bytes: number }
  /** `count` is above 1 where a long wait was thinned out, and this poke stands for several. */
  | { kind: "poke"; done: boolean; count: number }
  | { kind: "error"; error: PythonError };

export interface WorldItem {
  id: string | null;
  kind: "sql" | "file" | "key" | "http";
  /** The path, key, URL or SQL. */
  name: string;
  /** Null for never. */
  arrivesAt: number | null;
}

export type EventBody =
  /** The first event of every log, and again whenever a pool is resized. */
  | { type: "pools"; pools: Record<string, number> }
  | { type: "file"; file: DagFile; result: ParseResult }
  | { type: "schedule"; dagId: string; on: boolean; nextRunAfter: number | null }
  /** The run is `queued`, with one instance of each of `taskIds` in the state `none`. */
  | { type: "run-created"; run: RunInfo; taskIds: string[]; cause: RunCause }
  | ({ type: "run-deleted" } & RunKey)
  /** The state may be the same as before, with a new cause. */
  | ({ type: "run"; state: RunState; cause: RunCause } & RunKey)
  /**
   * The state may be the same as before, with a new cause; an instance not seen before is new to the run.
   * An instance holds slots exactly while it is `running`.
   */
  | ({ type: "task"; state: TaskState; tryNumber: number; cause: TaskCause } & TaskKey)
  /** Instances 0 to `count` - 1 exist, the new ones with no state. Instance -1 is gone, unless it had ended. */
  | ({ type: "expanded"; taskId: string; count: number } & RunKey)
  | ({ type: "activity"; tryNumber: number; activity: Activity } & TaskKey)
  /** All of an instance's XComs, as when a try starts, or one key. */
  | ({ type: "xcoms-cleared"; key: string | null } & TaskKey)
  /** What a DAG's own success or failure callback printed. */
  | ({ type: "run-log"; level: LogLevel; text: string } & RunKey)
  /** `source` is null if a watcher updated it. */
  | { type: "asset"; asset: string; source: TaskKey | null; aliases: string[] }
  | { type: "variable"; key: string; value: string | null }
  /** The whole script, at the start and after each change to it. */
  | { type: "world-script"; items: WorldItem[] }
  | { type: "world"; item: WorldItem }
  | { type: "faults"; faults: Fault[] }
  /** Only with `observeTables`: every table's committed row count, at the start and whenever one changes. */
  | { type: "tables"; rowCounts: Record<string, number> }
  /** The SQL tab's script has come to a lock, or to its end. */
  | { type: "hand-wait"; wait: Blocked }
  | { type: "hand-result"; result: ScriptResult }
  | { type: "problem"; problem: Problem }
  /** The last event of every action, which tells where the clock stands. */
  | { type: "rest" };

export type LabEvent = EventBody & { at: number };
export type EventOf<Type extends LabEvent["type"]> = Extract<LabEvent, { type: Type }>;
