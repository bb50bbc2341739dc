import { commandOf, replyTo, type SentStatement } from "./command";
import type { AwaitedLock, Connection, ConnectionSendOptions, SendResult } from "./connection";
import type { Database } from "./database";
import type { Span, SqlError } from "./results";
import { splitScript } from "./split";

/** Where the first run is held while the second starts: after a statement, counted from 1, or inside it. */
export interface Hold extends Pick<ConnectionSendOptions, "pauseBeforeCommit" | "pauseBeforeInner"> {
  statement: number;
  /** From there on the runs take turns, a statement or an implicit commit each. Otherwise each goes as far as it can. */
  inTurns?: boolean;
  /** How often a run sleeps when it is alone. A statement that sleeps more often is waiting for the other run. */
  sleeps?: number;
}

type Event =
  | { event: "done"; tag: string }
  | { event: "failed"; error: SqlError }
  | { event: "waiting"; lock: AwaitedLock }
  /** Before a statement of PL/pgSQL, or else before a commit. */
  | { event: "held"; isInner: boolean }
  /** `looping` is a statement that goes round, or sleeps, again and again: its own way to wait. */
  | { event: "looping" };

/** What became of a statement of one of the two runs. One that stops has another turn when it goes on. */
export type OverlapTurn = Event & Span & { run: 1 | 2; statement: number };

/** A wait is taken to last just under this: it outlasts a shorter `lock_timeout`, or a loop that gives up sooner. */
const WAIT_MS = 1000;
/** Each retry replays the statement, so one that outlasts this many is taken to be patient. */
const MOST_RETRIES = 10;
/** A statement that has run this many of PL/pgSQL is taken to be waiting in a loop. */
const INNER_STATEMENTS_ALONE = 5000;
/** A run that has gone back to its loop this often, with the other unable to go on, is waiting for ever. */
const MOST_LOOPS = 5;

/** To be held before one of these commits is to be held after the statement above it. */
export const EXPLICIT_COMMIT = /^(COMMIT|END)\b/i;

/** On a fixed clock two connections would share `now()` and `random()`, which real ones do not. */
const A_SECOND_LATER = "SELECT pg_catalog.pg_sleep(1), pg_catalog.setseed(0.5)";

/**
 * Runs a script twice, on two connections that overlap. Each stops at its first error, and closes as it ends. If the
 * two wait for each other in a way that PostgreSQL does not see, the last turn is a wait or a loop.
 */
export function runOverlapped(database: Database, script: string, hold: Hold): OverlapTurn[] {
  const { statement, inTurns, sleeps = 0, ...pause } = hold;
  const turns: OverlapTurn[] = [];
  const first = new ScriptRun(1, database.connect("first"), script, turns);
  for (let number = 1; number < statement; number++) first.advanceAlone();
  first.advanceAlone({ ...pause, stopInSleep: true, quietSleeps: sleeps });

  const connection = database.connect("second");
  connection.send(A_SECOND_LATER);
  const second = new ScriptRun(2, connection, script, turns);
  // The second must first draw level, or it would stay a turn behind, and never be in a statement with the first.
  const stopsAtCommit = (run: ScriptRun) =>
    inTurns && (run.statementsDone >= statement || pause.pauseBeforeInner !== undefined);
  const take = (run: ScriptRun, other: ScriptRun) => {
    // A loop is left only once, so the run that it waits for must first get as far as it can.
    if (run.isLooping && other.canGoOn && !other.isLooping) return;
    while (run.canGoOn && (other.hasEnded ? run.advanceAlone() : run.advance(sleeps, stopsAtCommit(run))) && !inTurns);
  };
  while (first.canGoOn || second.canGoOn) {
    take(second, first);
    take(first, second);
  }
  for (const run of [first, second]) run.close();
  return turns;
}

class ScriptRun {
  hasEnded = false;
  readonly #statements: (Span & { command: SentStatement })[];
  #next = 0;
  /** How often the current statement has been left in a loop. */
  #loops = 0;
  /** How many statements of PL/pgSQL the current one had run when it was held. */
  #heldAtInner = 0;

