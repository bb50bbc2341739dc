import type { TaskCause } from "../causes";
import type { TaskKey } from "../events";
import type { TryRequest } from "../executor";
import type { LockWait } from "../hold-ups";
import type { SerializedTask } from "../serialized-dag";
import type { Fault } from "../setup";
import { isFinished, type TaskState } from "../states";
import { tallyUpstream, type UpstreamTally } from "../trigger-rules";
import type { Pending } from "./agenda";
import type { DagRun } from "./dag-run";
import type { TaskNode } from "./graph";

/** What a try keeps across its reschedules and deferrals. */
export interface Attempt {
  startedAt: number;
  fault: Fault | undefined;
  /** How many strings its code has sent to the database, on any connection. */
  statements: number;
  crashed: boolean;
  endlessWait: LockWait | null;
  /** How many commands its shell scripts have finished. */
  commands: number;
  reschedules: number;
  /** When a sensor in reschedule mode first poked. */
  firstPokeAt: number | null;
  /** How many times it has poked in poke mode, and how many pokes the next one stands for. */
  polls: number;
  stride: number;
  resume: TryRequest["resume"];
}

export class TaskInstance {
  state: TaskState = "none";
  cause: TaskCause | null = null;
  tryNumber = 0;
  maxTries: number;
  /** Set while a retry delay or a reschedule keeps it from being scheduled. */
  resting = false;
  attempt: Attempt | null = null;
  /** Its timer, process or place in a queue, which any change of state ends. */
  pending: Pending | null = null;
  readonly xcoms = new Map<string, string>();

  constructor(
    readonly column: Column,
    readonly mapIndex: number,
  ) {
    this.maxTries = column.node.task.retries;
  }

  get run(): DagRun {
    return this.column.run;
  }

  get task(): SerializedTask {
    return this.column.node.task;
  }

  get taskId(): string {
    return this.task.taskId;
  }

  get key(): TaskKey {
    const { dagId, runId } = this.run.info;
    return { dagId, runId, taskId: this.taskId, mapIndex: this.mapIndex };
  }
}

/** The states in which the scheduler asks whether an instance may run. */
export function isSchedulable(state: TaskState): boolean {
  return state === "none" || state === "up_for_retry" || state === "up_for_reschedule";
}

/** One task in one run: its instances, and running totals, so that a wide fan-in is not counted again and again. */
export class Column {
  /** By map index. */
  readonly instances = new Map<number, TaskInstance>();
  readonly schedulable = new Set<TaskInstance>();
  own = tallyUpstream();
  upstream = tallyUpstream();
  upstreamSetups = tallyUpstream();
  /** The length of its return value, for the tasks that are mapped over it. */
  mappedLength: number | null = null;

  constructor(
    readonly run: DagRun,
    public node: TaskNode,
  ) {}

  /** Adds an instance, in its present state, to every total, or takes it out of them. */
  count(instance: TaskInstance, sign: 1 | -1): void {
    const { state } = instance;
    const add = (totals: UpstreamTally) => {
      totals.total += sign;
      if (isFinished(state)) totals[state] += sign;
    };
    add(this.own);
    for (const column of this.run.columnsOf(this.node.downstream)) {
      add(column.upstream);
      if (this.node.task.isSetup) add(column.upstreamSetups);
    }
    if (!isFinished(state)) this.run.unfinished += sign;
    if (!isFinished(state) && state !== "none") this.run.underWay += sign;
    if (sign > 0 && isSchedulable(state)) this.schedulable.add(instance);
    else this.schedulable.delete(instance);
  }

  /** The instances that have an XCom with this key. */
  holders(key: string): TaskInstance[] {
    return [...this.instances.values()].filter(({ xcoms }) => xcoms.has(key));
  }

  add(mapIndex: number): TaskInstance {
    const instance = new TaskInstance(this, mapIndex);
    this.instances.set(mapIndex, instance);
    this.count(instance, 1);
    return instance;
  }

  remove(instance: TaskInstance): void {
    this.count(instance, -1);
    this.instances.delete(instance.mapIndex);
  }
}
