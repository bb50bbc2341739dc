import type { Action, HandCommand } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { Simulation } from "@/lib/airflow/simulation";
import type { Query } from "@/lib/sql/connection";
import { Consoles, type ConsolesState } from "@/lib/sql/consoles";
import type { SandboxDatabase } from "@/lib/sql/postgres";
import type { ScriptOptions, ScriptResult } from "@/lib/sql/results";
import { splitSessions } from "@/lib/sql/session-script";
import { applyPatch, diff, forPosting, type Patch, type Snapshot } from "@/lib/sql/snapshot";
import { MAIN_SESSION } from "@/lib/sql/steps";
import type { SandboxOptions } from "../lab";
import { holdsNothing } from "./holds-nothing";
import { refusal } from "./refusal";
import { runSetUp } from "./set-up";

/** What the page keeps of a sandbox, to set it up again in another worker. */
export interface SandboxCopy {
  patch: Patch;
  consoles: ConsolesState;
}

/** The worker's side of one sandbox or DAG session. */
export class HostedSandbox {
  consoles: Consoles;
  readonly #dataset: Snapshot;
  readonly #start: Snapshot;
  /** The state that the page's copy stands at. */
  #copied: Snapshot;
  #simulation: Simulation | undefined;
  #usedByHand = false;

  constructor(
    readonly database: SandboxDatabase,
    private readonly options: SandboxOptions,
    private readonly newSimulation?: () => Simulation,
  ) {
    this.consoles = new Consoles(database);
    this.#dataset = database.snapshot();
    this.#copied = this.#dataset;
    this.#startClock();
    this.#reseed();
    if (options.prepare) runSetUp(database, options.prepare, "The SQL that prepares this lab");
    if (options.secondBackend) this.#startSecondBackend();
    this.#start = options.prepare || options.secondBackend ? database.snapshot() : this.#dataset;
  }

  run(script: string, options?: ScriptOptions): ScriptResult {
    if (this.#simulation) this.database.setClock(this.#simulation.now);
    this.#usedByHand = true;
    return this.consoles.run(script, options);
  }

  look<T>(read: (query: Query) => T, session: string = MAIN_SESSION): T {
    return this.database.aside(() => this.consoles.viewer(session).look(read));
  }

  reconnect(): void {
    this.consoles.closeAll();
    this.database.reconnect();
  }

  act(action: Action): LabEvent[] {
    return this.simulation().act(action);
  }

  simulation(): Simulation {
    if (!this.newSimulation) throw refusal("This sandbox has no Airflow.");
    this.#simulation ??= this.newSimulation();
    const simulation = this.#simulation;
    if (this.#usedByHand) {
      simulation.noteSqlByHand();
      // Close the hand-run connections if that loses nothing: while one is open, every statement of a task needs a
      // snapshot in case it has to wait, which is slow.
      this.#usedByHand = !this.database.connections().every((one) => simulation.owns(one) || holdsNothing(one));
      if (!this.#usedByHand) this.reconnect();
    }
    return simulation;
  }

  byHand(command: HandCommand): LabEvent[] {
    const simulation = this.#simulation?.usesDatabase ? this.#simulation : undefined;
    if (command.kind === "cancel") return simulation?.byHand(command) ?? [];
    if (simulation && this.#isPlain(command.script)) {
      // An empty script opens the main console, so that the table browser can use its connection and Reset closes it.
      this.run("");
      return simulation.byHand(command);
    }
    const result = this.run(command.script, command.options);
    simulation?.noteSqlByHand();
    return [{ type: "hand-result", result, at: this.#simulation?.now ?? 0 }, ...(simulation?.byHand() ?? [])];
  }

  reset(): void {
    this.#simulation = undefined;
    this.consoles = new Consoles(this.database);
    this.#copied = this.#dataset;
    this.database.restore(this.#start);
    this.#startClock();
    // A seed that the author has set is part of the start.
    if (!/\bsetseed\b/i.test(this.options.prepare ?? "")) this.#reseed();
  }

  /** What has changed since the last copy, or since the dataset. */
  copy(): SandboxCopy {
    const now = this.database.snapshot();
    const patch = diff(this.#copied, now);
    this.#copied = now;
    return { patch: forPosting(patch), consoles: this.consoles.state };
  }

  recover({ patch, consoles }: SandboxCopy): void {
    this.consoles = new Consoles(this.database, consoles);
    this.#copied = applyPatch(this.#dataset, patch);
    this.database.restore(this.#copied);
  }

  /** A closed connection's backend is kept for reuse. The first is closed last, so that it stays in memory. */
  #startSecondBackend(): void {
    this.database.reconnect();
    for (const connection of [this.database.connect(), this.database.connect()].reverse()) connection.close();
  }

  /** Whether the script uses only the main session, which is alive, and no console is waiting. */
  #isPlain(script: string): boolean {
    const isBusy = this.consoles.sessions().some(({ waiting }) => waiting);
    return !isBusy && !this.database.own.isTerminated && !splitSessions(script, MAIN_SESSION).hasSessions;
  }

  #startClock(): void {
    if (this.options.clock !== undefined) this.database.setClock(this.options.clock);
  }

  /** A snapshot holds the state of random() too. On the real clock it must not give the same numbers each time. */
  #reseed(): void {
    if (this.options.clock === undefined) this.database.send(`SELECT pg_catalog.setseed(${Math.random()})`);
  }
}
