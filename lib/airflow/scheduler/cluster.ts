import type { StartShell } from "@/lib/bash/contract";
import type { SandboxDatabase } from "@/lib/sql/postgres";
import type { Activity, EventBody, LabEvent } from "../events";
import type { Environment, Executor, Process } from "../executor";
import type { AssetEventInfo } from "../host";
import type { Asset } from "../serialized-dag";
import { DEFAULT_START, type Fault, type LabSetup } from "../setup";
import { parseInstant } from "../time";
import { Warehouse } from "../warehouse/warehouse";
import { ActiveAssets } from "./active-assets";
import { Agenda, type Pending } from "./agenda";
import { Connections } from "./connections";
import type { DagRun } from "./dag-run";
import { environmentOf, variablesOf } from "./environment";
import { SimulationRefusal, Spending } from "./limits";
import type { LoadedDag } from "./loaded-dag";
import { Slots } from "./slots";
import { TableLog } from "./table-log";
import type { TaskInstance } from "./task-instance";
import { World } from "./world";

export interface SimulationOptions {
  executor: Executor;
  database: SandboxDatabase;
  setup: LabSetup;
  /** Told whose code is about to run, so that a time limit can name the task. */
  onTask?(taskId: string): void;
  /** The shell, if it has been loaded by now. */
  shell?(): StartShell | undefined;
}

/** The state of one simulated Airflow, which the scheduler's parts share. */
export class Cluster {
  readonly executor: Executor;
  readonly setup: LabSetup;
  environment: Environment;
  readonly agenda: Agenda;
  readonly warehouse: Warehouse;
  readonly connections: Connections;
  readonly tables: TableLog;
  readonly world: World;
  readonly slots: Slots;
  readonly variables: Map<string, string>;
  faults: Fault[];
  readonly dags = new Map<string, LoadedDag>();
  readonly assetEvents: AssetEventInfo[] = [];
  activeAssets = new ActiveAssets();
  /** Every asset that has ever been updated through an alias, by the alias's name. */
  readonly aliased = new Map<string, Asset[]>();
  /** The watchers that run now, by their asset and trigger. */
  readonly watchers = new Map<string, Pending & { environment: Environment }>();
  mainDagId: string | null = null;

  readonly activeRuns = new Set<DagRun>();
  /** The runs that the action in progress waits for. Those that a schedule adds while it waits are left out. */
  readonly awaited = new Set<DagRun>();
  readonly dirtyRuns = new Set<DagRun>();
  readonly dirtyDags = new Set<LoadedDag>();
  /** Long waits that are skipping polls. Calling one makes its next poll happen on time. */
  readonly dozing = new Set<() => void>();
  /** The tries that a `pause` fault has stopped, each of which goes on when called. */
  readonly paused = new Set<() => void>();

  /** The action in progress: the instant that it moves the clock to, and whether it then waits for its runs. */
  horizon: number;
  waits = true;
  events: LabEvent[] = [];
  spent = new Spending();
  private doomed: Process<unknown>[] | null = null;

  constructor(private readonly options: SimulationOptions) {
    const { executor, database, setup } = options;
    this.executor = executor;
    this.setup = setup;
    this.environment = environmentOf(setup);
    this.horizon = parseInstant(setup.start ?? DEFAULT_START);
    this.agenda = new Agenda(this.horizon);
    this.warehouse = new Warehouse(database);
    this.connections = new Connections(this);
    this.tables = new TableLog(this);
    this.world = new World(this);
    this.slots = new Slots(setup.pools ?? {}, this.environment.config.core ?? {}, setup.ties);
    this.variables = variablesOf(setup);
    this.faults = setup.faults ?? [];
  }

  get now(): number {
    return this.agenda.now;
  }

  get startShell(): StartShell | undefined {
    return this.options.shell?.();
  }

  /** Whether the scheduler has decisions to make at this instant. */
  get unsettled(): boolean {
    return this.dirtyRuns.size > 0 || this.dirtyDags.size > 0 || this.slots.unsettled;
  }

  emit(event: EventBody): void {
    this.events.push(Object.assign(event, { at: this.now }));
  }

  /** Whether the work went through. If it was refused, the log says why. */
  unlessRefused(work: () => void): boolean {
    try {
      work();
      return true;
    } catch (error) {
      if (!(error instanceof SimulationRefusal)) throw error;
      this.emit({ type: "problem", problem: error.problem });
      return false;
    }
  }

  report(instance: TaskInstance, activity: Activity): void {
    this.emit({ type: "activity", ...instance.key, tryNumber: instance.tryNumber, activity });
  }

  replaceModules(changed: Record<string, string>): void {
    const modules = Object.fromEntries(this.environment.modules.map(({ name, source }) => [name, source]));
    this.environment = environmentOf({ ...this.setup, modules: { ...modules, ...changed } });
  }

  setVariable(key: string, value: string | null): void {
    if (value === null) this.variables.delete(key);
    else this.variables.set(key, value);
    this.emit({ type: "variable", key, value });
  }

  /** Something has changed that a sensor might be waiting for. */
  rouse(): void {
    for (const wake of [...this.dozing]) wake();
  }

  asTask<T>(taskId: string, work: () => T): T {
    this.options.onTask?.(taskId);
    this.doomed = [];
    try {
      return work();
    } finally {
      for (const process of this.doomed) process.kill();
      this.doomed = null;
    }
  }

  /** A task can clear another run. Python cannot be entered twice, so those processes die once its turn is over. */
  kill(process: Process<unknown>): void {
    if (this.doomed) this.doomed.push(process);
    else process.kill();
  }
}
