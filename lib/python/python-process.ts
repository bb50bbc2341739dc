import { Entropy } from "./entropy";
import type { Call, Journal } from "./journal";
import type { ReferenceCalls } from "./reference-calls";
import type { Python } from "./start";
import { type Allowance, allowances, Watchdog } from "./watchdog";

/** One simulated process: what Python is connected to while it runs on that process's behalf. */
export class PythonProcess<Arguments, Wait extends { kind: string }> {
  /** Set while the calls are being taken down. */
  transcript: Call[] | null = null;
  readTheClock = false;
  private entropy = new Entropy("");
  private wheelCalls: ReferenceCalls | undefined;

  /** `code` holds the text of all the files that the process may execute, which decides what wheels it sees. */
  constructor(
    private readonly python: Python,
    readonly journal: Journal<Arguments, Wait>,
    private readonly code: unknown,
  ) {}

  seed(seed: string): void {
    this.entropy = new Entropy(seed);
  }

  /** Runs a function that `runtwice/commands.py` knows, and returns its result. */
  run(command: string, argument: object, allowance: Allowance = allowances.task): unknown {
    const { journal } = this;
    const watchdog = new Watchdog(allowance);
    let result: unknown;

    const answer = (name: string, json: string) => {
      if (name === "result") {
        result = JSON.parse(json).value;
        return "{}";
      }
      if (name.startsWith("wheel")) this.wheelCalls ??= this.python.shelf.callsFor(this.code);
      const reference = this.python.references.get(name) ?? this.wheelCalls?.get(name);
      if (reference) return JSON.stringify({ answer: reference(JSON.parse(json)) });
      if (journal.halted) watchdog.halted();
      if (name === "wait") watchdog.waited();
      const reply = watchdog.offTheClock(() => journal.answer(name, json));
      this.transcript?.push({ name, json, reply });
      return reply;
    };

    this.python.interpreter.run(JSON.stringify({ command, argument }), {
      exchange(message) {
        const space = message.indexOf(" ");
        return answer(message.slice(0, space), message.slice(space + 1));
      },
      now: () => {
        this.readTheClock = true;
        watchdog.clockRead();
        return journal.now;
      },
      fillRandom: (bytes) => this.entropy.fill(bytes),
      tick: (turns) => watchdog.tick(turns),
    });
    return result;
  }
}
