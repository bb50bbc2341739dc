import { join } from "node:path";
import { Worker } from "node:worker_threads";
import { type Remote, wrap } from "comlink";
import nodeEndpoint from "comlink/dist/esm/node-adapter.mjs";
import { packageRoot } from "@/lib/files/package-root";
import type { LoadedLesson } from "../load/load-lesson";
import type { Jobs, SentLesson } from "./main";

const PROGRAM = join(packageRoot, "dist/cli/text-thread.js");
/** The parser makes much short-lived garbage, which a roomy young generation drops without copying. */
const LIMITS = { maxOldGenerationSizeMb: 1024, maxYoungGenerationSizeMb: 96 };

export type Job<Result> = (jobs: Remote<Jobs>) => Promise<Result>;

export const toSend = ({ path, around, key, folder }: LoadedLesson): SentLesson => ({
  path,
  around,
  key,
  files: folder.files,
});

/** Threads that start as they are needed, and end once they have been idle for `idleMs`. */
export class Threads {
  readonly #running = new Set<Thread>();

  constructor(
    private readonly most: number,
    private readonly idleMs: number,
  ) {}

  /** Jobs of one `owner` share a thread, so that a slow owner leaves the other threads to the rest. */
  run<Result>(owner: string, job: Job<Result>): Promise<Result> {
    const all = [...this.#running].sort((a, b) => a.owners.length - b.owners.length);
    const [freest] = all;
    const thread =
      all.find(({ owners }) => owners.includes(owner)) ??
      (freest && (freest.owners.length === 0 || all.length >= this.most) ? freest : this.#start());
    return thread.run(owner, job);
  }

  #start(): Thread {
    const thread: Thread = new Thread(this.idleMs, () => this.#running.delete(thread));
    this.#running.add(thread);
    return thread;
  }
}

class Thread {
  /** The owner of each job in hand. */
  readonly owners: string[] = [];
  readonly #worker = new Worker(PROGRAM, { env: { NODE_ENV: "production" }, execArgv: [], resourceLimits: LIMITS });
  readonly #jobs = wrap<Jobs>(nodeEndpoint(this.#worker));
  readonly #waiting = new Set<(error: unknown) => void>();
  readonly #idle: NodeJS.Timeout;

  constructor(
    idleMs: number,
    private readonly onEnd: () => void,
  ) {
    this.#idle = setTimeout(() => this.owners.length === 0 && this.#end(), idleMs).unref();
    this.#worker.on("error", (error) => this.#end(error));
  }

  async run<Result>(owner: string, job: Job<Result>): Promise<Result> {
    this.owners.push(owner);
    this.#worker.ref();
    try {
      return await new Promise<Result>((resolve, reject) => {
        this.#waiting.add(reject);
        job(this.#jobs)
          .then(resolve, reject)
          .finally(() => this.#waiting.delete(reject));
      });
    } finally {
      this.owners.splice(this.owners.indexOf(owner), 1);
      if (this.owners.length === 0) this.#worker.unref();
      this.#idle.refresh();
    }
  }

  #end(error?: unknown): void {
    this.onEnd();
    for (const reject of this.#waiting) reject(error);
    void this.#worker.terminate();
  }
}
