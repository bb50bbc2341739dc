import { MAX_ROWS } from "@/components/sandbox/use-sql-session";
import type { Sandbox } from "@/lib/lab/lab";
import type { ScriptResult } from "@/lib/sql/results";
import type { Plan, PlannedStep } from "@/lib/sql/session-plan";
import { splitSessions } from "@/lib/sql/session-script";
import { type SessionState, type SessionsReport, STEP_MS } from "@/lib/sql/steps";
import type { Happening } from "./timeline-entries";

export interface SessionsState {
  log: readonly Happening[];
  /** The part of the log that the last press, or the last time limit, has added. */
  news: readonly Happening[];
  /** Where in the log the last answer begins. */
  latest: number;
  sessions: readonly SessionState[];
  /** When each wait that has a time limit runs out, by its step's id, on the clock of `performance.now()`. */
  deadlines: ReadonlyMap<number, number>;
  /** The script's steps that have been sent, by the ids that they got. */
  sent: ReadonlyMap<number, PlannedStep>;
  busy: boolean;
  /** Why the last call got no answer. */
  failure: { error: unknown; retry: () => void } | null;
  wasReset: boolean;
  /** Goes up whenever the data may have changed. */
  revision: number;
}

interface Task {
  run: () => Promise<void>;
  typedIn?: string;
  resets?: boolean;
  /** For a step of the script: how far the script was to go. */
  goal?: number;
}

const START = { log: [], news: [], latest: 0, sessions: [], deadlines: new Map(), sent: new Map(), failure: null };

