import type { HandCommand, HandOptions } from "@/lib/airflow/actions";
import type { LabEvent } from "@/lib/airflow/events";
import type { Blocked } from "@/lib/airflow/hold-ups";
import { type ConsoleSandbox, type DagSession, LabError, type Sandbox } from "@/lib/lab/lab";
import type { ScriptResult } from "@/lib/sql/results";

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
    return events.filter((event) => {
      if (event.type !== "hand-wait" && event.type !== "hand-result") return true;
      this.#isWaiting = event.type === "hand-wait";
      this.lab.showWait(event.type === "hand-wait" ? event.wait : null);
      if (event.type === "hand-result") this.#script?.resolve(event.result);
      return false;
    });
  }

  abandon(): void {
    this.#script?.reject(new LabError("stopped", "The script was stopped."));
    this.#script = null;
  }

  async #send(command: HandCommand): Promise<void> {
    const script = this.#script;
    await this.lab.idle();
    if (script === this.#script) this.lab.record(this.sift(await this.session.byHand(command)));
  }
}
