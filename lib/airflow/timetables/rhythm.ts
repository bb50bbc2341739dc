import { DateTime, Info, type Zone } from "luxon";
import type { Delta } from "../serialized-dag";
import { DAY, SECOND } from "../time";
import { parseCron } from "./cron-dialect";

/** The instants at which a cron expression or a time delta fires. */
export interface Rhythm {
  after(instant: number): number;
  before(instant: number): number;
  atOrAfter(instant: number): number;
  atOrBefore(instant: number): number;
}

export function shift(instant: number, { months, seconds }: Delta, sign: 1 | -1): number {
  const day =
    months === 0
      ? instant
      : DateTime.fromMillis(instant, { zone: "utc" })
          .plus({ months: sign * months })
          .toMillis();
  return day + sign * Math.round(seconds * SECOND);
}

export function deltaRhythm(delta: Delta): Rhythm {
  return {
    after: (instant) => shift(instant, delta, 1),
    before: (instant) => shift(instant, delta, -1),
    atOrAfter: (instant) => instant,
    atOrBefore: (instant) => instant,
  };
}

/**
 * Airflow steps through wall-clock times, so a daily run keeps its hour across a change of daylight saving.
 * An expression that covers every hour steps through elapsed time instead, so that it misses no repeated hour.
 */
export function cronRhythm(expression: string, timezone: string): Rhythm {
  const zone = Info.normalizeZone(timezone);
  const cron = parseCron(expression);
  const everyHour = cron.fields.hour.values.length === 24;

  const step = (instant: number, direction: "next" | "prev") => {
    const wall = instant + offset(zone, instant);
    cron.reset(new Date(wall));
    const scheduled = cron[direction]().getTime();
    return everyHour ? instant + scheduled - wall : fromWallClock(zone, scheduled);
  };
  const after = (instant: number) => step(instant, "next");
  const before = (instant: number) => step(instant, "prev");
  return {
    after,
    before,
    atOrAfter(instant) {
      const next = after(instant);
      return before(next) === instant ? instant : next;
    },
    atOrBefore(instant) {
      const previous = before(instant);
      return after(previous) === instant ? instant : previous;
    },
  };
}

function offset(zone: Zone, instant: number): number {
  return zone.offset(instant) * 60 * SECOND;
}

/** A repeated time is its second occurrence, and a time that the clocks jump over moves forward with them. */
function fromWallClock(zone: Zone, wall: number): number {
  const later = offset(zone, wall + DAY);
  return offset(zone, wall - later) === later ? wall - later : wall - offset(zone, wall - DAY);
}
