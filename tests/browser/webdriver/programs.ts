import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";

/** The programs that make up a browser. Each leads a process group, so that what it starts is ended with it. */
export class Programs {
  private readonly running = new Set<ChildProcess>();
  private fail: (error: Error) => void = () => {};
  /** Rejects when any of them has ended, with what that one said. */
  readonly firstFailure = new Promise<never>((_, reject) => {
    this.fail = reject;
  });

  constructor(private readonly env: NodeJS.ProcessEnv) {
    this.firstFailure.catch(() => {});
    // For a test that is interrupted, or whose browser hangs.
    process.once("exit", () => this.end());
  }

  run(program: string, args: string[], env: NodeJS.ProcessEnv = {}) {
    const child = spawn(program, args, { env: { ...this.env, ...env }, detached: true });
    let said = "";
    child.stdout.resume();
    child.stderr.on("data", (text) => (said += text));
    child.on("error", this.fail);
    child.on("close", () => this.fail(new Error(`${program} has ended.\n${said}`)));
    child.on("exit", () => this.running.delete(child));
    if (child.pid) this.running.add(child);
    return child;
  }

  end(): Promise<unknown> {
    for (const { pid } of this.running) process.kill(-pid, "SIGTERM");
    return Promise.all([...this.running].map((child) => once(child, "exit")));
  }
}
