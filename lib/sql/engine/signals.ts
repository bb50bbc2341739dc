import { MOST_CONNECTIONS } from "../connection";
import type { Builtins } from "./builtins";
import type { PostgresModule } from "./emscripten";
import { CALL_INFO } from "./layout";
import type { Memory } from "./memory";

/** Backends are numbered from this. Emscripten's kill() takes 42 for the caller, whichever backend that is. */
export const FIRST_PID = 101;
export const SIGNALS_BYTES: number = MOST_CONNECTIONS;

/** A backend sends itself "expire" when its `transaction_timeout` runs out. */
const STATES = ["unused", "none", "cancel", "terminate", "expire"] as const;
type Pending = (typeof STATES)[number];

/** Stands in for the signals by which one backend cancels or ends another: a byte for each, in shared memory. */
export class Signals {
  constructor(
    private readonly memory: Memory,
    private readonly address: number,
  ) {}

  for(pid: number): Pending {
    const index = pid - FIRST_PID;
    return (index >= 0 && index < SIGNALS_BYTES && STATES[this.memory.byte(this.address + index)]) || "unused";
  }

  set(pid: number, pending: Pending): void {
    this.memory.setByte(this.address + pid - FIRST_PID, STATES.indexOf(pending));
  }

  /** `onSent` lets the sender notice a signal to itself. */
  takeOver(module: PostgresModule, builtins: Builtins, onSent: () => void): void {
    for (const signal of ["cancel", "terminate"] as const) {
      builtins.wrap(`pg_${signal}_backend`, (original, call) => {
        const pid = this.memory.word(call + CALL_INFO.firstArgument);
        // PostgreSQL has its own words for these.
        if (this.for(pid) === "unused" || !module._superuser()) return original(call);
        if (this.for(pid) === "none" || this.for(pid) === "cancel") this.set(pid, signal);
        onSent();
        return 1n;
      });
    }
  }
}
