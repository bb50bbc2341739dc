import { CallPending, HostRefusal, ProcessKilled } from "@/lib/python/host";
import type { Connection } from "@/lib/sql/connection";
import { failedReply, type Reply } from "@/lib/sql/results";
import type { SqlActivity } from "../events";
import type { HoldUp } from "../hold-ups";
import type { Host, HostArgument } from "../host";
import type { Cluster } from "../scheduler/cluster";
import type { StatementListener } from "../scheduler/held-statement";
import type { Caller, ReportActivity } from "./create-host";

const MAX_LOGGED_SQL = 10_000;
const CLOSED = { code: "08003", message: "the connection is closed" };
const ENDLESS_WAIT =
  "This statement would wait for ever: its lock cannot be released until this task goes on. " +
  "Commit or close the task's other connection first, or use one connection for both.";
const CANNOT_WAIT = "This statement has to wait for a lock or a sleep while the file is imported. Move it into a task.";

export interface SqlControls {
  /** Drops the process's connections, as its end does. */
  close(): void;
  /** Ends the call that the process waits in, as a signal would, and tells whether one could. */
  interrupt(): boolean;
}

type Sent = Pick<SqlActivity, "sql" | "connection" | "statement">;

interface Session {
  connection: Connection;
  /** The process's own numbering, for the log. It is given at the first use. */
  number?: number;
  hasWrites: boolean;
}

export function sqlCalls(
  cluster: Cluster,
  caller: Caller,
  report: ReportActivity,
): Pick<Host, "sqlConnect" | "sqlSend" | "sqlClose"> & SqlControls & { crash(after: string): never } {
  const process = new SqlProcess(cluster, caller, report);
  return {
    sqlConnect: ({ applicationName }) => process.connect(applicationName),
    sqlSend: (request) => process.send(request),
    sqlClose: ({ session }) => void process.drop(session),
    close: () => process.close(),
    interrupt: () => process.interrupt(),
    crash: (after) => process.crash(after),
  };
}

/** The connections of one process. It counts the try's statements, and crashes or pauses it where a fault says. */
class SqlProcess implements SqlControls {
  private readonly sessions = new Map<number, Session>();
  private numbered = 0;
  /** The latest call, and what the process is to be told of it once it has been woken. */
  private request: HostArgument<"sqlSend"> | null = null;
  private answer: () => Reply = () => failedReply(CLOSED);
  private holdUp: HoldUp | null = null;
  private endPause: (() => void) | null = null;
  private pausedFor = 0;

  constructor(
    private readonly cluster: Cluster,
    private readonly caller: Caller,
    private readonly report: ReportActivity,
  ) {}

  connect(applicationName?: string): ReturnType<Host["sqlConnect"]> {
    const connection = this.cluster.connections.open(this.caller, applicationName);
    if ("code" in connection) return connection;
    this.sessions.set(connection.id, { connection, hasWrites: false });
    return connection.id;
  }

