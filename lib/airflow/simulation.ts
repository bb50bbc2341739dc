import { z } from "zod";
import type { Connection } from "@/lib/sql/connection";
import type { SandboxDatabase } from "@/lib/sql/postgres";
import { type Action, actionSchema, type HandCommand } from "./actions";
import type { Problem } from "./causes";
import type { LabEvent } from "./events";
import { createAssetRun } from "./scheduler/assets";
import { abandonRun } from "./scheduler/clearing";
import { Cluster, type SimulationOptions } from "./scheduler/cluster";
import { runHandScript } from "./scheduler/hand-script";
import { SimulationRefusal, Spending } from "./scheduler/limits";
import { perform } from "./scheduler/perform-action";
import { createScheduledRuns, setSchedule } from "./scheduler/run-creation";
import { startQueuedRuns } from "./scheduler/run-queue";
import { scheduleRun } from "./scheduler/scheduling-pass";
import { setCause } from "./scheduler/transitions";
import { keepWatching } from "./scheduler/watchers";
import { startWork } from "./scheduler/worker";
import type { LabFileView, ScriptRequest, ScriptRun } from "./scripts/contract";
import { fileViews } from "./scripts/files";
import { runPythonScript } from "./scripts/run-script";
import { labSetupSchema } from "./setup";

export { parseDagFile } from "./scheduler/loading";

/** These change what a later run will meet, and leave the clock where it is. */
const INSTANT_ACTIONS: ReadonlySet<Action["type"]> = new Set(["load", "faults", "world", "variable"]);

/** A simulated Airflow. The same setup, data and actions always give the same log. */
export class Simulation {
  private readonly cluster: Cluster;
  private readonly database: SandboxDatabase;
  private begun = false;
  private scripts = 0;
  /** Whether the last action that could move the clock was to wait for its runs. */
  private wasWaiting = false;

  constructor(options: SimulationOptions) {
    const setup = labSetupSchema.safeParse(options.setup);
    if (!setup.success) throw new Error(`The lab's setup is not valid:\n${z.prettifyError(setup.error)}`);
    this.database = options.database;
    this.cluster = new Cluster({ ...options, setup: setup.data });
  }

  /** The simulated clock, in epoch milliseconds. */
  get now(): number {
    return this.cluster.now;
  }

  /** Whether SQL that is run by hand could meet a task's lock, or free a task from its own. */
  get usesDatabase(): boolean {
    return this.cluster.connections.inUse;
  }

  owns(connection: Connection): boolean {
    return this.cluster.connections.isOfProcess(connection);
  }

  /** To be called when SQL has been run by hand, whose effects the next action will find. */
  noteSqlByHand(): void {
    this.cluster.warehouse.noteSqlByHand();
  }

  /** Carries out an action until the simulation is at rest, and returns the events that it added to the log. */
  act(action: Action): LabEvent[] {
    const { cluster } = this;
    this.openTurn();
    if (cluster.unlessRefused(() => perform(cluster, checked(action)))) {
      cluster.waits = !INSTANT_ACTIONS.has(action.type) && !("wait" in action && action.wait === false);
      if (!INSTANT_ACTIONS.has(action.type)) this.wasWaiting = cluster.waits;
      for (const run of cluster.activeRuns) cluster.awaited.add(run);
      cluster.rouse();
      cluster.connections.stir();
      this.runToRest();
    }
    cluster.emit({ type: "rest" });
    return cluster.events;
  }

  /** For a simulation with no DAG in it. Throws if the world's own script fails, since there is no log to say so. */
  runScript(request: ScriptRequest): ScriptRun {
    return this.withoutLog(() => runPythonScript(this.cluster, request, `script ${++this.scripts}`));
  }

  /** The files and S3 objects whose paths start with `under`, each cut to `characters`. */
  files(characters: number, under?: string): LabFileView[] {
    return this.withoutLog(() => fileViews(this.cluster.world, characters, under));
  }

  private withoutLog<T>(work: () => T): T {
    this.cluster.events = [];
    if (!this.begun) this.begin();
    const result = work();
    for (const event of this.cluster.events) if (event.type === "problem") throw new SimulationRefusal(event.problem);
    return result;
  }

