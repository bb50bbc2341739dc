import type { Action, HandCommand } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { LabFileView, ScriptRequest, ScriptRun } from "@/lib/airflow/scripts/contract";
import type { LabSetup } from "@/lib/airflow/setup";
import type { Hold, OverlapTurn } from "@/lib/sql/overlap";
import type { CommandResult, ScriptOptions, ScriptResult, TableInfo } from "@/lib/sql/results";
import { mergePatches } from "@/lib/sql/snapshot";
import type { Interruption, SessionState, SessionsReport } from "@/lib/sql/steps";
import type { DagSession, SandboxOptions } from "../lab";
import type { SandboxCopy } from "../worker/hosted-sandbox";
import type { Host, LabWorker } from "./lab-worker";
import type { Turn, Turns } from "./turns";
import { usesShell } from "./uses-shell";

type Call<T> = (host: Host) => Promise<T>;

let nextId = 1;

/**
 * The page's side of a sandbox or DAG session. It outlives the worker, and sets itself up again in each new one:
 * a sandbox from a copy of its data, and a DAG session, which is deterministic, by repeating its calls.
 * The same takes back a call that lacked a part of PostgreSQL. For that, and to outlive another sandbox's Stop,
 * one that is not durable notes its calls too.
 */
export class RemoteSandbox implements DagSession {
  readonly #id = nextId++;
  #openIn: LabWorker | undefined;
  #used = false;
  /** Whether the worker's side holds the effects of a call that is to be made again. */
  #isSpoilt = false;
  #copy: SandboxCopy | undefined;
  #journal: Call<unknown>[] = [];
  /** The Python of the calls in the journal, so that a new worker loads the same wheels. */
  #code: unknown[] = [];
  #needsPython = false;
  #needsShell = false;
  #stop = new AbortController();
  /** Keeps this sandbox's calls in order, although each may wait for different downloads. */
  #previous: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly turns: Turns,
    private readonly options: SandboxOptions,
    private readonly setup?: LabSetup,
  ) {}

  run(script: string, options?: ScriptOptions): Promise<ScriptResult> {
    return this.#change((host) => host.run(this.#id, script, options));
  }

  overlap(script: string, hold: Hold): Promise<OverlapTurn[]> {
    return this.#change((host) => host.overlap(this.#id, script, hold));
  }

  act(action: Action): Promise<LabEvent[]> {
    this.#needsPython = true;
    this.#needsShell ||= usesShell(action, this.setup);
    return this.#change((host) => host.act(this.#id, action), action);
  }

  runPython(request: ScriptRequest): Promise<ScriptRun> {
    this.#needsPython = true;
    return this.#change((host) => host.runPython(this.#id, request), request);
  }

  files(characters: number, under?: string): Promise<LabFileView[]> {
    this.#needsPython = true;
    return this.#take({ work: (worker) => worker.call((host) => host.files(this.#id, characters, under)) });
  }

  byHand(command: HandCommand): Promise<LabEvent[]> {
    return this.#change((host) => host.byHand(this.#id, command));
  }

  reconnect(): Promise<void> {
    return this.#change((host) => host.reconnect(this.#id));
  }

  setClock(instant: number): Promise<void> {
    return this.#change((host) => host.setClock(this.#id, instant));
  }

  interrupt(session: string, how: Interruption): Promise<SessionsReport> {
    return this.#change((host) => host.interrupt(this.#id, session, how));
  }

  sessions(): Promise<SessionState[]> {
    return this.#take({ work: (worker) => worker.call((host) => host.sessions(this.#id)) });
  }

  tables(session?: string): Promise<TableInfo[]> {
    return this.#take({ work: (worker) => worker.call((host) => host.tables(this.#id, session)) });
  }

  look(sql: string, session?: string): Promise<CommandResult> {
    return this.#take({ work: (worker) => worker.call((host) => host.look(this.#id, sql, session)) });
  }

  preview(table: string, limit: number): Promise<CommandResult> {
    return this.look(`TABLE ${table} LIMIT ${limit}`);
  }

  reset(): Promise<void> {
    return this.#forget((host) => host.reset(this.#id));
  }

  stop(): void {
    this.#stop.abort();
    this.#stop = new AbortController();
  }

  async close(): Promise<void> {
    this.stop();
    if (this.#openIn?.ended === false) await this.#forget((host) => host.close(this.#id)).catch(() => {});
    this.#openIn = undefined;
  }

  /** Loads nothing for a sandbox that is not in the worker: it has nothing there to forget. */
  async #forget(call: Call<void>): Promise<void> {
    if (!this.#used) return;
    await this.#take({
      needs: {},
      before: undefined,
      work: async (worker) => {
        this.#copy = undefined;
        this.#journal = [];
        this.#code.length = 0;
        if (this.#openIn === worker) await worker.call(call);
      },
    });
  }

  #change<T>(call: Call<T>, code?: object): Promise<T> {
    return this.#take(
      {
        work: (worker) => worker.call(call),
        after: async (worker) => {
          if (code) this.#code.push(code);
          if (this.setup || this.options.durable === false) return void this.#journal.push(call);
          const { patch, consoles } = await worker.call((host) => host.copy(this.#id));
          this.#copy = { patch: this.#copy ? mergePatches(this.#copy.patch, patch) : patch, consoles };
        },
      },
      code,
    );
  }

  #take<T>(turn: Pick<Turn<T>, "work"> & Partial<Turn<T>>, code?: object): Promise<T> {
    const { dataset, timeLimitMs } = this.options;
    const needs = {
      postgres: true,
      dataset,
      python: this.#needsPython,
      shell: this.#needsShell,
      code: [this.setup, this.#code, code],
    };
    const { signal } = this.#stop;
    const onSpoilt = (): void => {
      this.#isSpoilt = true;
    };
    const answer = this.#previous.then(() =>
      this.turns.take({ needs, signal, timeLimitMs, before: (worker) => this.#open(worker), onSpoilt, ...turn }),
    );
    this.#used = true;
    this.#previous = answer.catch(() => {
      if (this.options.durable === false && this.#openIn?.ended) this.#journal = [];
    });
    return answer;
  }

  async #open(worker: LabWorker): Promise<void> {
    if (this.#openIn === worker && !this.#isSpoilt) return;
    // Imported only here, so that a page with SQL alone does not load Airflow's schemas.
    const clock = this.setup ? (await import("./start-of")).startOf(this.setup) : this.options.clock;
    await worker.call(async (host) => {
      await host.open(this.#id, { ...this.options, clock }, this.setup);
      if (this.#copy) await host.recover(this.#id, this.#copy);
      for (const call of this.#journal) await call(host);
    });
    this.#openIn = worker;
    this.#isSpoilt = false;
  }
}
