import type { Crash, SqlAnswer, SqlRequest } from "./contract";
import type { Session } from "./session";
import type { Sessions } from "./sessions";

/** The connections of one try. It counts the try's statements, and crashes it where it was told to. */
export class TryConnections {
  statements = 0;
  /** Once true, every connection is lost and no new one opens. */
  private crashed = false;
  private readonly connections = new Map<number, Session>();

  constructor(
    private readonly sessions: Sessions,
    private readonly crash?: Crash,
  ) {}

  /** `now` is the simulated instant, in epoch milliseconds. */
  send(request: SqlRequest, now: number): SqlAnswer {
    if (this.crashed) return { kind: "crashed", reply: null };
    const session = this.connections.get(request.connection) ?? this.sessions.open();
    this.connections.set(request.connection, session);

    const statement = request.driver ? null : this.statements + 1;
    const isDoomed = this.crash?.afterStatement === statement;
    const stopAfterCommits = isDoomed ? this.crash?.afterCommits : undefined;
    const answer = this.sessions.send(session, { ...request, stopAfterCommits }, now);
    if (answer.kind !== "reply") return answer;
    this.statements = statement ?? this.statements;

    if (!isDoomed || answer.reply.commits < (stopAfterCommits ?? 0)) return answer;
    this.end();
    this.crashed = true;
    return { kind: "crashed", reply: answer.reply };
  }

  close(connection: number): void {
    const session = this.connections.get(connection);
    if (session) this.sessions.close(session);
    this.connections.delete(connection);
  }

  /** The process is gone: its open transactions roll back. The count goes on, as after a reschedule. */
  end(): void {
    for (const connection of [...this.connections.keys()]) this.close(connection);
  }
}
