import { type Command, commandOf, replyTo } from "./command";
import { type Connection, type Outcome, SqlFailure } from "./connection";
import type { Database } from "./database";
import { ResultRoom } from "./result-room";
import { failedReply, type Reply, type ScriptOptions, type ScriptResult, type TransactionState } from "./results";
import { runScript } from "./script";
import { splitSessions } from "./session-script";
import {
  type Interruption,
  MAIN_SESSION,
  type SessionState,
  type SessionsReport,
  type Step,
  type StepEvent,
  type Wait,
} from "./steps";

/**
 * A script has a clock of its own, so that its time limits end the same way on any machine. This much passes between
 * two statements. A limit under half of it ends before its wait is seen.
 */
const STEP_MS = 120;

interface Job {
  step: Step;
  command: Command;
  maxRows: number | undefined;
  waited: boolean;
  milliseconds: number;
}

interface Console {
  name: string;
  /** Null until its first statement, and after the server has ended it. */
  connection: number | null;
  /** The first has started, if the connection has a stopped statement. */
  jobs: Job[];
  /** Its place among those that have stopped, and when its limit or its sleep ends on the script's clock. */
  stopped: { turn: number; timeoutAt: number | null; dueAt: number | null } | null;
}

/** Plain data, to be kept beside a snapshot of the database. */
export interface ConsolesState {
  consoles: Console[];
  now: number;
  nextStep: number;
  nextTurn: number;
}

/** The named sessions of a sandbox, each with its queue of statements. They stay open from one script to the next. */
export class Consoles {
  #events: StepEvent[] = [];
  #room = new ResultRoom();

  constructor(
    private readonly database: Database,
    readonly state: ConsolesState = { consoles: [], now: 0, nextStep: 1, nextTurn: 1 },
  ) {}

  run(script: string, options: ScriptOptions = {}): ScriptResult {
    const { hasSessions, statements, error } = splitSessions(script, options.session ?? MAIN_SESSION);
    const isBusy = this.state.consoles.some(({ jobs }) => jobs.length > 0);
    if (options.oneSession || !(hasSessions || isBusy || options.session)) {
      const result = runScript(this.database, script, options);
      this.#console(MAIN_SESSION).connection = this.database.own.id;
      return result;
    }
    if (error) return { statements: [], error: { ...error, notices: [] }, transaction: this.#mainTransaction() };
    // Its backend is better spent on a session that the script names.
    if (!this.#find(MAIN_SESSION)) this.database.reconnect();

    const steps = statements.map((statement) => {
      const { from, to } = statement;
      const target = this.#console(statement.session);
      const sql = script.slice(from, to).replace(/;$/, "").trimEnd();
      const step: Step = { id: this.state.nextStep++, session: target.name, sql, from, to };
      const command = commandOf(script, { ...statement, to: from + sql.length });
      const place = target.jobs.push({ step, command, maxRows: options.maxRows, waited: false, milliseconds: 0 });
      if (place > 1) this.#events.push({ kind: "queued", step });
      this.#pass(options.keepWaiting ? 0 : STEP_MS);
      return step;
    });
    if (!options.keepWaiting) this.#pass(Number.POSITIVE_INFINITY);
    return this.#result(steps);
  }

  interrupt(name: string, how: Interruption): SessionsReport {
    const target = this.#find(name);
    const connection = target && this.#connectionOf(target);
    if (!target) return this.#report([]);
    if (how === "close") {
      connection?.close();
      for (const { step } of target.jobs) this.#events.push({ kind: "dropped", step });
      this.state.consoles = this.state.consoles.filter((other) => other !== target);
    } else if (connection?.stop && (how === "cancel" || connection.stop.timeoutAt !== null)) {
      this.#advance(target, () => connection.resume({ signal: how }));
    }
    this.#pass(0);
    return this.#report([]);
  }

  closeAll(): void {
    for (const target of this.state.consoles.splice(0)) this.#connectionOf(target)?.close();
  }

  sessions(): SessionState[] {
    return this.state.consoles.flatMap((target) => {
      const connection = this.#connectionOf(target);
      if (!connection) return [];
      const { stop, pid, transaction } = connection;
      const [step, ...queued] = target.jobs.map((job) => job.step);
      const timeoutMs = stop?.timeoutAt ? stop.timeoutAt - stop.since : null;
      const waiting =
        step && stop?.kind === "waiting" ? { step, wait: this.#waitOf(connection, stop), timeoutMs } : null;
      return [{ name: target.name, pid, transaction, waiting, queued }];
    });
  }

  /** The connection through which to see what a session sees. One that is not open sees what a new one would. */
  viewer(name: string): Connection {
    const target = this.#find(name);
    const connection = target && this.#connectionOf(target);
    return connection ?? (this.#find(MAIN_SESSION) ? this.database.connect() : this.database.own);
  }

  /** Runs all that can run, while this much time passes. A sleep is always waited out. */
  #pass(milliseconds: number): void {
    const { state, database } = this;
    const end = state.now + milliseconds;
    for (;;) {
      const stopped = state.consoles
        .flatMap((target) =>
          target.stopped && target.connection !== null
            ? [{ ...target.stopped, target, connection: database.connection(target.connection) }]
            : [],
        )
        .sort((a, b) => a.turn - b.turn);
      const woken = stopped.find(({ connection }) => connection.stop?.kind === "waiting" && connection.canResume);
      const idle = state.consoles.find((target) => !target.stopped && target.jobs.length > 0);
      const [due] = stopped
        .flatMap(({ dueAt, ...rest }) => (dueAt === null ? [] : [{ ...rest, dueAt }]))
        .sort((a, b) => a.dueAt - b.dueAt);

      if (woken) this.#advance(woken.target, () => woken.connection.resume());
      else if (idle) this.#advance(idle, (job) => this.#start(idle, job, stopped.length > 0));
      else if (due && (due.dueAt <= end || stopped.some(({ connection }) => connection.stop?.kind === "sleeping"))) {
        const { target, connection, dueAt } = due;
        state.now = Math.max(state.now, dueAt);
        this.#advance(target, () =>
          connection.resume(connection.stop?.kind === "waiting" ? { signal: "timeout" } : {}),
        );
      } else break;
    }
    if (Number.isFinite(end)) state.now = Math.max(state.now, end);
  }

  #start(target: Console, { command, maxRows }: Job, stopInSleep: boolean): Outcome {
    try {
      target.connection ??= (target.name === MAIN_SESSION ? this.database.own : this.database.connect(target.name)).id;
    } catch (thrown) {
      if (thrown instanceof SqlFailure) return { kind: "done", reply: failedReply(thrown.error) };
      throw thrown;
    }
    const options = { maxRows, room: this.#room, copyData: command.copyData, checkDeadlockAtOnce: true, stopInSleep };
    return this.database.connection(target.connection).send(command.sql, options);
  }

  /** Starts or resumes a session's first job, and notes what came of it. */
  #advance(target: Console, act: (job: Job) => Outcome): void {
    const [job] = target.jobs;
    if (!job) return;
    const started = performance.now();
    const outcome = act(job);
    job.milliseconds += performance.now() - started;
    const connection = this.#connectionOf(target);
    if (outcome.kind === "done") this.#finish(target, job, outcome.reply);
    else if (connection) {
      const { state } = this;
      const { since, timeoutAt } = outcome;
      const endsAt = Math.min(outcome.kind === "sleeping" ? outcome.until : Infinity, timeoutAt ?? Infinity);
      // A waiter can be woken and find that it must wait on, under the limit that it had.
      const isSameLimit = outcome.kind === "waiting" && target.stopped?.timeoutAt === timeoutAt;
      const dueAt = isSameLimit
        ? (target.stopped?.dueAt ?? null)
        : endsAt < Infinity
          ? state.now + endsAt - since
          : null;
      target.stopped = { turn: state.nextTurn++, timeoutAt, dueAt };
      if (outcome.kind !== "waiting" || connection.canResume) return;
      if (endsAt - since < STEP_MS / 2) this.#advance(target, () => connection.resume({ signal: "timeout" }));
      else {
        job.waited = true;
        this.#events.push({ kind: "waiting", step: job.step, wait: this.#waitOf(connection, outcome) });
      }
    }
  }

  #finish(target: Console, { step, command, waited, milliseconds }: Job, reply: Reply): void {
    target.jobs.shift();
    target.stopped = null;
    this.#events.push({ kind: "done", step, reply: replyTo(command, reply), waited, milliseconds });
    const connection = this.#connectionOf(target);
    if (!connection?.isTerminated) return;
    // As psql does, the session connects again for its next statement.
    connection.close();
    target.connection = null;
  }

