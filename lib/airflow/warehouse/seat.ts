import type { Database } from "@/lib/sql/database";
import { type Footprint, HIDDEN_PREFIX, readFootprint } from "./footprint";
import { ownQuery } from "./own-query";
import type { Session } from "./session";

/** What a reconnect does, but sparing the temporary tables that other sessions have hidden. */
const GENTLE_RESET = `
  CLOSE ALL; RESET ALL; RESET SESSION AUTHORIZATION; DEALLOCATE ALL; DISCARD SEQUENCES; SELECT pg_advisory_unlock_all();
  DO $$ DECLARE command text; BEGIN
    FOR command IN
      SELECT format('DROP %s IF EXISTS pg_temp.%I CASCADE', CASE relkind WHEN 'v' THEN 'VIEW' ELSE 'TABLE' END, relname)
      FROM pg_class
      WHERE relnamespace = pg_my_temp_schema() AND relkind IN ('r', 'p', 'v') AND relname NOT LIKE '${HIDDEN_PREFIX}%'
    LOOP EXECUTE command; END LOOP;
  END $$`;

/** Moves sessions on and off the database's one real session. */
export class Seat {
  constructor(
    private readonly database: Database,
    private readonly everyone: ReadonlySet<Session>,
  ) {}

  /** Notes what the seated session holds, and whether it could all be given back later. */
  canLeave(session: Session): boolean {
    // An aborted transaction has let go of its locks, and its writes can never commit.
    session.footprint =
      session.transaction === "aborted" ? this.footprintAfterRollback() : readFootprint(this.database);
    const { wrote, pinned, isolation } = session.footprint;
    return !wrote && !pinned && (session.transaction !== "open" || isolation === "read committed");
  }

  leave({ footprint }: Session): void {
    if (footprint?.temporaries.hide)
      ownQuery(this.database, `ROLLBACK; BEGIN READ WRITE; ${footprint.temporaries.hide} COMMIT`);
  }

  take(session: Session): void {
    const { footprint, transaction } = session;
    this.clear();
    if (footprint?.temporaries.show) ownQuery(this.database, footprint.temporaries.show);
    if (footprint?.settings) ownQuery(this.database, footprint.settings);
    if (transaction !== "idle") ownQuery(this.database, footprint?.readOnly ? "BEGIN READ ONLY" : "BEGIN");
    if (transaction === "aborted") this.database.send("SELECT 1 / 0");
  }

  clear(): void {
    if (![...this.everyone].some(({ footprint }) => footprint?.temporaries.hide)) {
      this.database.reconnect();
      return;
    }
    ownQuery(this.database, "ROLLBACK; RESET default_transaction_read_only");
    ownQuery(this.database, GENTLE_RESET);
  }

  private footprintAfterRollback(): Footprint {
    return this.database.aside(() => {
      ownQuery(this.database, "ROLLBACK");
      return readFootprint(this.database);
    });
  }
}
