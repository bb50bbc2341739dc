import type { DagRequest } from "../executor";
import type { Host } from "../host";
import { Entropy } from "./entropy";
import type { Interpreter } from "./interpreter";
import { type Call, Journal } from "./journal";
import type { ReferenceCalls } from "./reference-calls";
import { allowances, Watchdog } from "./watchdog";

/** One simulated process: what Python is connected to while it runs on that process's behalf. */
export class PythonProcess {
  readonly journal: Journal;
  /** Set while the calls are being taken down. */
  transcript: Call[] | null = null;
  readTheClock = false;
  private entropy = new Entropy("");

  constructor(
    private readonly interpreter: Interpreter,
    private readonly references: ReferenceCalls,
    readonly request: DagRequest,
    host: Partial<Host>,
  ) {
    this.journal = new Journal(host);
  }

  seed(seed: string): void {
    this.entropy = new Entropy(seed);
  }

  /** Runs one command of `runtwice/commands.py`, and returns its result. */
  run(command: string, argument: object): unknown {
    const { journal } = this;
    const watchdog = new Watchdog(command === "import_file" ? allowances.import : allowances.task);
    let result: unknown;

    const answer = (name: string, json: string) => {
      if (name === "result") {
        result = JSON.parse(json).value;
        return "{}";
      }
      const reference = this.references.get(name);
      if (reference) return JSON.stringify({ answer: reference(JSON.parse(json)) });
      if (journal.halted) watchdog.halted();
      if (name === "wait") watchdog.waited();
      const reply = watchdog.offTheClock(() => journal.answer(name, json));
      this.transcript?.push({ name, json, reply });
      return reply;
    };

    this.interpreter.run(JSON.stringify({ command, argument }), {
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
