import { type Connection, type ConnectionSendOptions, type SendResult, SqlFailure } from "@/lib/sql/connection";
import type { Reply, SqlError } from "@/lib/sql/results";
import type { Blocker } from "../hold-ups";
import type { Pending } from "./agenda";
import type { Cluster } from "./cluster";
import type { DagRun } from "./dag-run";
import { HeldStatement, type StatementListener } from "./held-statement";
import { SessionLimits } from "./session-limits";
import type { TaskInstance } from "./task-instance";

/** One process, which can wait for only one of its connections at a time. */
export interface Client {
  run?: DagRun;
  instance?: TaskInstance;
  /** The last instant to which a statement of its may sleep without anything else having a turn. */
  quietUntil?(): number;
}

/** Who has which connection, and which statements are waiting, sleeping or paused. */
export class Connections {
  private readonly clients = new Map<number, Client>();
  /** By connection, oldest first. */
  private readonly held = new Map<number, HeldStatement>();
  private nextReview: Pending | null = null;
  private readonly limits: SessionLimits;

  constructor(private readonly cluster: Cluster) {
    this.limits = new SessionLimits(cluster);
  }

  /** Whether any process has a connection, or any statement stands still. */
  get inUse(): boolean {
    return this.clients.size > 0 || this.held.size > 0;
  }

  isOfProcess({ id }: Connection): boolean {
    return this.clients.has(id);
  }

  /** Cancels its statement as Ctrl+C would, if that is waiting, sleeping or paused. */
  cancel({ id }: Connection): void {
    this.held.get(id)?.goOn("cancel");
  }

  open(client: Client, applicationName = ""): Connection | SqlError {
    try {
      const connection = this.cluster.warehouse.connect(applicationName, this.cluster.now);
      this.clients.set(connection.id, client);
      return connection;
    } catch (error) {
      if (error instanceof SqlFailure) return error.error;
      throw error;
    }
  }

  close(connection: Connection): void {
    this.held.get(connection.id)?.cancelTimers();
    this.held.delete(connection.id);
    this.clients.delete(connection.id);
    this.limits.forget(connection);
    connection.close();
    this.stir();
  }

  /** Null if the statement has stopped, and then `listener` hears the rest. */
  send(connection: Connection, sql: string, options: ConnectionSendOptions, listener: StatementListener): Reply | null {
    const stopInSleep = this.cluster.warehouse.maySleep(sql) && options.stopInSleep !== false;
    const step = (act: (quietUntil: number | undefined) => SendResult) => this.step(connection, stopInSleep, act);
    const outcome = step((quietUntil) => connection.send(sql, { ...options, stopInSleep, quietUntil }));
    if (outcome.kind === "done") return outcome.reply;

    const held = new HeldStatement(this.cluster, connection, listener, (signal) => {
      const pauseBeforeCommit = connection.stop?.kind === "paused" ? undefined : options.pauseBeforeCommit;
      this.held.delete(connection.id);
      const next = step((quietUntil) => connection.resume({ signal, pauseBeforeCommit, quietUntil }));
      if (next.kind !== "done") this.keep(held);
      return next;
    });
    this.keep(held);
    held.hold(outcome);
    return null;
  }

  /** Has the waiters check their locks again. That is put off until Python has returned, since it cannot nest. */
  stir(): void {
    if (this.held.size === 0) return;
    this.nextReview ??= this.cluster.agenda.at(this.cluster.now, () => {
      this.nextReview = null;
      // One that goes on stirs the others again.
      for (const held of [...this.held.values()]) if (held.review()) break;
    });
  }

  /**
   * Fails one statement in a circle of waits, if there is one. PostgreSQL misses the circle when a process waits on
   * one connection while it holds a lock on another.
   */
  endEndlessWait(): boolean {
    const waiters = [...this.held.values()];
    const clientOf = (id: number) => this.clients.get(id) ?? id;
    const waiterOf = (id: number) => waiters.filter(({ connection }) => clientOf(connection.id) === clientOf(id));
    const ahead = new Map(waiters.map((held) => [held, held.connection.blockers().flatMap(waiterOf)]));
    const stuck = waiters.findLast((held) => {
      const reached = new Set(ahead.get(held));
      for (const other of reached) for (const next of ahead.get(other) ?? []) reached.add(next);
      return held.listener.isStuck && reached.has(held);
    });
    stuck?.listener.isStuck?.();
    return stuck !== undefined;
  }

  describe(id: number, waiter: Client): Blocker {
    const { pid } = this.cluster.warehouse.connection(id);
    const client = this.clients.get(id);
    if (!client) return { kind: "console", pid };
    if (client === waiter) return { kind: "own", pid };
    if (!client.instance) return { kind: client.run ? "callback" : "world", pid };
    return { kind: client.run === waiter.run ? "task" : "task-of-other-run", pid, ...client.instance.key };
  }

  private keep(held: HeldStatement): void {
    this.held.set(held.connection.id, held);
    this.stir();
  }

  private step(
    connection: Connection,
    maySleep: boolean,
    act: (quietUntil: number | undefined) => SendResult,
  ): SendResult {
    const { agenda, tables, warehouse } = this.cluster;
    const client = this.clients.get(connection.id);
    // What it has committed so far was committed before the sleep.
    if (maySleep) tables.flush();
    this.limits.suspend(connection);
    // A commit on the way might wake a waiter.
    const quietUntil = maySleep && this.held.size === 0 ? client?.quietUntil?.() : undefined;
    const outcome = warehouse.use(connection, agenda.now, () => act(quietUntil));
    tables.author = client?.instance;
    if (quietUntil !== undefined) agenda.now = Math.max(agenda.now, warehouse.clock);
    if (client && outcome.kind === "done") this.limits.start(connection, outcome.reply);
    this.stir();
    return outcome;
  }
}
