import { MAX_ROWS } from "@/components/sandbox/use-sql-session";
import type { Sandbox } from "@/lib/lab/lab";
import type { CopyFiles, ScriptResult } from "@/lib/sql/results";
import type { PlannedStep, SessionPlan } from "@/lib/sql/session-plan";
import { splitSessions } from "@/lib/sql/session-script";
import { type Interruption, type SessionState, type SessionsReport, STEP_MS } from "@/lib/sql/steps";
import type { Happening } from "./timeline-entries";

export interface SessionsState {
  log: readonly Happening[];
  /** The part of the log that the last press, or the last time limit, has added. */
  news: readonly Happening[];
  /** Where in the log the last answer begins. */
  latest: number;
  sessions: readonly SessionState[];
  /** When each session's next time limit runs out, by its name, on the clock of `performance.now()`. */
  deadlines: ReadonlyMap<string, number>;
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
  run: () => Promise<unknown>;
  typedIn?: string;
  resets?: boolean;
  /** For a step of the script: how far the script was to go. */
  goal?: number;
}

interface SendOptions {
  planned?: PlannedStep;
  /** It comes straight after another step of the script. */
  follows?: boolean;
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
  /** The instant up to which the database has been told of the time that passes. */
  #toldAt = performance.now();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly sandbox: Sandbox,
    readonly plan: SessionPlan,
    private readonly filesOf?: (script: string) => CopyFiles | undefined,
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
    this.#press({ run: () => this.#interrupt(session, "cancel") });
  }

  disconnect(session: string): void {
    const run = async (): Promise<void> => {
      if (this.#state.sessions.some(({ name }) => name === session)) await this.#interrupt(session, "close");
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
    const retry = () => (task.goal ? this.playTo(task.goal) : this.#press(task));
    // A limit that ran out may have led to this, and must not lead to it again until the next press.
    this.#set({ failure: { error, retry }, deadlines: new Map() });
  }

  /** A limit that has run out comes first: on a server it would not have waited for its turn. */
  #nextTask(): Task | undefined {
    const { deadlines, sent } = this.#state;
    const step = sent.size < this.#goal ? this.plan.steps[sent.size] : undefined;
    // Steps in a row keep the script's own time, so that limits end as they did when its figures were recorded.
    const follows = step !== undefined && this.#running?.goal !== undefined;
    const [late] = [...deadlines].find(([, at]) => at <= performance.now()) ?? [];
    if (late !== undefined && !follows) return { run: () => this.#send(late, "") };
    const play = step && {
      run: () => this.#send(step.session, step.text, { planned: step, follows }),
      goal: this.#goal,
    };
    return this.#tasks.shift() ?? play;
  }

  async #send(session: string, text: string, { planned, follows }: SendOptions = {}): Promise<ScriptResult> {
    const elapsedMs = follows ? STEP_MS : Math.ceil(performance.now() - this.#toldAt);
    const files = this.filesOf?.(text);
    const result = await this.sandbox.run(text, { session, elapsedMs, files, maxRows: MAX_ROWS });
    this.#toldAt = performance.now();
    const [step] = result.report?.steps ?? [];
    if (planned && step) this.#set({ sent: new Map(this.#state.sent).set(step.id, planned) });
    if (result.report) this.#take(result.report);
    return result;
  }

  async #interrupt(session: string, how: Interruption): Promise<void> {
    // A wait that begins now must not be charged with the time before it.
    if (this.#state.deadlines.size === 0) this.#toldAt = performance.now();
    else await this.#send(session, "");
    const report = await this.sandbox.interrupt(session, how);
    if (how === "close") this.#note({ kind: "closed", session });
    this.#take(report);
  }

  #take({ events, sessions }: SessionsReport): void {
    const deadlines = new Map(
      sessions.flatMap(({ name, dueInMs }) => (dueInMs === undefined ? [] : [[name, this.#toldAt + dueInMs] as const])),
    );
    const { log } = this.#state;
    this.#set({ sessions, deadlines, wasReset: false });
    if (events.length > 0) this.#set({ log: [...log, ...events], latest: log.length });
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
