import type { LabEvent } from "@/lib/airflow/events";
import { History } from "@/lib/airflow/history";

function isVisible(event: LabEvent): boolean {
  if (event.type === "task")
    return event.state !== "queued" && (event.state !== "scheduled" || event.cause.kind === "no-slot");
  if (event.type === "activity") return ["poke", "lock-wait", "went-on"].includes(event.activity.kind);
  return event.type === "run-created" || event.type === "run" || event.type === "tables" || event.type === "world";
}

/**
 * The places where playback can stand, each as a number of events: just after every change that a learner can see.
 * There are none before the first run, and the last is the end of the log.
 */
export function framesOf(events: readonly LabEvent[]): number[] {
  const frames: number[] = [];
  for (const [index, event] of events.entries()) {
    if (frames.length > 0 ? isVisible(event) : event.type === "run-created") frames.push(index + 1);
  }
  if (frames.length > 0) frames[frames.length - 1] = events.length;
  return frames;
}

/** Folds a log that only grows. Moving forward costs the events between; moving back starts again. */
export class Replay {
  #history = new History();
  #applied = 0;
  #last: LabEvent | undefined;

  at(events: readonly LabEvent[], end: number): History {
    if (end < this.#applied || events[this.#applied - 1] !== this.#last) {
      this.#history = new History();
      this.#applied = 0;
    }
    for (const event of events.slice(this.#applied, end)) this.#history.apply(event);
    this.#applied = end;
    this.#last = events[end - 1];
    return this.#history;
  }
}
