import type { AwaitedLock, ConnectionSendOptions, ResumeOptions, Stop } from "../connection";
import { type AtStop, PostgresCrash, type Reached, Unwind } from "../engine/backend";
import type { Instance } from "../engine/instance";
import { Tape } from "../engine/tape";
import { ResultRoom } from "../result-room";
import type { Reply } from "../results";
import type { InstanceState } from "../snapshot";
import type { Sent, StoppedStatement } from "./roster";

/** Quick statements share one starting point, which costs more to take than they do to run again. */
const LONGEST_JOURNAL_MS = 15;
const UNNAMED_LOCK: AwaitedLock = { type: "relation", mode: null, relation: null };

export type Stopped = StoppedStatement<InstanceState>;
export type RunnerResult = { reply: Reply } | { stopped: Stopped };

interface Journal {
  start: InstanceState;
  sent: Sent[];
  tape: Tape;
  milliseconds: number;
}

class Halt extends Unwind {
  constructor(
    readonly stop: Stop,
    readonly machine: InstanceState,
  ) {
    super();
  }
}

/** Runs statements in the loaded backend so that they can stop part way, and go on later by being run again. */
export class Runner {
  /** What the instance is known to hold, which spares a look at every byte. */
  #holds: InstanceState | undefined;
  #journal: Journal | undefined;
  #isHalting = false;

  constructor(private readonly instance: Instance) {}

  capture(): InstanceState {
    this.#holds ??= this.instance.capture();
    this.#journal = undefined;
    return this.#holds;
  }

  restore(machine: InstanceState): void {
    this.instance.restore(machine, this.#holds);
    this.#holds = machine;
    this.#journal = undefined;
  }

  /** The instance, to be changed in a way that no journal can repeat. */
  touch(): Instance {
    this.#holds = undefined;
    this.#journal = undefined;
    return this.instance;
  }

  setClock(instant: number | null): void {
    if (instant === this.instance.clock.instant) return;
    // Each statement's entry in a journal has its instant, so one can start from the state before.
    if (this.#holds) this.#journal = newJournal(this.#holds);
    this.#holds = undefined;
    this.instance.clock.set(instant);
  }

  send(sql: string, { room, ...options }: ConnectionSendOptions): RunnerResult {
    const { backend, clock } = this.instance;
    const isUsable = this.#journal !== undefined && this.#journal.milliseconds < LONGEST_JOURNAL_MS;
    const journal = (isUsable && this.#journal) || newJournal(this.capture());
    const sent: Sent = { sql, options, instant: clock.instant, room: room?.left };
    const started = performance.now();
    const ran = this.#attempt({ start: journal.start, before: journal.sent, sent, resumes: [] }, journal.tape, () =>
      backend.send(sql, { ...options, room }, (stop) => this.#halt(stop)),
    );
    if ("stopped" in ran) return ran;
    journal.sent.push(sent);
    journal.milliseconds += performance.now() - started;
    this.#journal = journal;
    return ran;
  }

  /** `atLaterStop` is called if it stops again. */
  resume(stopped: Stopped, options: ResumeOptions | (() => never), atLaterStop?: AtStop): RunnerResult {
    const { backend, clock } = this.instance;
    const { heap, files } = this.capture();
    const world = { heap: this.instance.shared.sharedPart(heap), files, open: [] };
    const resumes = [...stopped.resumes, { world, options: options instanceof Function ? {} : options }];
    const again = ({ sql, instant, options, room }: Sent, atStop: AtStop): Reply => {
      clock.set(instant);
      return backend.send(sql, { ...options, room: room && new ResultRoom(room.rows, room.bytes) }, atStop);
    };

    this.restore(stopped.start);
    return this.#attempt({ ...stopped, resumes }, new Tape(stopped.recording), () => {
      for (const sent of stopped.before) again(sent, diverged);
      let passed = 0;
      const reply = again(stopped.sent, (stop) => {
        const resume = resumes[passed++];
        if (!resume) return atLaterStop ? atLaterStop(stop) : this.#halt(stop);
        this.instance.join(resume.world);
        return passed === resumes.length && options instanceof Function ? options() : resume.options;
      });
      return passed < resumes.length ? diverged() : reply;
    });
  }

  #attempt(statement: Omit<Stopped, "stop" | "recording">, tape: Tape, run: () => Reply): RunnerResult {
    const { clock } = this.touch();
    clock.tape = tape;
    try {
      return { reply: run() };
    } catch (thrown) {
      if (!(thrown instanceof Halt)) throw thrown;
      this.restore(thrown.machine);
      const { readings, repeats, seed } = tape;
      return { stopped: { ...statement, stop: thrown.stop, recording: { readings, repeats, seed } } };
    } finally {
      clock.tape = undefined;
    }
  }

  #halt(stop: Reached): never {
    // The name of a locked table could not be read, because the catalogue is locked too.
    if (this.#isHalting) throw new Unwind();
    this.instance.clock.tape = undefined;
    const machine = this.instance.capture();
    throw new Halt(stop.kind === "waiting" ? { ...stop, lock: this.#awaitedLock() } : stop, machine);
  }

  #awaitedLock(): AwaitedLock {
    this.#isHalting = true;
    try {
      return this.instance.process.awaitedLock();
    } catch (thrown) {
      if (thrown instanceof Unwind) return UNNAMED_LOCK;
      throw thrown;
    } finally {
      this.#isHalting = false;
    }
  }
}

function newJournal(start: InstanceState): Journal {
  return { start, sent: [], tape: new Tape(), milliseconds: 0 };
}

function diverged(): never {
  throw new PostgresCrash("A statement that had waited could not be brought back to where it stopped.");
}
