import type { Database, SendOptions } from "@/lib/sql/database";
import type { Reply } from "@/lib/sql/results";
import type { SqlAnswer } from "./contract";
import { contestedTable, type Footprint, readFootprint } from "./footprint";
import { ownQuery } from "./own-query";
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
  private seated: Session | null = null;

  constructor(private readonly database: Database) {}

  open(): Session {
    const session: Session = { transaction: "idle", beganAt: 0, footprint: null };
    this.live.add(session);
    return session;
  }

  close(session: Session): void {
    this.live.delete(session);
    if (this.seated !== session) return;
    this.seated = null;
    this.database.reconnect();
  }

  send(session: Session, command: Command, now: number): SqlAnswer {
    if (session.transaction === "idle") session.beganAt = now;
    if (this.seated !== session) {
      if (this.seated && !this.canStand(this.seated)) return this.sendAside(session, command);
      this.seat(session);
    }
    this.database.setClock(session.beganAt);
    const blocked = this.blockedByReader(session, command);
    if (blocked) return blocked;
    const reply = this.run(session, command);
    session.transaction = reply.transaction;
    this.commits += reply.commits;
    return { kind: "reply", reply };
  }

  /** Runs `look` on what is committed, and disturbs no session. */
  inspect<T>(look: () => T): T {
    if (!this.seated && this.database.send("").transaction === "idle") return look();
    return this.database.aside(() => {
      this.database.reconnect();
      return look();
    });
  }

  private run(session: Session, { sql, begin, ...options }: Command): Reply {
    if (begin && session.transaction === "idle") ownQuery(this.database, begin);
    return this.database.send(sql, options);
  }

  private canStand(session: Session): boolean {
    // An aborted transaction has let go of its locks, and its writes can never commit.
    const aborted = session.transaction === "aborted";
    const footprint = aborted
      ? this.database.aside(() => {
          ownQuery(this.database, "ROLLBACK");
          return readFootprint(this.database);
        })
      : readFootprint(this.database);
    session.footprint = footprint;
    const keepsSnapshot = session.transaction === "open" && footprint.isolation !== "read committed";
    return !footprint.wrote && !footprint.holdsObjects && !keepsSnapshot;
  }

  private seat(session: Session): void {
    this.restore(session);
    this.seated = session;
  }

  private restore({ footprint, transaction }: Session): void {
    this.database.reconnect();
    if (footprint?.settings) ownQuery(this.database, footprint.settings);
    if (transaction !== "idle") ownQuery(this.database, footprint?.readOnly ? "BEGIN READ ONLY" : "BEGIN");
    if (transaction === "aborted") this.database.send("SELECT 1 / 0");
  }

  private sendAside(session: Session, command: Command): SqlAnswer {
    const { reply, footprint } = this.database.aside(() => {
      this.restore(session);
      this.database.setClock(session.beganAt);
      const reply = this.run(session, command);
      return { reply, footprint: reply.transaction === "aborted" ? null : readFootprint(this.database) };
    });
    if (reply.commits > 0 || footprint?.wrote || footprint?.holdsObjects) return secondWriter();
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
      if (this.seated !== session) this.restore(session);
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
      "This statement writes while another connection has uncommitted changes, a snapshot, a temporary table or a cursor. " +
      "The lab's PostgreSQL cannot run two such sessions at once. Use one connection for both, or finish with the other one first.",
  };
}
