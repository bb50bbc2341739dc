import type { SandboxDatabase } from "@/lib/sql/postgres";
import type { Reply } from "@/lib/sql/results";
import { scriptSends } from "@/lib/sql/script";
import type { HandOptions } from "../actions";
import type { Cluster } from "./cluster";

/** Runs the SQL tab's script beside the tasks, on the database's own connection. The log tells what becomes of it. */
export function runHandScript(
  cluster: Cluster,
  database: SandboxDatabase,
  script: string,
  options: HandOptions = {},
): void {
  const { connections, tables } = cluster;
  const sends = scriptSends(script, options);
  const goOn = (reply?: Reply): void => {
    let next = reply ? sends.next(reply) : sends.next();
    while (!next.done) {
      const { sql, ...more } = next.value;
      // As in any sandbox, its sleeps take no time.
      const answer = connections.send(
        database.own,
        sql,
        { ...more, stopInSleep: false },
        {
          ended: goOn,
          waits(lock, ids) {
            const blockers = ids.map((id) => connections.describe(id, {}));
            cluster.emit({ type: "hand-wait", wait: { lock, blockers } });
          },
        },
      );
      tables.flush();
      if (!answer) return;
      next = sends.next(answer);
    }
    cluster.emit({ type: "hand-result", result: next.value });
  };
  goOn();
}