/** Sends a script's steps and what the learner types to their sessions, one call at a time, and keeps what came of it. */
export class SessionsStore {
  #state: SessionsState = { ...START, busy: false, wasReset: false, revision: 0 };
  readonly #listeners = new Set<() => void>();
  #tasks: Task[] = [];
  #running: Task | undefined;
  /** How many of the script's steps have been asked for. */
  #goal = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly sandbox: Sandbox,
    readonly plan: Plan,
  ) {}

  readonly state = (): SessionsState => this.#state;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  /** Quick presses add up, but not those made while the database is still loading. */
  next(): void {
    const { busy, log, sent } = this.#state;
    if (this.#has(({ resets }) => resets)) this.playTo(this.#goal + 1);
    else if (!busy || log.length > 0) this.playTo(Math.max(this.#goal, sent.size) + 1);
  }

  playTo(count: number): void {
    this.#goal = Math.min(count, this.plan.steps.length);
    if (this.#goal > this.#state.sent.size) this.#press();
  }

  /** A second press before the first has its answer does nothing. A statement that waits is not in `onResult`. */
  type(session: string, text: string, onResult?: (result: ScriptResult) => void): void {
    if (this.#has(({ typedIn }) => typedIn === session)) return;
    const send = async (): Promise<void> => {
      // A console is one session, and a further one would have nowhere to show.
      if (splitSessions(text, session).hasSessions) this.#note({ kind: "refused", session });
      else {
        const result = await this.#send(session, text);
        if (result.report?.steps.length === 0) this.#note({ kind: "empty", session });
        onResult?.(result);
      }
    };
    this.#press({ run: send, typedIn: session });
  }

  cancel(session: string): void {
    this.#press({ run: async () => this.#take(await this.sandbox.interrupt(session, "cancel")) });
  }

  disconnect(session: string): void {
    const run = async (): Promise<void> => {
      if (!this.#state.sessions.some(({ name }) => name === session)) return;
      const report = await this.sandbox.interrupt(session, "close");
      this.#note({ kind: "closed", session });
      this.#take(report);
    };
    this.#press({ run });
  }

  /** Ends the running statement, and forgets what was to follow it. The sessions stay as they were before it. */
  stop(): void {
    this.#tasks = [];
    this.#goal = 0;
    if (this.#state.busy) this.sandbox.stop();
  }

  startAgain(): void {
    // Stopping a reset would start a new worker for nothing.
    if (this.#running?.resets) return;
    this.stop();
    this.#set({ deadlines: new Map() });
    const run = () => this.sandbox.reset().then(() => this.#set({ ...START, wasReset: true }));
    this.#press({ run, resets: true });
  }

  close(): void {
    this.stop();
    this.#set({ deadlines: new Map() });
    clearTimeout(this.#timer);
    void this.sandbox.close();
  }

  #has(test: (task: Task) => boolean | undefined): boolean {
    return [this.#running ?? [], this.#tasks].flat().some(test);
  }

  #press(task?: Task): void {
    if (task) this.#tasks.push(task);
    this.#set({ failure: null });
    void this.#work();
  }

  async #work(): Promise<void> {
    if (this.#state.busy) return;
    clearTimeout(this.#timer);
    this.#set({ busy: true, wasReset: false });
    const known = new Set(this.#state.log);
    for (let task = this.#nextTask(); task; task = this.#nextTask()) {
      this.#running = task;
      await task.run().catch((error: unknown) => this.#fail(task, error));
    }
    this.#running = undefined;
    const { log, revision, deadlines } = this.#state;
    this.#set({ busy: false, revision: revision + 1, news: log.filter((each) => !known.has(each)) });
    if (deadlines.size > 0) {
      // A timer cannot count further than this, and would fire at once.
      const delay = Math.min(Math.min(...deadlines.values()) - performance.now(), 2 ** 31 - 2);
      this.#timer = setTimeout(() => this.#work(), Math.ceil(delay) + 1);
    }
  }

  #fail(task: Task, error: unknown): void {
    this.#goal = 0;
    this.#set({ failure: { error, retry: () => (task.goal ? this.playTo(task.goal) : this.#press(task)) } });
  }

  /** A limit that has run out comes first: on a server it would not have waited for its turn. */
  #nextTask(): Task | undefined {
    const { deadlines, sessions, sent } = this.#state;
    const [due] = [...deadlines].filter(([, at]) => at <= performance.now()).sort(([, a], [, b]) => a - b);
    const late = due && sessions.find(({ waiting }) => waiting?.step.id === due[0]);
    if (late) {
      this.#set({ deadlines: new Map([...deadlines].filter(([id]) => id !== due[0])) });
      return { run: async () => this.#take(await this.sandbox.interrupt(late.name, "timeout")) };
    }
    const step = sent.size < this.#goal ? this.plan.steps[sent.size] : undefined;
    return this.#tasks.shift() ?? (step && { run: () => this.#play(step), goal: this.#goal });
  }

  async #play(step: PlannedStep): Promise<void> {
    await this.#send(step.session, step.text, step);
    const { deadlines, sent } = this.#state;
    // Time limits then end as they do when the whole script is run at once, which is how its figures are recorded.
    if (deadlines.size > 0 && sent.size < this.#goal) await new Promise((resolve) => setTimeout(resolve, STEP_MS));
  }

  async #send(session: string, text: string, planned?: PlannedStep): Promise<ScriptResult> {
    const result = await this.sandbox.run(text, { session, keepWaiting: true, maxRows: MAX_ROWS });
    const [step] = result.report?.steps ?? [];
    if (planned && step) this.#set({ sent: new Map(this.#state.sent).set(step.id, planned) });
    if (result.report) this.#take(result.report);
    return result;
  }

  #take({ events, sessions }: SessionsReport): void {
    const deadlines = new Map<number, number>();
    for (const { waiting } of sessions) {
      if (!waiting?.timeoutMs) continue;
      const { id } = waiting.step;
      const isNew = events.some(({ kind, step }) => kind === "waiting" && step.id === id);
      const at = isNew ? performance.now() + waiting.timeoutMs : this.#state.deadlines.get(id);
      if (at !== undefined) deadlines.set(id, at);
    }
    const { log } = this.#state;
    this.#set({ log: [...log, ...events], latest: log.length, sessions, deadlines, wasReset: false });
  }

  #note(happening: Happening): void {
    const { log } = this.#state;
    this.#set({ log: [...log, happening], latest: log.length });
  }

  #set(change: Partial<SessionsState>): void {
    this.#state = { ...this.#state, ...change };
    for (const listener of this.#listeners) listener();
  }
}
