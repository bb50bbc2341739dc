import { type ChildProcess, fork } from "node:child_process";
import { join } from "node:path";
import { packageRoot } from "@/lib/files/package-root";
import { MB } from "../limits";

/** Starts one of the build's programs, with none of the site's settings. The program calls `keepToLimits`. */
export function forkLimited(program: string, args: string[], memoryMb: number): ChildProcess {
  return fork(join(packageRoot, "dist/cli", program), args, {
    env: { NODE_ENV: "production", MEMORY_MB: String(memoryMb) },
    execArgv: [`--max-old-space-size=${memoryMb / 2}`],
    serialization: "advanced",
  });
}

/** Ends this process with the site's, or past its memory. A dataset's tables lie outside the heap that Node limits. */
export function keepToLimits(): void {
  const limit = Number(process.env.MEMORY_MB) * MB;
  setInterval(() => process.memoryUsage.rss() > limit && process.kill(process.pid, "SIGKILL"), 100);
  process.once("disconnect", () => process.exit());
  // The site may have died while this program was loading.
  if (!process.connected) process.exit();
}
