import type { HandCommand, HandOptions } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { Blocked } from "@/lib/airflow/hold-ups";
import { type ConsoleSandbox, type DagSession, LabError, type Sandbox } from "@/lib/lab/lab";
import type { ScriptResult } from "@/lib/sql/results";
import type { SessionState, SessionsReport } from "@/lib/sql/steps";

interface LabLink {
  /** Settles once the action in progress, if any, has put its events in the log. */
  idle(): Promise<unknown>;
  record(events: LabEvent[]): void;
  showWait(wait: Blocked | null): void;
}

/**
 * The SQL tab's session in a DAG lab. As in psql, a script that has to wait for a task's lock gives no result until it
 * has ended, which may be during a later action.
 */
export class SqlTab implements ConsoleSandbox {
  #script: { resolve(result: ScriptResult): void; reject(error: unknown): void } | null = null;
  #isWaiting = false;
  /** The result so far of a script with sessions, one of which waits for a task. */
  #unfinished: (ScriptResult & { report: SessionsReport }) | null = null;
  #nudging: Promise<void> = Promise.resolve();

  constructor(
    private readonly session: DagSession,
    private readonly lab: LabLink,
  ) {}

  run(script: string, options?: HandOptions): Promise<ScriptResult> {
    return new Promise((resolve, reject) => {
      this.#script = { resolve, reject };
      this.#send({ kind: "run", script, options }).catch(reject);
    });
  }

  /** Cancels a statement that waits, as Ctrl+C would. One that is running can only be stopped with the worker. */
  stop(): void {
    if (this.#unfinished) {
      this.#nudge({ cancels: true });
      return;
    }
    if (this.#isWaiting) {
      // If the worker is lost, the statement waits on in the next, and can be cancelled again.
      this.#send({ kind: "cancel" }).catch(() => {});
      return;
    }
    this.abandon();
    this.session.stop();
  }

  reset(): Promise<void> {
    return this.session.reset();
  }

  tables(): ReturnType<Sandbox["tables"]> {
    return this.session.tables();
  }

  preview(table: string, limit: number): ReturnType<Sandbox["preview"]> {
    return this.session.preview(table, limit);
  }

  /** Handles the events about this tab's script, and returns the others. */
  sift(events: LabEvent[]): LabEvent[] {
    const rest = events.filter((event) => {
      if (event.type === "hand-wait") this.#showWait(event.wait);
      else if (event.type === "hand-result") this.#take(event.result);
      else return true;
      return false;
    });
    // Any action may have freed a lock, and so may tasks that the script itself has freed.
    const mayBeFree = rest.length === events.length || rest.some(({ type }) => type !== "rest");
    if (this.#unfinished && mayBeFree) this.#nudge();
    return rest;
  }

  abandon(): void {
    this.#script?.reject(new LabError("stopped", "The script was stopped."));
    this.#script = null;
    this.#unfinished = null;
  }

  #showWait(wait: Blocked | null): void {
    this.#isWaiting = wait !== null;
    this.lab.showWait(wait);
  }

  #take(latest: ScriptResult): void {
    const earlier = this.#unfinished;
    const report = earlier ? joined(earlier.report, latest.report) : latest.report;
    const result = { ...(earlier ?? latest), transaction: latest.transaction, report };
    const lock = report && waitersForTasks(report)[0]?.waiting?.wait;
    this.#unfinished = report && lock ? { ...result, report } : null;
    this.#showWait(lock ? { lock, blockers: [] } : null);
    if (!lock) this.#script?.resolve(result);
  }

  /** The scheduler does not drive named sessions. An empty script lets those go on that can. */
  #nudge({ cancels = false } = {}): void {
    const nudge = async (): Promise<void> => {
      await this.lab.idle();
      const unfinished = this.#unfinished;
      if (!unfinished) return;
      for (const { name } of cancels ? waitersForTasks(unfinished.report) : []) {
        unfinished.report = joined(unfinished.report, await this.session.interrupt(name, "cancel"));
      }
      if (this.#unfinished) await this.#send({ kind: "run", script: "" });
    };
    // If the worker is lost, the statement waits on in the next.
    this.#nudging = this.#nudging.then(nudge).catch(() => {});
  }

  async #send(command: HandCommand): Promise<void> {
    const script = this.#script;
    await this.lab.idle();
    if (script === this.#script) this.lab.record(this.sift(await this.session.byHand(command)));
  }
}

function joined(earlier: SessionsReport, later: SessionsReport | undefined): SessionsReport {
  return later
    ? { steps: earlier.steps, events: [...earlier.events, ...later.events], sessions: later.sessions }
    : earlier;
}

function waitersForTasks({ sessions }: SessionsReport): SessionState[] {
  const isTask = (blocker: string) => sessions.every(({ name }) => name !== blocker);
  return sessions.filter(({ waiting }) => waiting?.wait.blockedBy.some(isTask));
}
