import type { ChildProcess } from "node:child_process";
import { type Remote, wrap } from "comlink";
import type { Db } from "@/lib/db/db";
import type { FileList } from "@/lib/db/schema";
import { changesBetween } from "@/lib/publishing/course-files";
import { LESSON_SECONDS, TRIAL_MEMORY_MB, TRIAL_SECONDS } from "@/lib/publishing/limits";
import { forkLimited } from "@/lib/publishing/trial/limited-process";
import { errorText } from "@/lib/text/error-text";
import { type Draft, readDraft } from "./draft";
import { WORKSHOP_IDLE_MS } from "./limits";
import { endpointOf } from "./workshop/endpoint";
import type { Workshop } from "./workshop/workshop";
import type { Done, Work } from "./workshops";

const TRY_AGAIN_MS = 60_000;

interface Running {
  child: ChildProcess;
  workshop: Remote<Workshop>;
  /** Gives the reason once the process has gone. */
  ended: Promise<{ failure: string }>;
  end(reason: string): void;
  /** The files that its folder holds. */
  files?: FileList;
}

/** One draft's process, with limits of time and memory. Calls take turns, and a process that was ended starts anew. */
export class WorkshopProcess {
  waiting = 0;
  #running: Running | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #idle: NodeJS.Timeout | undefined;
  /** The files that last brought it down, which every open page would otherwise send again. */
  #fatal: { key: string; failure: string; until: number } | undefined;

  constructor(
    private readonly db: Db,
    private readonly courseId: string,
    private readonly folder: string,
  ) {}

  run<T>(work: Work<T>): Promise<Done<T>> {
    this.waiting += 1;
    const turn = this.#queue.then(() => this.#run(work));
    this.#queue = turn
      .catch(() => {})
      .then(() => {
        this.waiting -= 1;
        clearTimeout(this.#idle);
        this.#idle = setTimeout(() => this.waiting === 0 && this.stop(), WORKSHOP_IDLE_MS).unref();
      });
    return turn;
  }

  stop(): void {
    this.#running?.end("The site has closed this draft. Try again.");
  }

  async #run<T>(work: Work<T>): Promise<Done<T>> {
    this.#running ??= this.#start();
    const running = this.#running;
    const { workshop, ended, end } = running;
    const attempt = <Value>(call: Promise<Value>) =>
      Promise.race([
        ended,
        call.then(
          (value) => ({ value }),
          (error) => ({ failure: errorText(error) }),
        ),
      ]);
    const limit = setTimeout(end, TRIAL_SECONDS * 1000, `This takes the site more than ${TRIAL_SECONDS} seconds.`);
    try {
      const held = running.files ? { value: running.files } : await attempt(workshop.files());
      if ("failure" in held) return held;
      const changedIn = ({ files }: Draft) => changesBetween(held.value, files).map(({ path }) => path);
      const { draft, bytes } = await readDraft(this.db, this.courseId, changedIn);
      if (this.#fatal?.key === draft.key && Date.now() < this.#fatal.until) return { failure: this.#fatal.failure };
      running.files = undefined;
      const loaded = await attempt(workshop.take(draft.slug, changedIn(draft), bytes));
      if ("failure" in loaded) {
        this.#fatal = { ...loaded, key: draft.key, until: Date.now() + TRY_AGAIN_MS };
        return loaded;
      }
      running.files = draft.files;
      return await attempt(work(workshop, draft));
    } finally {
      clearTimeout(limit);
    }
  }

  #start(): Running {
    const child = forkLimited("workshop.js", [this.folder, this.courseId], TRIAL_MEMORY_MB);
    let end: (reason: string) => void = () => {};
    const ended = new Promise<{ failure: string }>((resolve) => {
      end = (failure) => {
        resolve({ failure });
        clearTimeout(silence);
        child.kill("SIGKILL");
        if (this.#running?.child === child) this.#running = undefined;
      };
    });
    // It speaks every second, unless something has it in a loop.
    const stuck = `One of the files takes the site more than ${LESSON_SECONDS} seconds to read. Undo the last change.`;
    const silence = setTimeout(end, LESSON_SECONDS * 1000, stuck).unref();
    child.on("message", () => silence.refresh());
    child.on("error", (error) => end(errorText(error)));
    child.on("exit", () => end(`The site could not read the draft in ${TRIAL_MEMORY_MB} MB of memory.`));
    return { child, workshop: wrap<Workshop>(endpointOf(child)), ended, end };
  }
}
