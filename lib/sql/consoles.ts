import { commandOf, replyTo, type SentStatement } from "./command";
import { type Connection, type SendResult, SqlFailure, type Stop } from "./connection";
import type { Database } from "./database";
import { ResultRoom } from "./result-room";
import {
  failedReply,
  type Reply,
  type ScriptOptions,
  type ScriptResult,
  type SessionLimit,
  type TransactionState,
} from "./results";
import { runScript } from "./script";
import { splitSessions } from "./session-script";
import {
  type Interruption,
  MAIN_SESSION,
  type SessionState,
  type SessionStep,
  type SessionsReport,
  type SessionWait,
  STEP_MS,
  type StepEvent,
} from "./steps";

interface Job {
  step: SessionStep;
  command: SentStatement;
  maxRows: number | undefined;
  waited: boolean;
  milliseconds: number;
}

/** A statement that waits or sleeps. */
interface Hold {
  /** Its place among the others. */
  turn: number;
  /** When its time limit runs out, on the database's clock and on the script's. */
  timeoutAt: number | null;
  limitAt: number;
  /** When that limit or its sleep ends, on the script's clock. */
  dueAt: number;
  isTold: boolean;
}

/** A limit that is to end a session, at `dueAt` on the script's clock. */
interface Deadline {
  setting: SessionLimit["setting"];
  dueAt: number;
}

interface Console {
  name: string;
  /** Null until its first statement, and after the server has ended it. */
  connection: number | null;
  /** The first has started, if there is a hold. */
  jobs: Job[];
  hold: Hold | null;
  deadlines: Deadline[];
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
    if (options.oneSession) return this.#runAlone(script, options);
    const isAsked = options.session !== undefined || this.state.consoles.some(({ jobs }) => jobs.length > 0);
    // Most scripts have no backslash, and need not be split twice.
    if (!isAsked && !script.includes("\\")) return this.#runAlone(script, options);
    const { hasSessions, statements, error } = splitSessions(script, options.session ?? MAIN_SESSION);
    if (!isAsked && !hasSessions) return this.#runAlone(script, options);
    if (error) return { statements: [], error: { ...error, notices: [] }, transaction: this.#mainTransaction() };
    // Its backend is better spent on a session that the script names.
    if (!this.#find(MAIN_SESSION)) this.database.reconnect();

    const { elapsedMs } = options;
    if (elapsedMs) this.#pass(elapsedMs);
    const steps = statements.map((statement) => {
      const { from, to } = statement;
      const target = this.#console(statement.session);
      const sql = script.slice(from, to).replace(/;$/, "").trimEnd();
      const step: SessionStep = { id: this.state.nextStep++, session: target.name, sql, from, to };
      const command = commandOf(script, { ...statement, to: from + sql.length }, options.files);
      const place = target.jobs.push({ step, command, maxRows: options.maxRows, waited: false, milliseconds: 0 });
      if (place > 1) this.#events.push({ kind: "queued", step });
      this.#pass(elapsedMs === undefined ? STEP_MS : 0);
      return step;
    });
    if (elapsedMs === undefined) this.#pass(Number.POSITIVE_INFINITY);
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
    } else if (connection?.stop) {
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
      const waiting = step && stop?.kind === "waiting" ? { step, wait: this.#waitOf(connection, stop) } : null;
      const dueAt = Math.min(target.hold?.dueAt ?? Infinity, ...target.deadlines.map((deadline) => deadline.dueAt));
      const dueInMs = dueAt < Infinity ? dueAt - this.state.now : undefined;
      const isTerminated = connection.isTerminated || undefined;
      return [{ name: target.name, pid, transaction, waiting, queued, dueInMs, isTerminated }];
    });
  }

