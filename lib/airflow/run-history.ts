import type { PythonError } from "@/lib/python/python-error";
import { type RunCause, type TaskCause, unusualRule, witnesses } from "./causes";
import type { Activity, EventOf, LogLevel, RunInfo, TaskKey, XComEntry } from "./events";
import type { HoldUp, LockWait } from "./hold-ups";
import type { DagFile, SerializedDag } from "./serialized-dag";
import { isFinished, type RunState, type TaskState } from "./states";
import { tallyUpstream } from "./trigger-rules";

export interface Transition {
  at: number;
  state: TaskState;
  tryNumber: number;
  cause: TaskCause;
}

/** `until` is null while it lasts. */
export type Timed<What> = What & { at: number; until: number | null };

export interface TryHistory {
  tryNumber: number;
  startedAt: number;
  endedAt: number | null;
  /** The instance's state, or the one in which this try left it. */
  state: TaskState;
  activities: (Activity & { at: number })[];
  holdUps: Timed<HoldUp>[];
  error: PythonError | null;
  /** The assets that its success updated. */
  updates: EventOf<"asset">[];
}

export interface InstanceHistory extends TaskKey {
  state: TaskState;
  /** 0 if it never started. */
  tryNumber: number;
  /** Every change, oldest first. For the present state's cause, ask `causeOf`. */
  transitions: Transition[];
  tries: TryHistory[];
  xcoms: Map<string, XComEntry>;
  /** Its rendered `map_index_template`. */
  label: string | null;
}

const WITHIN_TRY: ReadonlySet<TaskState> = new Set(["scheduled", "running", "up_for_reschedule", "deferred"]);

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
        record(this.ensure(event.taskId, event.mapIndex), event);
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

export function presentHoldUp({ tries }: InstanceHistory): Timed<HoldUp> | undefined {
  const last = tries.at(-1)?.holdUps.at(-1);
  return last?.until === null ? last : undefined;
}

/** The try's waits for locks, except those that took no time. */
export function lockWaitsOf({ holdUps }: TryHistory): Timed<LockWait>[] {
  return holdUps.flatMap((one) => (one.kind === "lock-wait" && one.until !== one.at ? one : []));
}

function endHoldUp(instance: InstanceHistory, at: number): void {
  const holdUp = presentHoldUp(instance);
  if (holdUp) holdUp.until = at;
}

function changeState(instance: InstanceHistory, { at, state, tryNumber, cause }: Transition): void {
  endHoldUp(instance, at);
  instance.state = state;
  instance.tryNumber = tryNumber;
  instance.transitions.push({ at, state, tryNumber, cause });
  const current = instance.tries.at(-1);
  if (state === "running" && current?.endedAt !== null) {
    const nothingYet = { activities: [], holdUps: [], error: null, updates: [] };
    instance.tries.push({ tryNumber, startedAt: at, endedAt: null, state, ...nothingYet });
  } else if (current?.endedAt === null) {
    current.state = state;
    if (!WITHIN_TRY.has(state)) current.endedAt = at;
  }
}

function record(instance: InstanceHistory, { at, activity, tryNumber }: EventOf<"activity">): void {
  if (activity.kind === "xcom-push") {
    instance.xcoms.set(activity.key, { key: activity.key, json: activity.json, bytes: activity.bytes });
  }
  if (activity.kind === "rendered") instance.label = activity.mapIndexLabel ?? instance.label;
  const attempt = instance.tries.findLast((candidate) => candidate.tryNumber === tryNumber);
  if (!attempt) return;
  attempt.activities.push({ ...activity, at });
  if (activity.kind === "error") attempt.error = activity.error;
  const holdsUp = activity.kind === "lock-wait" || activity.kind === "paused";
  if (holdsUp || activity.kind === "went-on") endHoldUp(instance, at);
  if (holdsUp) attempt.holdUps.push({ ...activity, at, until: null });
}
