import { REST } from "@/lib/sql/core/format";
import type { Needs } from "./engine-loader";
import type { Platform } from "./platform";
import type { Turns } from "./turns";

/** Long enough for a result to be drawn, and for the page's other labs to say what they need. */
const LULL_MS = 700;

/**
 * Loads what a page is going to need while nobody is waiting for anything else. It loads one thing at a time, in the
 * order asked, so that each has the whole link. The rest of PostgreSQL comes last, since few first results need it.
 */
export class LookAhead {
  readonly #wanted: Needs[] = [];
  #isWorking = false;

  constructor(
    private readonly turns: Turns,
    private readonly platform: Platform,
  ) {
    turns.onUse = () => this.want();
  }

  want(needs?: Needs): void {
    if (this.platform.savesData?.() || (this.platform.hasFilesAtHand && !needs)) return;
    if (needs) this.#wanted.push(needs);
    if (!this.#isWorking) void this.#work();
  }

  async #work(): Promise<void> {
    this.#isWorking = true;
    do {
      for (let next = this.#wanted.shift(); next; next = this.#wanted.shift()) await this.#load(next);
      if (this.turns.hasPostgres) await this.#load({ warmedUp: true });
      await new Promise((resolve) => setTimeout(resolve, LULL_MS));
    } while (this.#wanted.length > 0);
    if (this.turns.hasPostgres) await this.#load({ parts: [REST] });
    this.#isWorking = false;
    if (this.#wanted.length > 0) void this.#work();
  }

  /** A failure shows at the first real call, which tries again. */
  async #load(needs: Needs): Promise<void> {
    await this.turns.answered();
    await this.turns.load(needs).catch(() => {});
  }
}
