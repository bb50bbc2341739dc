import { MAX_CRASH_POINTS } from "../limits";
import type { CrashPoint } from "../report";

/**
 * A run with more statements than this is crashed only after its first one and after those that commit. A crash after
 * any other would leave the same data.
 */
export const CRASH_EVERY_STATEMENT_UP_TO = 24;

export function firstWord(sql: string): string {
  return /^\s*(?:--[^\n]*\n\s*)*([A-Za-z]{1,30})/.exec(sql)?.[1]?.toUpperCase() ?? "SQL";
}

/** A crash after a statement's last commit leaves what a crash after the statement does. */
export function innerCommits(commits: number): number[] {
  return Array.from({ length: Math.max(0, commits - 1) }, (_, index) => index + 1);
}

/** An answer that leaves nothing behind has nothing to interrupt, and is only run again. */
export function orRerunOnly(points: CrashPoint[]): CrashPoint[] {
  return points.length > 0 ? points : [{ statement: null, command: "" }];
}

/** Only a loop that commits has so many points. It goes wrong at its start or its end, or in every turn. */
export function withinLimit<T>(points: T[]): T[] {
  if (points.length <= MAX_CRASH_POINTS) return points;
  const third = MAX_CRASH_POINTS / 3;
  const middle = points.slice(third, -third);
  const stride = Math.ceil(middle.length / third);
  return [...points.slice(0, third), ...middle.filter((_, index) => index % stride === 0), ...points.slice(-third)];
}