  constructor(
    private readonly run: OverlapTurn["run"],
    private readonly connection: Connection,
    script: string,
    private readonly turns: OverlapTurn[],
  ) {
    this.#statements = splitScript(script).map((one) => ({ ...one, command: commandOf(script, one) }));
  }

  get canGoOn(): boolean {
    return !this.hasEnded && this.#loops < MOST_LOOPS && (this.connection.stop === null || this.connection.canResume);
  }

  get statementsDone(): number {
    return this.#next;
  }

  get isLooping(): boolean {
    return this.#loops > 0;
  }

  /** Sends the next statement, or goes on with one that has stopped, while there is no other run. True if it ends. */
  advanceAlone(pause?: ConnectionSendOptions): boolean {
    if (this.hasEnded) return false;
    const { connection } = this;
    this.#heldAtInner = pause?.pauseBeforeInner ?? 0;
    const outcome = connection.stop ? connection.resume({ quietUntil: Number.MAX_SAFE_INTEGER }) : this.#send(pause);
    return this.#note(outcome, pause !== undefined);
  }

  /** The same beside the other run, whose turn it is if the statement has to wait. */
  advance(quietSleeps: number, stopsAtCommit = false): boolean {
    const { connection } = this;
    const pauseBeforeCommit =
      stopsAtCommit && !EXPLICIT_COMMIT.test(this.#statements[this.#next]?.command.sql ?? "") ? 1 : undefined;
    const yielding = { stopInSleep: true, quietSleeps, pauseBeforeCommit, pauseBeforeInner: INNER_STATEMENTS_ALONE };
    const outcome = connection.stop
      ? connection.resume({ pauseBeforeInner: this.#heldAtInner + INNER_STATEMENTS_ALONE })
      : this.#send(yielding);
    return this.#note(this.#waitOut(outcome));
  }

  close(): void {
    this.hasEnded = true;
    this.connection.close();
  }

  /** Lets the sleeps end, and the time limits run out, that would within one wait. */
  #waitOut(first: SendResult): SendResult {
    if (first.kind === "done") return first;
    let outcome: SendResult = first;
    let end = first.since + WAIT_MS;
    for (let count = 0; count < MOST_RETRIES; count++) {
      if (outcome.kind === "sleeping" && outcome.until < end) outcome = this.connection.resume({ quietUntil: end - 1 });
      else if (outcome.kind === "waiting" && outcome.timeoutAt !== null && outcome.timeoutAt < end) {
        // A limit that runs out does not move the clock, as a sleep does.
        end -= outcome.timeoutAt - outcome.since;
        if (outcome === first) this.#note(outcome);
        outcome = this.connection.resume({ signal: "timeout" });
      } else break;
    }
    return outcome;
  }

  #send(options?: ConnectionSendOptions): SendResult {
    const { sql = "", copyData } = this.#statements[this.#next]?.command ?? {};
    return this.connection.send(sql, { ...options, copyData, maxRows: 0, checkDeadlockAtOnce: true });
  }

  /** Tells whether the statement has ended. */
  #note(outcome: SendResult, isHeld = false): boolean {
    const current = this.#statements[this.#next];
    if (!current) {
      this.close();
      return false;
    }
    const { from, to, command } = current;
    const add = (event: Event) => this.turns.push({ ...event, from, to, run: this.run, statement: this.#next + 1 });
    if (outcome.kind === "done") {
      const { error, results } = replyTo(command, outcome.reply);
      add(error ? { event: "failed", error } : { event: "done", tag: results.at(-1)?.tag ?? "" });
      this.#loops = 0;
      this.#heldAtInner = 0;
      if (error || ++this.#next === this.#statements.length) this.close();
    } else if (outcome.kind === "waiting") {
      if (!this.connection.canResume) add({ event: "waiting", lock: outcome.lock });
    } else if (outcome.kind === "paused" && (isHeld || !outcome.isInner)) {
      add({ event: "held", isInner: outcome.isInner === true });
    } else {
      add({ event: "looping" });
      this.#loops += 1;
    }
    return outcome.kind === "done";
  }
}
