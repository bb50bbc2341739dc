/** What a statement took from the real world, so that running it again gives the same. */
export interface TapeContents {
  /** Each reading of a clock, and how many times in a row it was read. */
  readings: readonly number[];
  repeats: readonly number[];
  /** Stands in for the real source of random bytes. */
  seed: readonly number[];
}

/** Plays a recording back, and then goes on recording. */
export class Tape implements TapeContents {
  readonly readings: number[];
  readonly repeats: number[];
  readonly seed: readonly number[];
  #at = 0;
  #repeated = 0;

  constructor(recording?: TapeContents) {
    this.readings = recording?.readings.slice() ?? [];
    this.repeats = recording?.repeats.slice() ?? [];
    this.seed = recording?.seed ?? [Math.random(), Math.random()].map((fraction) => Math.floor(fraction * 2 ** 32));
  }

  get isPlayingBack(): boolean {
    return this.#at < this.readings.length;
  }

  read(clock: () => number): number {
    const played = this.readings[this.#at];
    if (played !== undefined) {
      if (++this.#repeated === this.repeats[this.#at]) [this.#at, this.#repeated] = [this.#at + 1, 0];
      return played;
    }
    const reading = clock();
    const repeats = reading === this.readings.at(-1) ? (this.repeats.pop() ?? 0) : 0;
    if (repeats === 0) this.#at = this.readings.push(reading);
    this.repeats.push(repeats + 1);
    return reading;
  }
}
