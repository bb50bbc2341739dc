import type { Action } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { Simulation } from "@/lib/airflow/simulation";
import type { SandboxDatabase } from "@/lib/sql/postgres";
import type { ScriptOptions, ScriptResult } from "@/lib/sql/results";
import { runScript } from "@/lib/sql/script";
import { applyPatch, diff, type Patch, type Snapshot } from "@/lib/sql/snapshot";
import type { SandboxOptions } from "../lab";
import { refusal } from "./refusal";
import { runSetUp } from "./set-up";

/** The worker's side of one sandbox or DAG session. */
export class HostedSandbox {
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
    this.#dataset = database.snapshot();
    this.#copied = this.#dataset;
    this.#startClock();
    this.#reseed();
    if (options.prepare) runSetUp(database, options.prepare, "The SQL that prepares this lab");
    this.#start = options.prepare ? database.snapshot() : this.#dataset;
  }

  run(script: string, options?: ScriptOptions): ScriptResult {
    if (this.#simulation) this.database.setClock(this.#simulation.now);
    this.#usedByHand = true;
    return runScript(this.database, script, options);
  }

  act(action: Action): LabEvent[] {
    if (!this.newSimulation) throw refusal("This sandbox has no Airflow.");
    // Tasks must not inherit a transaction or settings from SQL that was run by hand.
    if (this.#usedByHand) this.database.reconnect();
    this.#usedByHand = false;
    this.#simulation ??= this.newSimulation();
    return this.#simulation.act(action);
  }

  reset(): void {
    this.#simulation = undefined;
    this.#copied = this.#dataset;
    this.database.restore(this.#start);
    this.#startClock();
    // A seed that the author has set is part of the start.
    if (!/\bsetseed\b/i.test(this.options.prepare ?? "")) this.#reseed();
  }

  /** What has changed since the last copy, or since the dataset. */
  copy(): Patch {
    const now = this.database.snapshot();
    const patch = diff(this.#copied, now);
    this.#copied = now;
    // Posting a view would clone the whole buffer behind it.
    for (const [path, file] of patch.files) {
      if (file instanceof Uint8Array && file.length < file.buffer.byteLength) patch.files.set(path, file.slice());
    }
    return patch;
  }

  recover(copy: Patch): void {
    this.#copied = applyPatch(this.#dataset, copy);
    this.database.restore(this.#copied);
  }

  #startClock(): void {
    if (this.options.clock !== undefined) this.database.setClock(this.options.clock);
  }

  /** A snapshot holds the state of random() too. On the real clock it must not give the same numbers each time. */
  #reseed(): void {
    if (this.options.clock === undefined) this.database.send(`SELECT pg_catalog.setseed(${Math.random()})`);
  }
}
