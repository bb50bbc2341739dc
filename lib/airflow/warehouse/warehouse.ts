import type { SandboxDatabase } from "@/lib/sql/postgres";
import type { Crash, TableDiff } from "./contract";
import { Sessions } from "./sessions";
import { TableWatcher } from "./table-watcher";
import { TryConnections } from "./try-connections";

/** The lab's database as tasks see it: any number of connections, and a record of what they commit. */
export class Warehouse {
  private readonly sessions: Sessions;
  private watcher: TableWatcher | undefined;
  private commitsSeen = 0;

  /** `sampleRows` is how many added and removed rows to keep of each change. */
  constructor(
    private readonly database: SandboxDatabase,
    private readonly sampleRows = 20,
  ) {
    this.sessions = new Sessions(database);
  }

  /** The connections of one process: a try, or whatever else runs SQL. Costs nothing until it is used. */
  open(crash?: Crash): TryConnections {
    return new TryConnections(this.sessions, crash);
  }

  /** What these connections have committed since the last look. Free if they committed nothing. */
  changes(): TableDiff[] {
    return this.sessions.commits === this.commitsSeen ? [] : this.survey();
  }

  /**
   * Like `changes`, but also finds what was written from outside, as in the SQL tab. The first look lists every
   * table with its row count and no added rows, so take it before any task runs.
   */
  survey(): TableDiff[] {
    this.commitsSeen = this.sessions.commits;
    const watcher = this.watcher ?? new TableWatcher(this.database, this.database.snapshot(), this.sampleRows);
    this.watcher = watcher;
    return this.sessions.inspect((pending) => watcher.look(pending));
  }
}
