import type { Database } from "@/lib/sql/database";
import type { Crash, TableChange } from "./contract";
import { Sessions } from "./sessions";
import { TableWatcher } from "./table-watcher";
import { TryConnections } from "./try-connections";

export interface WarehouseOptions {
  /** How many added and removed rows to keep of each change. With 0 no row is copied, which is faster. */
  sampleRows?: number;
}

/** The lab's database as tasks see it: any number of connections, and a record of what they commit. */
export class Warehouse {
  private readonly sessions: Sessions;
  private readonly watcher: TableWatcher;
  private commitsSeen = 0;

  constructor(database: Database, { sampleRows = 20 }: WarehouseOptions = {}) {
    this.sessions = new Sessions(database);
    this.watcher = new TableWatcher(database, sampleRows);
  }

  /** The connections of one process: a try, or whatever else runs SQL. Costs nothing until it is used. */
  open(crash?: Crash): TryConnections {
    return new TryConnections(this.sessions, crash);
  }

  /** What these connections have committed since the last look. Free if they committed nothing. */
  changes(): TableChange[] {
    return this.sessions.commits === this.commitsSeen ? [] : this.survey();
  }

  /**
   * Like `changes`, but also finds what was written from outside, as in the SQL tab. The first look lists every
   * table with its row count and no added rows, so take it before any task runs.
   */
  survey(): TableChange[] {
    this.commitsSeen = this.sessions.commits;
    return this.sessions.inspect((pending) => this.watcher.look(pending));
  }
}