  /**
   * Runs the SQL tab's script or cancels it, or with no command only looks at what SQL by hand has done. If that frees
   * runs that the last action was waiting for, it waits for them now.
   */
  byHand(command?: HandCommand): LabEvent[] {
    const { cluster, database } = this;
    this.openTurn();
    if (command?.kind === "run") runHandScript(cluster, database, command.script, command.options);
    if (command?.kind === "cancel") cluster.connections.cancel(database.own);
    cluster.waits = this.wasWaiting;
    cluster.connections.stir();
    this.runToRest();
    cluster.emit({ type: "rest" });
    return cluster.events;
  }

  private openTurn(): void {
    const { cluster } = this;
    cluster.events = [];
    cluster.spent = new Spending();
    cluster.horizon = cluster.now;
    if (this.begun) cluster.tables.survey();
    else this.begin();
  }

  private begin(): void {
    const { cluster } = this;
    const { world = [], arrivals = {} } = cluster.setup;
    this.begun = true;
    cluster.emit({ type: "pools", pools: Object.fromEntries(cluster.slots.pools) });
    cluster.tables.survey();
    for (const [key, value] of cluster.variables) cluster.emit({ type: "variable", key, value });
    if (cluster.faults.length > 0) cluster.emit({ type: "faults", faults: cluster.faults });
    if (world.length > 0) cluster.unlessRefused(() => cluster.world.change(world, arrivals));
  }

  private runToRest(): void {
    const { cluster } = this;
    const { agenda } = cluster;
    for (;;) {
      const excess = cluster.spent.exceeded(cluster.events.length);
      if (excess) {
        this.stopEverything(excess);
        return;
      }
      // A pause models one instant, so the clock must not run on to a timeout while it lasts.
      const isBusy = cluster.paused.size > 0 ? agenda.hasWork : agenda.busy;
      const waiting = cluster.waits && cluster.awaited.size > 0 && isBusy;
      // All that happens at one instant is seen together, so tasks that end together are judged together.
      if (agenda.nextAt <= cluster.now) agenda.step();
      else if (cluster.unsettled) this.decide();
      else if (!agenda.busy && cluster.connections.endEndlessWait()) continue;
      else if (agenda.nextAt <= cluster.horizon || waiting) agenda.step();
      else break;
    }
    agenda.now = Math.max(cluster.now, cluster.horizon);
  }

  /** One turn of the scheduler's loop. Slots are given out last, when every task that can compete for them is known. */
  private decide(): void {
    const { cluster } = this;
    if (cluster.dirtyDags.size > 0) keepWatching(cluster);
    for (const dag of cluster.dirtyDags) {
      // A custom timetable can fail. Airflow would only log that, again and again.
      if (!cluster.unlessRefused(() => createScheduledRuns(cluster, dag))) setSchedule(cluster, dag, false);
      createAssetRun(cluster, dag);
      startQueuedRuns(cluster, dag);
      cluster.dirtyDags.delete(dag);
    }
    for (const run of cluster.dirtyRuns) {
      scheduleRun(cluster, run);
      cluster.dirtyRuns.delete(run);
    }
    if (cluster.dirtyDags.size > 0) return;
    cluster.slots.dispatch({
      start: (instance) => startWork(cluster, instance),
      hold: (instance, cause) => setCause(cluster, instance, cause),
    });
  }

  /** Leaves nothing that would run away again at the next action. */
  private stopEverything(problem: Problem): void {
    const { cluster } = this;
    for (const dag of cluster.dags.values()) if (dag.scheduleOn) setSchedule(cluster, dag, false);
    for (const run of cluster.activeRuns) abandonRun(cluster, run);
    cluster.emit({ type: "problem", problem });
  }
}

function checked(action: Action): Action {
  const parsed = actionSchema.safeParse(action);
  if (parsed.success) return parsed.data;
  const message = parsed.error.issues.map(({ path, message }) => `${path.join(".")}: ${message}`).join("; ");
  throw new SimulationRefusal({ kind: "invalid-action", message });
}
