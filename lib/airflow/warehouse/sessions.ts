import type { Database, SendOptions } from "@/lib/sql/database";
import type { Reply } from "@/lib/sql/results";
import type { SqlAnswer } from "./contract";
import { contestedTable, type Footprint, readFootprint } from "./footprint";
import { ownQuery } from "./own-query";
import { Seat } from "./seat";
import type { Session } from "./session";

interface Command extends SendOptions {
  sql: string;
  begin?: string;
}

const MAY_LOCK_TABLE = /\b(truncate|drop|alter|lock|cluster|refresh|call|do)\b/i;

/**
 * Many connections over the database's one session. The one that spoke last is seated, and gives up its seat if it
 * holds nothing that would be lost. Otherwise others may still read, from a copy in which it has rolled back.
 */
export class Sessions {
  commits = 0;
  private readonly live = new Set<Session>();
  private readonly seat: Seat;
  private seated: Session | null = null;

  constructor(private readonly database: Database) {
    this.seat = new Seat(database, this.live);
  }

  open(): Session {
    const session: Session = { transaction: "idle", beganAt: 0, footprint: null };
    this.live.add(session);
    return session;
  }

  close(session: Session): void {
    this.live.delete(session);
    if (this.seated === session) this.seated = null;
    if (!this.seated) this.seat.clear();
  }

  send(session: Session, command: Command, now: number): SqlAnswer {
    if (session.transaction === "idle") session.beganAt = now;
    this.database.setClock(session.beganAt);
    if (this.seated !== session) {
      if (this.seated) {
        if (!this.seat.canLeave(this.seated)) return this.sendAside(session, command);
        this.seat.leave(this.seated);
      }
      this.seat.take(session);
      this.seated = session;
    }
    const blocked = this.blockedByReader(session, command);
    if (blocked) return blocked;
    const reply = this.run(session, command);
    session.transaction = reply.transaction;
    this.commits += reply.commits;
    return { kind: "reply", reply };
  }

  /** Runs `look` on what is committed, and disturbs no session. It is told whether more may be on its way. */
  inspect<T>(look: (pending: boolean) => T): T {
    if (!this.seated && this.database.send("").transaction === "idle") return look(false);
    return this.database.aside(() => {
      this.database.reconnect();
      return look(true);
    });
  }

  private run(session: Session, { sql, begin, ...options }: Command): Reply {
    if (begin && session.transaction === "idle") ownQuery(this.database, begin);
    return this.database.send(sql, options);
  }

  private sendAside(session: Session, command: Command): SqlAnswer {
    const { reply, footprint } = this.database.aside(() => {
      this.seat.take(session);
      const reply = this.run(session, command);
      return { reply, footprint: reply.transaction === "aborted" ? null : readFootprint(this.database) };
    });
    if (reply.commits > 0 || footprint?.wrote || footprint?.pinned) return secondWriter();
    // Outside a transaction the locks are gone by the time the reply comes.
    const needs = reply.transaction === "idle" ? this.rehearse(session, command) : footprint;
    const blocked = needs && this.lockConflict(session, needs);
    if (blocked) return blocked;
    session.transaction = reply.transaction;
    session.footprint = footprint ?? session.footprint;
    return { kind: "reply", reply };
  }

  private blockedByReader(session: Session, command: Command): SqlAnswer | undefined {
    if (this.rivals(session).length === 0 || !MAY_LOCK_TABLE.test(command.sql)) return undefined;
    const needs = this.rehearse(session, command);
    return needs ? this.lockConflict(session, needs) : undefined;
  }

  /** What the command would hold at its end, had it run inside a transaction. */
  private rehearse(session: Session, { sql }: Command): Footprint | null {
    return this.database.aside(() => {
      if (this.seated !== session) this.seat.take(session);
      const reply = this.run(session, { sql, begin: "BEGIN" });
      return reply.transaction === "aborted" ? null : readFootprint(this.database);
    });
  }

  private rivals(session: Session): Footprint[] {
    return [...this.live].flatMap((other) =>
      other !== session && other.transaction === "open" && other.footprint ? [other.footprint] : [],
    );
  }

  private lockConflict(session: Session, needs: Footprint): SqlAnswer | undefined {
    const table = this.rivals(session)
      .map((rival) => contestedTable(needs, rival))
      .find((name) => name !== undefined);
    if (table === undefined) return undefined;
    return {
      kind: "overlap",
      message:
        `On a real server this statement would wait for the lock that another connection's open transaction holds on ${table}. ` +
        "The lab cannot make one connection wait for another. Commit or close the other connection first.",
    };
  }
}

function secondWriter(): SqlAnswer {
  return {
    kind: "overlap",
    message:
      "This statement writes while another connection has uncommitted changes, a snapshot or a cursor. " +
      "The lab's PostgreSQL cannot run two such sessions at once. Use one connection for both, or finish with the other one first.",
  };
}
