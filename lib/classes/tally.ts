import type { Standing } from "./standing";

/** A confirmed pass, and the share of full marks that it earned, from 0 to 1. Times here are epoch milliseconds. */
export interface Earned {
  at: number;
  share: number;
}

/** A student's attempts at one exercise, summed up for one class. */
export interface Tally {
  attempts: number;
  failures: number;
  /** The first attempt of each standing. */
  verifiedAt: number | null;
  unverifiedAt: number | null;
  disputedAt: number | null;
  /** The last of each. Only a project's last submission waits for a score. */
  rejectedAt: number | null;
  returnedAt: number | null;
  waitingAt: number | null;
  accepted: readonly Earned[];
}

export const NO_ATTEMPTS: Tally = {
  attempts: 0,
  failures: 0,
  verifiedAt: null,
  unverifiedAt: null,
  disputedAt: null,
  rejectedAt: null,
  returnedAt: null,
  waitingAt: null,
  accepted: [],
};

function earliest(a: number | null, b: number | null): number | null {
  return a === null || b === null ? (a ?? b) : Math.min(a, b);
}

/** `passed` is what the grader said. `share` is null for full marks. */
export interface Counted {
  at: number;
  standing: Standing;
  passed: boolean;
  share: number | null;
}

/** The tally with one more attempt. They may come in any order. */
export function countAttempt({ at, standing, passed, share }: Counted, tally = NO_ATTEMPTS): Tally {
  const first = (wanted: Standing, soFar: number | null) => (standing === wanted ? earliest(soFar, at) : soFar);
  const last = (wanted: Standing, soFar: number | null) => (standing === wanted ? Math.max(soFar ?? at, at) : soFar);
  return {
    attempts: tally.attempts + 1,
    failures: tally.failures + (passed ? 0 : 1),
    verifiedAt: first("verified", tally.verifiedAt),
    unverifiedAt: first("unverified", tally.unverifiedAt),
    disputedAt: first("disputed", tally.disputedAt),
    rejectedAt: last("rejected", tally.rejectedAt),
    returnedAt: last("returned", tally.returnedAt),
    waitingAt: last("waiting", tally.waitingAt),
    accepted: standing === "accepted" ? [...tally.accepted, { at, share: share ?? 1 }] : tally.accepted,
  };
}

/** The first pass that is verified or accepted. */
export function confirmedAt({ verifiedAt, accepted }: Tally = NO_ATTEMPTS): number | null {
  return accepted.reduce((first, { at }) => earliest(first, at), verifiedAt);
}

/** The first pass that counts, confirmed or not. */
export function passedAt(tally = NO_ATTEMPTS): number | null {
  return earliest(confirmedAt(tally), tally.unverifiedAt);
}

/** The confirmed passes that may earn points. A project may have several, a later one with a better score. */
export function earnings({ verifiedAt, accepted }: Tally = NO_ATTEMPTS): readonly Earned[] {
  return verifiedAt === null ? accepted : [{ at: verifiedAt, share: 1 }, ...accepted];
}

/** When the submission that waits for a score was sent. It may follow one that was returned or accepted. */
export function waitingSince({ waitingAt, returnedAt, accepted }: Tally = NO_ATTEMPTS): number | null {
  if (waitingAt === null || waitingAt < (returnedAt ?? 0)) return null;
  return accepted.some(({ at }) => at > waitingAt) ? null : waitingAt;
}
