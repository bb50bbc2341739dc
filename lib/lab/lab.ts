import type { Action, HandCommand } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { LabFileView, ScriptRequest, ScriptRun } from "@/lib/airflow/scripts/contract";
import type { DagFile, ParseResult } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";
import type { Hold, OverlapTurn } from "@/lib/sql/overlap";
import type { CommandResult, ScriptOptions, ScriptResult, TableInfo } from "@/lib/sql/results";
import type { Interruption, SessionState, SessionsReport } from "@/lib/sql/steps";

/** One worker that hosts SQL and Python. The browser and Node share this interface; calls take turns. */
export interface Lab {
  /** Nothing loads until the first call on the result. */
  sandbox(options?: SandboxOptions): Sandbox;
  dagSession(options: DagSessionOptions): DagSession;
  /** Imports a file without running it, to draw its graph. */
  parse(file: DagFile, setup: LabSetup): Promise<ParseResult>;
  /** Loads ahead of need, unless the reader saves data. A failure shows at the first real call, which tries again. */
  warm(needs: { dataset?: string; python?: boolean }): void;
  /** Whether the reader has asked that nothing be downloaded before it is needed. */
  savesData(): boolean;
  /** Resolves once the calls made so far have been answered, or have failed. */
  answered(): Promise<void>;
  /** A lab keeps to the engines and datasets that it started with. This is false once the site has others. */
  isCurrent(): Promise<boolean>;
  /** Reports the downloads and start-up that a call waits for, and null when they are over. Returns the way to unsubscribe. */
  onProgress(listener: (progress: Progress | null) => void): () => void;
  close(): Promise<void>;
}

export interface Progress {
  engine: "postgres" | "python" | "shell";
  /** From 0 to 1. */
  fraction: number;
}

export interface SandboxOptions {
  /** The name of a dataset. Without one the database starts empty. */
  dataset?: string;
  /** SQL that runs after the dataset, at the start and on each reset. */
  prepare?: string;
  /** A fixed instant for `now()`, in epoch milliseconds, which also makes `random()` repeatable. */
  clock?: number;
  /** A call, or one task in it, that takes longer fails with the reason `time-limit`. The default is no limit. */
  timeLimitMs?: number;
  /**
   * Whether the page keeps a copy of the data after each change, so that it outlives Stop and a crashed worker.
   * The default is true. Without a copy, the database goes back to its start when one of its own calls ends that way.
   */
  durable?: boolean;
  /** Starts a backend for a second connection at once, so that it need not be started again after every reset. */
  secondBackend?: boolean;
}

export interface Sandbox {
  /**
   * Sends the statements one at a time, as psql does, and stops at the first error. With `\session` lines, with the
   * option `session`, or while a session waits, it goes on after errors and waits, and the result has a `report`.
   */
  run(script: string, options?: ScriptOptions): Promise<ScriptResult>;
  /** Runs a script twice, on two new connections: the second starts while the first is held. Needs a fixed clock. */
  overlap(script: string, hold: Hold): Promise<OverlapTurn[]>;
  /** The open sessions, and who waits for whom. They stay from one call to the next. */
  sessions(): Promise<SessionState[]>;
  /** Ends a session's wait, or the session. Whatever can then go on does. */
  interrupt(session: string, how: Interruption): Promise<SessionsReport>;
  /**
   * The tables as a session (by default the main one) sees them, or as last committed if its transaction is aborted or
   * it is not open. Changes nothing, and waits for no lock.
   */
  tables(session?: string): Promise<TableInfo[]>;
  /** A query's result, seen in the same way. */
  look(sql: string, session?: string): Promise<CommandResult>;
  /** The first rows of a table, by its `sqlName`, as the main session sees them. */
  preview(table: string, limit: number): Promise<CommandResult>;
  /** Drops every connection. The next statement opens a new one. */
  reconnect(): Promise<void>;
  /** Moves a fixed clock. A reset puts it back. In a DAG session the simulation sets the clock instead. */
  setClock(instant: number): Promise<void>;
  /** Back to the dataset and `prepare`. */
  reset(): Promise<void>;
  /** Ends this sandbox's running and waiting calls, which fail with the reason `stopped` and leave no trace. */
  stop(): void;
  close(): Promise<void>;
}

/** As much of a sandbox as a SQL console uses. */
export type ConsoleSandbox = Pick<Sandbox, "run" | "reset" | "stop" | "tables" | "preview">;

export interface DagSessionOptions extends Omit<SandboxOptions, "clock"> {
  setup: LabSetup;
}

/** A simulated Airflow with its database. `reset` also empties the event log. */
export interface DagSession extends Sandbox {
  /** Carries out an action until the simulation is at rest, and returns the events that it added to the log. */
  act(action: Action): Promise<LabEvent[]>;
  /** Runs a plain Python file. It is for a session with no DAG, whose setup has been through `scriptSetup`. */
  runPython(request: ScriptRequest): Promise<ScriptRun>;
  /** The files and objects whose paths start with `under`, with at most so many characters of each. */
  files(characters: number, under?: string): Promise<LabFileView[]>;
  /**
   * Unlike `run`, which fails at a task's lock, this script waits for it, and the tasks that it frees go on. Its result
   * is the event `hand-result`, here or among the events of a later call.
   */
  byHand(command: HandCommand): Promise<LabEvent[]>;
}

export type LabFailure = "stopped" | "time-limit" | "crashed" | "download" | "outdated" | "refused";

/** Why a call got no answer. SQL and Python errors are answers, not failures. */
export class LabError extends Error {
  constructor(
    readonly reason: LabFailure,
    message: string,
    /** The task whose code was running, if any. */
    readonly taskId?: string,
  ) {
    super(message);
    this.name = "LabError";
  }
}