  send(request: HostArgument<"sqlSend">): Reply {
    const { connections } = this.cluster;
    const { sql, begin, driver, copyData } = request;
    const session = this.sessions.get(request.session);
    if (!session) return failedReply(CLOSED);
    const { connection } = session;
    const { attempt } = this.caller;
    session.number ??= ++this.numbered;
    const sent: Sent = {
      sql: sql.length > MAX_LOGGED_SQL ? `${sql.slice(0, MAX_LOGGED_SQL)}…` : sql,
      connection: session.number,
      statement: attempt && !driver ? ++attempt.statements : null,
    };
    const fault =
      attempt?.fault && "afterStatement" in attempt.fault && attempt.fault.afterStatement === sent.statement
        ? attempt.fault
        : undefined;
    const crash = fault?.do === "crash" ? fault : undefined;
    const pause = fault?.do === "pause" ? fault : undefined;
    const pauseAt = (beforeCommit: number | null, goOn: () => void) =>
      this.pause(
        { kind: "paused", connection: sent.connection, statement: pause?.afterStatement ?? 0, beforeCommit },
        goOn,
      );

    /** False if the process is not to have the reply yet. */
    const take = (reply: Reply): boolean => {
      this.setHoldUp(null);
      this.report(describe(sent, reply));
      if (reply.transaction === "idle") session.hasWrites = false;
      else session.hasWrites ||= reply.results.some(({ tag }) => !/^(SELECT|BEGIN|SHOW|SET)\b/.test(tag));
      this.answer = crash && reply.commits >= (crash.afterCommits ?? 0) ? () => this.crash() : () => reply;
      if (!pause || pause.beforeCommit) return true;
      pauseAt(null, () => this.wake());
      return false;
    };
    const listener: StatementListener = {
      ended: (reply) => take(reply) && this.wake(),
      waits: (lock, ids) =>
        this.setHoldUp({
          kind: "lock-wait",
          ...sent,
          lock,
          blockers: ids.map((id) => connections.describe(id, this.caller)),
        }),
      sleeps: () => this.setHoldUp(null),
      pauses: (goOn) => pauseAt(pause?.beforeCommit ?? null, goOn),
      isStuck: () => {
        if (attempt && this.holdUp?.kind === "lock-wait") attempt.endlessWait = this.holdUp;
        this.abandon(request.session, ENDLESS_WAIT);
        this.wake();
      },
    };

    if (begin && connection.transaction === "idle") connections.send(connection, begin, {}, listener);
    const options = { copyData, stopAfterCommits: crash?.afterCommits, pauseBeforeCommit: pause?.beforeCommit };
    const reply = connections.send(connection, sql, options, listener);
    if (reply && take(reply)) return this.answer();
    if (!this.caller.answered) {
      this.abandon(request.session, CANNOT_WAIT);
      return this.answer();
    }
    this.request = request;
    throw new CallPending(() => this.answer());
  }

  interrupt(): boolean {
    const { request } = this;
    if (!request || request.uninterruptible || this.endPause) return false;
    this.setHoldUp(null);
    this.drop(request.session);
    this.answer = () => failedReply(CLOSED);
    return true;
  }

  drop(id: number): void {
    const session = this.sessions.get(id);
    if (!session) return;
    this.sessions.delete(id);
    if (session.hasWrites) this.report({ kind: "rollback", connection: session.number ?? 0 });
    this.cluster.connections.close(session.connection);
  }

  close(): void {
    if (this.endPause) this.cluster.paused.delete(this.endPause);
    for (const id of this.sessions.keys()) this.drop(id);
    this.cluster.tables.flush();
  }

  private wake(): void {
    const { pausedFor } = this;
    this.pausedFor = 0;
    this.caller.answered?.(pausedFor);
  }

  private setHoldUp(holdUp: HoldUp | null): void {
    if (holdUp || this.holdUp) this.report(holdUp ?? { kind: "went-on" });
    this.holdUp = holdUp;
  }

  private pause(holdUp: HoldUp, goOn: () => void): void {
    const { cluster } = this;
    const since = cluster.now;
    const endPause = () => {
      // A try that went on before it may have ended this one.
      if (!cluster.paused.delete(endPause)) return;
      this.endPause = null;
      this.pausedFor += cluster.now - since;
      this.setHoldUp(null);
      goOn();
    };
    this.endPause = endPause;
    cluster.paused.add(endPause);
    this.setHoldUp(holdUp);
  }

  private abandon(session: number, why: string): void {
    this.setHoldUp(null);
    this.drop(session);
    this.answer = () => {
      throw new HostRefusal(why);
    };
  }

  crash(after = `statement ${this.caller.attempt?.statements}`): never {
    const { attempt } = this.caller;
    this.close();
    if (attempt) attempt.crashed = true;
    throw new ProcessKilled(`The worker crashed after ${after}.`);
  }
}

function describe(sent: Sent, { results, commits, error }: Reply): SqlActivity {
  const last = results.at(-1);
  const changed = / (\d+)$/.exec(last?.tag ?? "")?.[1];
  return {
    kind: "sql",
    ...sent,
    tags: results.map(({ tag }) => tag),
    rowCount: last?.columns ? last.rowCount : changed === undefined ? null : Number(changed),
    commits,
    error: error && { code: error.code, message: error.message },
  };
}
