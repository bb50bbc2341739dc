import TinyQueue from "tinyqueue";

/** Python's `datetime` ends with the year 9999. */
export const END_OF_TIME = Date.UTC(9999, 0, 1);

export interface Pending {
  cancel(): void;
}

/** Books the end of a delay or a time limit. While a try is paused, the clock does not move on just to reach one. */
export const PATIENT = { patient: true };

interface Item {
  at: number;
  order: number;
  work: () => void;
  ambient: boolean;
  /** See `PATIENT`. */
  patient: boolean;
  open: boolean;
}

/** The simulated clock, and what is due to happen on it. Things due at one instant keep the order of their booking. */
export class Agenda {
  private readonly items = new TinyQueue<Item>([], (a, b) => a.at - b.at || a.order - b.order);
  private booked = 0;
  private working = 0;
  private patient = 0;
  private turns = { at: Number.NaN, count: 0 };

  constructor(public now: number) {}

  /** Whether anything is due that could move a run on. Schedules and the world tick for ever, so they do not count. */
  get busy(): boolean {
    return this.working > 0;
  }

  /** Like `busy`, but without the patient items. */
  get hasWork(): boolean {
    return this.working > this.patient;
  }

  get nextAt(): number {
    while (this.items.peek()?.open === false) this.items.pop();
    return this.items.peek()?.at ?? Number.POSITIVE_INFINITY;
  }

  at(instant: number, work: () => void, { ambient = false, patient = false } = {}): Pending {
    const at = Math.min(Math.max(Math.round(instant), this.now), END_OF_TIME);
    const item = { at, order: this.booked++, work, ambient, patient, open: true };
    this.items.push(item);
    if (!ambient) this.working += 1;
    if (patient) this.patient += 1;
    return { cancel: () => this.close(item) };
  }

  /** Numbers those who ask at one instant, from 1. */
  turn(): number {
    this.turns = { at: this.now, count: this.turns.at === this.now ? this.turns.count + 1 : 1 };
    return this.turns.count;
  }

  /** Moves the clock to the next item, and does it. */
  step(): void {
    const item = Number.isFinite(this.nextAt) ? this.items.pop() : undefined;
    if (!item) return;
    this.close(item);
    this.now = item.at;
    item.work();
  }

  private close(item: Item): void {
    if (item.open && !item.ambient) this.working -= 1;
    if (item.open && item.patient) this.patient -= 1;
    item.open = false;
  }
}