  /** The connection through which to see what a session sees. One that is not open sees what a new one would. */
  viewer(name: string): Connection {
    const target = this.#find(name);
    const connection = target && this.#connectionOf(target);
    return connection ?? (this.#find(MAIN_SESSION) ? this.database.connect() : this.database.own);
  }

  #runAlone(script: string, options: ScriptOptions): ScriptResult {
    const result = runScript(this.database, script, options);
    Object.assign(this.#console(MAIN_SESSION), { connection: this.database.own.id, deadlines: [] });
    return result;
  }

  /** Runs all that can run, while this much time passes. A sleep is always waited out. */
  #pass(milliseconds: number): void {
    const end = this.state.now + milliseconds;
    while (this.#takeTurn(end));
    if (Number.isFinite(end)) this.state.now = Math.max(this.state.now, end);
  }

  /** Does the next thing that can be done by `end`, and tells whether there was one. */
  #takeTurn(end: number): boolean {
    const stopped = this.state.consoles
      .flatMap((target) => {
        const connection = this.#connectionOf(target);
        const stop = connection?.stop;
        return target.hold && connection && stop ? [{ target, hold: target.hold, connection, stop }] : [];
      })
      .sort((a, b) => a.hold.turn - b.hold.turn);
    const woken = stopped.find(({ connection, stop }) => stop.kind === "waiting" && connection.canResume);
    if (woken) return this.#advance(woken.target, () => woken.connection.resume());

    // Only now is a wait a real one. Until here, it may have been for a session that had simply not had its turn.
    for (const { target, hold, connection, stop } of stopped) {
      const [job] = target.jobs;
      if (!job || hold.isTold || stop.kind !== "waiting") continue;
      if (stop.timeoutMs !== null && stop.timeoutMs < STEP_MS / 2) {
        return this.#advance(target, () => connection.resume({ signal: "timeout" }));
      }
      hold.isTold = true;
      job.waited = true;
      this.#events.push({ kind: "waiting", step: job.step, wait: this.#waitOf(connection, stop) });
    }

    const [ending] = this.state.consoles
      .flatMap((target) => target.deadlines.map((deadline) => ({ target, ...deadline })))
      .sort((a, b) => a.dueAt - b.dueAt);
    const free = this.state.consoles.find(({ hold, jobs }) => !hold && jobs.length > 0);
    if (free) return this.#advance(free, (job) => this.#start(free, job, stopped.length > 0 || ending !== undefined));

    const [due] = stopped.filter(({ hold }) => hold.dueAt < Infinity).sort((a, b) => a.hold.dueAt - b.hold.dueAt);
    const dueAt = Math.min(due?.hold.dueAt ?? Infinity, ending?.dueAt ?? Infinity);
    if (dueAt > end && stopped.every(({ stop }) => stop.kind === "waiting")) return false;
    // After the script, time passes only for the sake of a wait.
    if (dueAt === Infinity || (end === Infinity && stopped.length === 0)) return false;
    this.state.now = Math.max(this.state.now, dueAt);
    if (ending?.dueAt === dueAt) {
      ending.target.deadlines = [];
      this.#connectionOf(ending.target)?.expire(ending.setting);
      return true;
    }
    if (!due) return false;
    return this.#advance(due.target, () =>
      due.connection.resume(due.stop.kind === "waiting" ? { signal: "timeout" } : {}),
    );
  }

  #start(target: Console, { command, maxRows }: Job, stopInSleep: boolean): SendResult {
    try {
      target.connection ??= (target.name === MAIN_SESSION ? this.database.own : this.database.connect(target.name)).id;
    } catch (thrown) {
      if (thrown instanceof SqlFailure) return { kind: "done", reply: failedReply(thrown.error) };
      throw thrown;
    }
    target.deadlines = target.deadlines.filter(({ setting }) => setting === "transaction_timeout");
    const options = { maxRows, room: this.#room, copyData: command.copyData, checkDeadlockAtOnce: true, stopInSleep };
    return this.database.connection(target.connection).send(command.sql, options);
  }

  /** Starts or resumes a session's first job, if it has one, and notes what came of it. */
  #advance(target: Console, act: (job: Job) => SendResult): boolean {
    const [job] = target.jobs;
    if (!job) return false;
    const started = performance.now();
    const outcome = act(job);
    job.milliseconds += performance.now() - started;
    if (outcome.kind === "done") this.#finish(target, job, outcome.reply);
    else target.hold = this.#holdAt(outcome, target.hold);
    return true;
  }

  #holdAt(stop: Stop, last: Hold | null): Hold {
    const { now } = this.state;
    const { timeoutAt, timeoutMs } = stop;
    // A statement can stop again under the limit that it had.
    const limitAt = last?.timeoutAt === timeoutAt ? last.limitAt : now + (timeoutMs ?? Infinity);
    const dueAt = stop.kind === "sleeping" ? Math.min(limitAt, now + stop.until - stop.since) : limitAt;
    return { turn: this.state.nextTurn++, timeoutAt, limitAt, dueAt, isTold: false };
  }

  #finish(target: Console, { step, command, waited, milliseconds }: Job, reply: Reply): void {
    target.jobs.shift();
    target.hold = null;
    target.deadlines = (reply.limits ?? []).map(({ setting, milliseconds, isRestarted }) => {
      const running = isRestarted ? undefined : target.deadlines.find((deadline) => deadline.setting === setting);
      return running ?? { setting, dueAt: this.state.now + milliseconds };
    });
    this.#events.push({ kind: "done", step, reply: replyTo(command, reply), waited, milliseconds });
    const connection = this.#connectionOf(target);
    if (!connection?.isTerminated) return;
    // As psql does, the session connects again for its next statement.
    connection.close();
    target.connection = null;
  }

  #waitOf(connection: Connection, { lock }: Extract<Stop, { kind: "waiting" }>): SessionWait {
    const nameOf = (id: number) =>
      this.state.consoles.find((target) => target.connection === id)?.name ?? `pid ${this.database.connection(id).pid}`;
    return { ...lock, blockedBy: connection.blockers().map(nameOf) };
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
    const added: Console = {
      name: isMain ? MAIN_SESSION : name,
      connection: null,
      jobs: [],
      hold: null,
      deadlines: [],
    };
    this.state.consoles.push(added);
    return added;
  }

  #report(steps: SessionStep[]): SessionsReport {
    const events = this.#events;
    this.#events = [];
    this.#room = new ResultRoom();
    return { steps, events, sessions: this.sessions() };
  }

  #result(steps: SessionStep[]): ScriptResult {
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
