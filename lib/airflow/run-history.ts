import { type RunCause, type TaskCause, unusualRule, witnesses } from "./causes";
import type { EventOf, LogLevel, RunInfo, TaskKey } from "./events";
import { changeState, type InstanceHistory, presentHoldUp, recordActivity } from "./instance-history";
import type { DagFile, SerializedDag } from "./serialized-dag";
import { isFinished, type RunState } from "./states";
import { tallyUpstream } from "./trigger-rules";

/** The causes that tell of a try's work, which leave open why there was a try. */
const OF_WORK: ReadonlySet<TaskCause["kind"]> = new Set([
  "started",
  "returned",
  "failed",
  "will-retry",
  "skipped-itself",
  "soft-fail",
  "injected-skip",
  "rescheduled",
  "deferred",
  "ended-by-trigger",
]);

export class RunHistory {
  state: RunState = "queued";
  cause: RunCause;
  /** Why the run was created. */
  readonly origin: RunCause;
  readonly info: RunInfo;
  readonly createdAt: number;
  startedAt: number | null = null;
  endedAt: number | null = null;
  /** By task id. A mapped task has several instances, in order of their map index. */
  readonly tasks = new Map<string, InstanceHistory[]>();
  /** What the DAG's own callbacks printed. */
  readonly log: { at: number; level: LogLevel; text: string }[] = [];

  constructor(
    created: EventOf<"run-created">,
    /** The version of the DAG that it last ran, and its file. */
    public dag: SerializedDag,
    public file: DagFile,
  ) {
    this.info = created.run;
    this.cause = this.origin = created.cause;
    this.createdAt = created.at;
    for (const taskId of created.taskIds) this.ensure(taskId, -1);
  }

  get instances(): InstanceHistory[] {
    return [...this.tasks.values()].flat();
  }

  instance(taskId: string, mapIndex = -1): InstanceHistory | undefined {
    const instances = this.tasks.get(taskId);
    const found = instances?.[mapIndex - (instances[0]?.mapIndex ?? 0)];
    return found?.mapIndex === mapIndex ? found : undefined;
  }

  /** The log does not repeat itself while a task waits for its upstream tasks, so that cause is worked out here. */
  causeOf(instance: InstanceHistory): TaskCause {
    if (instance.state === "none" && this.endedAt !== null) return { kind: "run-ended" };
    const holdUp = presentHoldUp(instance);
    if (holdUp) return holdUp;
    const last = instance.transitions.at(-1)?.cause;
    if (last && OF_WORK.has(last.kind)) {
      const ready = instance.transitions.findLast(({ cause }) => cause.kind === "trigger-rule");
      return { ...last, startedBy: unusualRule(ready?.cause) };
    }
    if (last && (instance.state !== "none" || last.kind === "depends-on-past" || last.kind === "setup")) return last;
    const task = this.dag.tasks.find(({ taskId }) => taskId === instance.taskId);
    if (!task || this.state === "queued") return last ?? { kind: "run-not-started" };
    const inLane = this.dag.groups.some(({ groupId, expansion }) => expansion && groupId === task.groupId);
    const upstream = task.upstream.flatMap((taskId) => {
      const lane = inLane ? this.instance(taskId, instance.mapIndex) : undefined;
      return lane ?? this.tasks.get(taskId) ?? [];
    });
    return {
      kind: "trigger-rule",
      rule: task.triggerRule,
      decision: "wait",
      finding: "unfinished",
      upstream: tallyUpstream(upstream.map(({ state }) => state)),
      deciders: witnesses(upstream.filter(({ state }) => !isFinished(state))),
    };
  }

  apply(event: EventOf<"run" | "task" | "expanded" | "activity" | "xcoms-cleared" | "run-log">): void {
    switch (event.type) {
      case "run":
        if (event.state !== this.state) {
          if (event.state === "running") this.startedAt = event.at;
          this.endedAt = event.state === "success" || event.state === "failed" ? event.at : null;
        }
        this.state = event.state;
        this.cause = event.cause;
        break;
      case "task":
        changeState(this.ensure(event.taskId, event.mapIndex), event);
        break;
      case "expanded": {
        const kept = this.tasks.get(event.taskId)?.filter(({ mapIndex, state }) => mapIndex >= 0 || isFinished(state));
        this.tasks.set(event.taskId, kept ?? []);
        for (let index = 0; index < event.count; index++) this.ensure(event.taskId, index);
        break;
      }
      case "activity":
        recordActivity(this.ensure(event.taskId, event.mapIndex), event);
        break;
      case "xcoms-cleared": {
        const { xcoms } = this.ensure(event.taskId, event.mapIndex);
        if (event.key === null) xcoms.clear();
        else xcoms.delete(event.key);
        break;
      }
      case "run-log":
        this.log.push({ at: event.at, level: event.level, text: event.text });
    }
  }

  recordUpdate({ taskId, mapIndex }: TaskKey, update: EventOf<"asset">): void {
    this.instance(taskId, mapIndex)?.tries.at(-1)?.updates.push(update);
  }

  private ensure(taskId: string, mapIndex: number): InstanceHistory {
    const known = this.instance(taskId, mapIndex);
    if (known) return known;
    const { dagId, runId } = this.info;
    const fresh: InstanceHistory = {
      ...{ dagId, runId, taskId, mapIndex },
      ...{ state: "none", tryNumber: 0, transitions: [], tries: [], xcoms: new Map(), label: null },
    };
    // A task that a new version of the DAG no longer maps starts over with one instance.
    const instances = mapIndex < 0 ? [] : (this.tasks.get(taskId) ?? []);
    instances.push(fresh);
    this.tasks.set(taskId, instances);
    return fresh;
  }
}
