import { LabError, type Progress } from "../lab";
import { EngineLoader, type Needs } from "./engine-loader";
import { LabWorker } from "./lab-worker";
import type { Platform } from "./platform";

export interface Turn<T> {
  needs: Needs;
  signal?: AbortSignal;
  timeLimitMs?: number;
  /** Comes first, and does not count against the time limit. */
  before?(worker: LabWorker): Promise<void>;
  work(worker: LabWorker): Promise<T>;
  /** Comes after the caller has its answer, and before the next turn. */
  after?(worker: LabWorker): Promise<void>;
  /** The turn lacked a part of PostgreSQL, and is about to be taken again. Its `before` must then undo what it did. */
  onSpoilt?(): void;
}

class MissingParts {
  constructor(readonly names: string[]) {}
}

/**
 * Gives the worker to one caller at a time, so that it is known whose code is running. Only ending the worker stops
 * that code; the next turn then starts a new one.
 */
export class Turns {
  /** Called as each turn is asked for. */
  onUse: (() => void) | undefined;
  #loader: EngineLoader | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #answered: Promise<void> = Promise.resolve();
  #closed = false;
  /** The turn that has the worker, and the task whose code it last started. */
  #running: { signal?: AbortSignal; task?: string } | undefined;
  /** How many turns have all that they need, and so have the worker or are in line for it. */
  #queued = 0;
  /** How many turns are waiting for a load. */
  #waiting = 0;
  /** When someone last stopped waiting for a load. */
  #givenUpAt: number | undefined;
  readonly #loading = new Map<Progress["engine"], number>();
  readonly #listeners = new Set<(progress: Progress | null) => void>();

  constructor(private readonly platform: Platform) {}

  onProgress(listener: (progress: Progress | null) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  async load(needs: Needs, signal?: AbortSignal): Promise<LabWorker> {
    for (;;) {
      if (this.#closed || signal?.aborted) throw stopped();
      const loader = this.#liveLoader();
      try {
        await loader.load(needs);
        if (!loader.worker.ended) return loader.worker;
      } catch (error) {
        // Someone else's turn ended the worker, which is no reason for this load to fail.
        const others = error instanceof LabError && (error.reason === "stopped" || error.reason === "time-limit");
        if (!others) throw error;
      }
    }
  }

  take<T>(turn: Turn<T>): Promise<T> {
    const { signal } = turn;
    const answer = new Promise<T>((resolve, reject) => {
      if (signal?.aborted) return reject(stopped());
      let isLoaded = false;
      const onAbort = (): void => {
        if (!isLoaded) this.#givenUpAt = performance.now();
        reject(stopped(this.#running?.signal === signal ? this.#running?.task : undefined));
      };
      signal?.addEventListener("abort", onAbort);
      this.#restartStalledLoad();
      // Loading comes before the queue, so that a download holds up nobody who does not need it.
      const attempt = async (needs: Needs): Promise<void> => {
        isLoaded = false;
        this.#waiting += 1;
        this.#tell();
        await this.load(needs, signal).finally(() => {
          this.#waiting -= 1;
          this.#tell();
        });
        isLoaded = true;
        this.#queued += 1;
        const mine = this.#queue.then(() => this.#run({ ...turn, needs }, resolve)).finally(() => this.#queued--);
        this.#queue = mine.catch(() => {});
        return mine.catch((thrown) => {
          if (!(thrown instanceof MissingParts)) throw thrown;
          return attempt({ ...needs, parts: [...(needs.parts ?? []), ...thrown.names] });
        });
      };
      attempt(turn.needs)
        .catch(reject)
        .finally(() => signal?.removeEventListener("abort", onAbort));
    });
    this.#answered = Promise.allSettled([this.#answered, answer]).then(() => {});
    this.onUse?.();
    return answer;
  }

  get hasPostgres(): boolean {
    return this.#loader?.worker.ended === false && this.#loader.hasPostgres;
  }

  answered(): Promise<void> {
    return this.#answered;
  }

  close(): void {
    this.#closed = true;
    this.#loader?.worker.end(stopped());
  }

  async #run<T>(
    { needs, signal, timeLimitMs, before, work, after, onSpoilt }: Turn<T>,
    answer: (value: T) => void,
  ): Promise<void> {
    const worker = await this.load(needs);
    if (signal?.aborted) return;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const stop = (): void => worker.end(stopped());
    // Each task gets the whole limit, so that a long backfill is not cut short. The scheduler bounds their number.
    const startTimer = (task?: string): void => {
      this.#running = { signal, task };
      clearTimeout(timer);
      if (timeLimitMs) timer = setTimeout(() => worker.end(overTime(timeLimitMs, task)), timeLimitMs);
    };
    // Whether a step ended well or badly means nothing if it lacked a part of PostgreSQL.
    const checkParts = (): void => {
      if (worker.missing.size === 0) return;
      const names = [...worker.missing];
      worker.missing.clear();
      if (!signal?.aborted) onSpoilt?.();
      throw new MissingParts(names);
    };
    signal?.addEventListener("abort", stop);
    try {
      await before?.(worker).finally(checkParts);
      worker.onTask = startTimer;
      startTimer();
      answer(await work(worker).finally(checkParts));
    } finally {
      worker.onTask = undefined;
      this.#running = undefined;
      clearTimeout(timer);
      signal?.removeEventListener("abort", stop);
    }
    await after?.(worker);
  }

  /** Stop and then Run is how people restart a download that hangs. One that is moving goes on, and loses nothing. */
  #restartStalledLoad(): void {
    const since = this.#givenUpAt;
    if (since === undefined || this.#queued > 0) return;
    this.#givenUpAt = undefined;
    if (this.#loader?.isLoading && this.platform.abandonIfSilent?.(since)) this.#loader.worker.end(stopped());
  }

  #liveLoader(): EngineLoader {
    if (!this.#loader || this.#loader.worker.ended) {
      this.#loading.clear();
      const loader: EngineLoader = new EngineLoader(
        new LabWorker(this.platform),
        this.platform,
        (engine, fraction) => loader === this.#loader && this.#report(engine, fraction),
      );
      this.#loader = loader;
    }
    return this.#loader;
  }

  #report(engine: Progress["engine"], fraction: number | null): void {
    if (fraction === null) this.#loading.delete(engine);
    else this.#loading.set(engine, fraction);
    this.#tell();
  }

  /** Of two engines that load at once, the one further behind is what the learner is waiting for, if anyone is. */
  #tell(): void {
    const [slowest] = this.#waiting > 0 ? [...this.#loading].sort(([, a], [, b]) => a - b) : [];
    for (const listener of this.#listeners) listener(slowest ? { engine: slowest[0], fraction: slowest[1] } : null);
  }
}

function stopped(taskId?: string): LabError {
  return new LabError("stopped", "Stopped.", taskId);
}

function overTime(limitMs: number, taskId?: string): LabError {
  const who = taskId ? `The task ${taskId} was still running` : "There was no answer";
  return new LabError("time-limit", `${who} after ${limitMs / 1000} seconds, so the lab stopped it.`, taskId);
}
