import type { InstanceHistory } from "./history";

// The lab's views, a lesson's figures and the grader all take these from here, so that they agree.

export function pokesOf({ tries }: InstanceHistory): number {
  return tries
    .flatMap(({ activities }) => activities)
    .reduce((sum, activity) => sum + (activity.kind === "poke" ? activity.count : 0), 0);
}

/** An instance holds its slots exactly while it is running. */
export function slotSpans({ transitions }: InstanceHistory, now: number): { from: number; to: number }[] {
  return transitions.flatMap(({ state, at }, index) =>
    state === "running" ? [{ from: at, to: transitions[index + 1]?.at ?? now }] : [],
  );
}

/** In milliseconds, up to the instant `now`. */
export function timeInSlots(instance: InstanceHistory, now: number): number {
  return slotSpans(instance, now).reduce((sum, { from, to }) => sum + to - from, 0);
}
