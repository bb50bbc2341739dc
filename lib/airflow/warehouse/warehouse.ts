import type { Connection, SendResult } from "@/lib/sql/connection";
import { FIRST_PID } from "@/lib/sql/engine/signals";
import type { SandboxDatabase } from "@/lib/sql/postgres";
import { FIRST_USER_OID, ownQuery } from "./own-query";
import type { TableDiff } from "./table-diff";
import { TableWatcher } from "./table-watcher";

const SLEEPING_FUNCTIONS = `SELECT FROM pg_catalog.pg_proc WHERE oid >= ${FIRST_USER_OID} AND prosrc ILIKE '%pg_sleep%'`;
const KEEPING_READERS_OUT = "SELECT pid FROM pg_locks WHERE locktype = 'relation' AND mode = 'AccessExclusiveLock'";

/** The lab's database as the simulation sees it: real connections, and a record of what they commit. */
export class Warehouse {
  private watcher: TableWatcher | undefined;
  private hasCommits = false;
  /** Whether a backend other than the first may have committed since the last look. */
  private wroteElsewhere = false;
  /** Undefined until the database's functions have been searched. */
  private knowsSleep: boolean | undefined;

  /** `sampleRows` is how many added and removed rows to keep of each change. */
  constructor(
    private readonly database: SandboxDatabase,
    private readonly sampleRows = 20,
  ) {}

  get clock(): number {
    return Math.ceil(this.database.clock ?? 0);
  }

  /** Throws a `SqlFailure` if the server turns it away. */
  connect(applicationName: string, now: number): Connection {
    this.database.setClock(now);
    const connection = this.database.connect(applicationName);
    if (this.knowsSleep === undefined) {
      const outcome = connection.send(SLEEPING_FUNCTIONS);
      this.knowsSleep = outcome.kind === "done" && Boolean(outcome.reply.results[0]?.rowCount);
    }
    return connection;
  }

  connection(id: number): Connection {
    return this.database.connection(id);
  }

  /** Being ready to stop in a sleep costs a snapshot, so that waits until some SQL has named pg_sleep. */
  maySleep(sql: string): boolean {
    this.knowsSleep ||= /pg_sleep/i.test(sql);
    return this.knowsSleep;
  }

  /** Sends or resumes a statement at a simulated instant, and notes whether it has committed. */
  use(connection: Connection, now: number, act: () => SendResult): SendResult {
    this.database.setClock(now);
    const outcome = act();
    if ((outcome.kind === "done" ? outcome.reply : outcome).commits > 0 || connection.isTerminated) {
      this.hasCommits = true;
      this.wroteElsewhere ||= connection.pid !== FIRST_PID;
    }
    return outcome;
  }

  noteSqlByHand(): void {
    this.wroteElsewhere = true;
    this.knowsSleep ||= undefined;
  }

  /** What these connections have committed since the last look. Free if they committed nothing. */
  changes(): TableDiff[] {
    return this.hasCommits ? this.survey() : [];
  }

  /**
   * Like `changes`, but also finds what was written by hand. The first look lists every table with its row count and
   * no added rows, so take it before any task runs.
   */
  survey(): TableDiff[] {
    const { database, wroteElsewhere } = this;
    this.hasCommits = this.wroteElsewhere = false;
    const look = (pending: boolean) => {
      this.watcher ??= new TableWatcher(database, database.snapshot(), this.sampleRows);
      return this.watcher.look({ pending, wroteElsewhere });
    };
    if (database.connections().length > 0) return database.aside(() => look(this.makeWay()));
    const changes = look(false);
    database.reconnect();
    return changes;
  }

  /** Frees the first backend, and drops whoever would make a reader wait. Tells whether the first had work in hand. */
  private makeWay(): boolean {
    const { database } = this;
    const first = database.connections().find(({ pid }) => pid === FIRST_PID);
    const pending = first !== undefined && (first.transaction !== "idle" || first.stop !== null);
    first?.close();
    database.reconnect();
    const others = database.connections();
    const pids = others.length > 0 ? ownQuery(database, KEEPING_READERS_OUT).map(Number) : [];
    for (const other of others) if (pids.includes(other.pid)) other.close();
    return pending;
  }
}
