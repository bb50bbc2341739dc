import { setTimeout } from "node:timers/promises";

/** Looks again and again, with a pause before each look. Returns the way to stop, which waits for a look under way. */
export function poll(look: () => Promise<unknown>, pauseMs: number): () => Promise<void> {
  let isStopped = false;
  let looking: Promise<unknown> | undefined;
  async function run(): Promise<void> {
    for (;;) {
      await setTimeout(pauseMs, undefined, { ref: false });
      if (isStopped) return;
      // If the database is away, the next look finds what this one missed.
      looking = look().catch(() => {});
      await looking;
    }
  }
  void run();
  return async () => {
    isStopped = true;
    await looking;
  };
}
