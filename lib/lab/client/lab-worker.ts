import { type Remote, wrap } from "comlink";
import { REST } from "@/lib/sql/core/format";
import { errorText } from "@/lib/text/error-text";
import { LabError } from "../lab";
import type { LabHost } from "../worker/host";
import { REFUSAL } from "../worker/refusal";
import type { Platform, WorkerHandle } from "./platform";

export type Host = Remote<LabHost>;

/** One life of the worker, from its start until it is ended or breaks. */
export class LabWorker {
  /** Called as each task's code starts. */
  onTask: ((taskId: string) => void) | undefined;
  /** The parts that PostgreSQL has looked for in vain. Whoever has the worker empties it. */
  readonly missing: Set<string> = new Set();
  #failure: LabError | undefined;
  #handle: WorkerHandle | undefined;
  readonly #pending = new Set<(error: LabError) => void>();
  readonly #started: Promise<{ host: Host }>;

  constructor(private readonly platform: Platform) {
    this.#started = this.#spawn();
    this.#started.catch((error) => this.end(asLabError(error)));
  }

  get ended(): boolean {
    return this.#failure !== undefined;
  }

  /** Ends the worker. Calls that are under way fail with `failure`. */
  end(failure: LabError): void {
    this.#failure ??= failure;
    this.#handle?.terminate();
    for (const reject of this.#pending) reject(this.#failure);
    this.#pending.clear();
  }

  /** Any failure but a refusal, or the lack of the rest, leaves the worker in an unknown state, and so ends it. */
  call<T>(work: (host: Host) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      if (this.#failure) return reject(this.#failure);
      this.#pending.add(reject);
      this.#started
        .then(({ host }) => work(host))
        .then(resolve, (error) => {
          const failure = asLabError(error);
          if (failure.reason === "crashed" && !this.missing.has(REST)) this.end(failure);
          reject(failure);
        })
        .finally(() => this.#pending.delete(reject));
    });
  }

  async #spawn(): Promise<{ host: Host }> {
    const { scripts } = await this.platform.manifest();
    if (this.#failure) throw this.#failure;
    this.#handle = this.platform.spawn(scripts.worker, (error) => this.end(asLabError(error)));
    this.#handle.endpoint.addEventListener("message", (event) => {
      const data: unknown = "data" in event && event.data;
      if (data instanceof Object && "runningTask" in data) this.onTask?.(String(data.runningTask));
      if (data instanceof Object && "missingPart" in data) this.missing.add(String(data.missingPart));
    });
    return { host: wrap<LabHost>(this.#handle.endpoint) };
  }
}

function asLabError(error: unknown): LabError {
  if (error instanceof LabError) return error;
  if (error instanceof Error && error.name === REFUSAL) return new LabError("refused", error.message);
  return Object.assign(new LabError("crashed", errorText(error)), {
    cause: error,
  });
}
