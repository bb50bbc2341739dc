import type { PythonError } from "@/lib/python/python-error";
import type { TaskCause } from "./causes";
import type { Activity, EventOf, TaskKey, XComEntry } from "./events";
import type { HoldUp, LockWait } from "./hold-ups";
import type { TaskState } from "./states";

interface Transition {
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

export function changeState(instance: InstanceHistory, { at, state, tryNumber, cause }: Transition): void {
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

export function recordActivity(instance: InstanceHistory, { at, activity, tryNumber }: EventOf<"activity">): void {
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
