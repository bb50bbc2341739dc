import type { Delta, SerializedDag, Timetable } from "../serialized-dag";
import { DAY, SECOND } from "../time";
import { cronRhythm, deltaRhythm, type Rhythm, shift } from "./rhythm";

/** A run's data interval. Its start is the logical date. */
export interface Interval {
  start: number;
  end: number;
}

/** Only a custom timetable can make a run due at another time than its interval's end, or give it an id. */
export interface PlannedRun extends Interval {
  runAfter?: number;
  runId?: string;
}

export const dueAt = ({ runAfter, end }: PlannedRun): number => runAfter ?? end;
export const intervalOf = ({ start, end }: PlannedRun): Interval => ({ start, end });

export interface Restriction {
  earliest: number | null;
  latest: number | null;
  catchup: boolean;
}

export interface Schedule {
  /** The run that follows the last scheduled or backfilled one, or null if there are no more. */
  next(last: Interval | null, restriction: Restriction, now: number): PlannedRun | null;
  /** The data interval of a manual run. */
  manual(instant: number): PlannedRun;
}

const exactly = (instant: number): Interval => ({ start: instant, end: instant });
const tooLate = (instant: number, { latest }: Restriction) => latest !== null && instant > latest;

export function restrictionOf({ tasks, startDate, endDate, catchup }: SerializedDag): Restriction {
  const starts = [startDate, ...tasks.map((task) => task.startDate)].filter((date) => date !== null);
  const ends = [endDate, ...tasks.map((task) => task.endDate)].filter((date) => date !== null);
  const allEnd = ends.length > 0 && tasks.every((task) => task.endDate !== null);
  return {
    earliest: starts.length > 0 ? starts.reduce((a, b) => Math.min(a, b)) : null,
    latest: allEnd ? ends.reduce((a, b) => Math.max(a, b)) : endDate,
    catchup,
  };
}

/** A custom timetable gives no runs here, since it takes a simulation to ask it. */
export function scheduleOf(timetable: Timetable): Schedule {
  switch (timetable.kind) {
    case "none":
    case "custom":
      return { next: () => null, manual: exactly };
    case "once":
      return {
        next(last, restriction, now) {
          const at = restriction.earliest ?? now;
          return last || tooLate(at, restriction) ? null : exactly(at);
        },
        manual: exactly,
      };
    case "continuous":
      return {
        next(last, restriction, now) {
          if (restriction.earliest === null) return null;
          // Two runs cannot share a logical date, so an interval is never empty.
          const start = last?.end ?? restriction.earliest;
          const end = Math.max(start + 1, now);
          return tooLate(end, restriction) ? null : { start, end };
        },
        manual: exactly,
      };
    case "events":
      return listedEvents(
        timetable.instants.toSorted((a, b) => a - b),
        timetable.restrictToEvents,
      );
    case "cron-trigger": {
      const { expressions, timezone, interval, runImmediately } = timetable;
      const rhythms = expressions.map((expression) => cronRhythm(expression, timezone));
      return earliestOf(
        rhythms.map((rhythm) => triggered(rhythm, interval, (now) => firstTick(rhythm, runImmediately, now))),
      );
    }
    case "delta-trigger":
      return triggered(deltaRhythm(timetable.delta), timetable.interval, (now) => now);
    case "cron-interval": {
      const rhythm = cronRhythm(timetable.expression, timetable.timezone);
      return intervals(rhythm, (now) => rhythm.atOrBefore(now));
    }
    case "delta-interval": {
      const { months, seconds } = timetable.delta;
      const length = (Math.floor(months / 12) * 365 + (months % 12) * 30) * DAY + seconds * SECOND;
      return intervals(deltaRhythm(timetable.delta), (now) => now - (now % length));
    }
  }
}

/** Fires at each tick, for that same instant. */
function triggered(rhythm: Rhythm, width: Delta, first: (now: number) => number): Schedule {
  const endingAt = (end: number) => ({ start: shift(end, width, -1), end });
  return {
    next(last, restriction, now) {
      const { earliest, catchup } = restriction;
      const fromStart = earliest === null ? null : rhythm.atOrAfter(earliest);
      let tick = last ? rhythm.after(last.end) : (fromStart ?? first(now));
      if (!catchup) tick = Math.max(tick, rhythm.atOrBefore(now), fromStart ?? tick);
      return tooLate(tick, restriction) ? null : endingAt(tick);
    },
    manual: endingAt,
  };
}

/** With no start date, the tick just gone still runs if it is recent enough. */
function firstTick(rhythm: Rhythm, runImmediately: boolean | number, now: number): number {
  const past = rhythm.atOrBefore(now);
  const coming = rhythm.atOrAfter(now);
  if (runImmediately === true) return past;
  const grace = runImmediately === false ? Math.max((coming - past) / 10, 300 * SECOND) : runImmediately * SECOND;
  return now - past <= grace ? past : coming;
}

/** Fires at the end of each interval between two ticks, for its start. */
function intervals(rhythm: Rhythm, lastEnd: (now: number) => number): Schedule {
  return {
    next(last, restriction, now) {
      const candidates = [
        restriction.earliest === null ? null : rhythm.atOrAfter(restriction.earliest),
        restriction.catchup ? null : rhythm.before(lastEnd(now)),
        last && rhythm.atOrBefore(last.end),
      ].filter((candidate) => candidate !== null);
      const start = Math.max(...candidates);
      return candidates.length === 0 || tooLate(start, restriction) ? null : { start, end: rhythm.after(start) };
    },
    manual(instant) {
      const end = rhythm.atOrBefore(instant);
      return { start: rhythm.before(end), end };
    },
  };
}

function earliestOf(schedules: Schedule[]): Schedule {
  return {
    next(last, restriction, now) {
      // Without catch-up, the latest of the runs that are due goes first.
      const rank = ({ start }: Interval) => (!restriction.catchup && start <= now ? -start : start);
      const candidates = schedules.flatMap((schedule) => schedule.next(last, restriction, now) ?? []);
      return candidates.toSorted((a, b) => rank(a) - rank(b))[0] ?? null;
    },
    manual: (instant) => schedules[0]?.manual(instant) ?? exactly(instant),
  };
}

function listedEvents(instants: number[], restrictToEvents: boolean): Schedule {
  return {
    next(last, restriction, now) {
      const from = Math.max(restriction.earliest ?? -Infinity, restriction.catchup ? -Infinity : now);
      const at = instants.find((instant) => instant >= from && (!last || instant > last.end));
      return at === undefined || tooLate(at, restriction) ? null : exactly(at);
    },
    manual: (instant) =>
      exactly(restrictToEvents ? (instants.findLast((event) => event <= instant) ?? instants[0] ?? instant) : instant),
  };
}
