import type { Connection } from "@/lib/sql/connection";
import type { Reply, SessionLimit } from "@/lib/sql/results";
import { PATIENT, type Pending } from "./agenda";
import type { Cluster } from "./cluster";

interface Deadline {
  setting: SessionLimit["setting"];
  dueAt: number;
  timer: Pending;
}

/** Ends the sessions that sit idle, or in one transaction, for longer than their settings allow. */
export class SessionLimits {
  private readonly deadlines = new Map<number, Deadline[]>();

  constructor(private readonly cluster: Cluster) {}

  /** Stops the timers while a statement runs, since the statement then has its own. */
  suspend({ id }: Connection): void {
    for (const { timer } of this.deadlines.get(id) ?? []) timer.cancel();
  }

  start(connection: Connection, { limits = [] }: Reply): void {
    const { agenda, connections } = this.cluster;
    const before = this.deadlines.get(connection.id);
    const deadlines = limits.map(({ setting, milliseconds, isRestarted }) => {
      const running = isRestarted ? undefined : before?.find((deadline) => deadline.setting === setting);
      const dueAt = running?.dueAt ?? agenda.now + milliseconds;
      const expire = () => {
        this.forget(connection);
        if (!connection.isTerminated) connection.expire(setting);
        connections.stir();
      };
      return { setting, dueAt, timer: agenda.at(dueAt, expire, PATIENT) };
    });
    this.deadlines.set(connection.id, deadlines);
  }

  forget(connection: Connection): void {
    this.suspend(connection);
    this.deadlines.delete(connection.id);
  }
}