  #waitOf(connection: Connection, { lock }: Extract<Outcome, { kind: "waiting" }>): Wait {
    return { ...lock, blockedBy: connection.blockers().map((id) => this.database.connection(id).name || MAIN_SESSION) };
  }

  #connectionOf({ connection }: Console): Connection | undefined {
    return connection === null ? undefined : this.database.connection(connection);
  }

  #mainTransaction(): TransactionState {
    return this.sessions().find(({ name }) => name === MAIN_SESSION)?.transaction ?? "idle";
  }

  #find(name: string): Console | undefined {
    return this.state.consoles.find((target) => target.name.toLowerCase() === name.toLowerCase());
  }

  #console(name: string): Console {
    const found = this.#find(name);
    if (found) return found;
    const isMain = name.toLowerCase() === MAIN_SESSION;
    const added: Console = { name: isMain ? MAIN_SESSION : name, connection: null, jobs: [], stopped: null };
    this.state.consoles.push(added);
    return added;
  }

  #report(steps: Step[]): SessionsReport {
    const events = this.#events;
    this.#events = [];
    this.#room = new ResultRoom();
    return { steps, events, sessions: this.sessions() };
  }

  #result(steps: Step[]): ScriptResult {
    const report = this.#report(steps);
    const [first] = steps;
    const result: ScriptResult = {
      statements: [],
      error: null,
      transaction: this.#mainTransaction(),
      report,
    };
    for (const event of report.events) {
      // The spans of an earlier script's statements mean nothing in this one.
      if (event.kind !== "done" || !first || event.step.id < first.id) continue;
      const { step, reply, milliseconds } = event;
      const { results, notices, commits, settings, error } = reply;
      const shared = { from: step.from, to: step.to, notices };
      if (error) result.error ??= { ...error, ...shared };
      else result.statements.push(...results.map((one) => ({ ...one, ...shared, commits, settings, milliseconds })));
    }
    return result;
  }
}
