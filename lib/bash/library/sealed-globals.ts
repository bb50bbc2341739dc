import Polyfill from "promise-polyfill";

// The build turns every async function of the shell, and of just-bash, into a generator, and puts these in place of
// the globals. So the shell runs inside one synchronous host call, and meets no real clock or random number.

export interface SimulatedGlobals {
  now(): number;
  random(): number;
  /** The promise callbacks that are due. */
  due: (() => void)[];
}

let current: SimulatedGlobals = { now: () => 0, random: () => 0, due: [] };

export function enter(surroundings: SimulatedGlobals): void {
  current = surroundings;
}

Object.assign(Polyfill, {
  _immediateFn: (callback: () => void) => current.due.push(callback),
  _unhandledRejectionFn: () => {},
});

class SimulatedDate extends globalThis.Date {
  constructor(...parts: [] | [number | string] | [number, number]) {
    if (parts.length === 0) super(current.now());
    else if (parts.length === 1) super(parts[0]);
    else super(globalThis.Date.UTC(...parts));
  }

  static override now(): number {
    return current.now();
  }
}

// A worker's zone is UTC, whatever the reader's is.
for (const part of ["FullYear", "Month", "Date", "Day", "Hours", "Minutes", "Seconds"] as const) {
  SimulatedDate.prototype[`get${part}`] = globalThis.Date.prototype[`getUTC${part}`];
}
SimulatedDate.prototype.getTimezoneOffset = () => 0;

const random = (): number => current.random();

export { Polyfill as Promise, random as "Math.random", SimulatedDate as Date };
