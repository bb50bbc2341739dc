import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packageRoot } from "@/lib/package-root";
import { freePort } from "./free-port";

interface Options {
  /** A content folder, from the package's root. */
  content?: string;
  env?: Record<string, string>;
}

/** The build or, with RUNTWICE_NEXT_DEV, the source. */
const cli = process.env.RUNTWICE_NEXT_DEV ? ["--import", "tsx", "lib/cli/main.ts"] : ["bin/runtwice.js"];

/** `runtwice start` in a process of its own, on a free port and a new data folder. */
export class SiteProcess {
  /** All that its latest start has printed. */
  output = "";
  readonly dataDir = mkdtempSync(join(tmpdir(), "runtwice site "));
  readonly url: string;
  private child: ChildProcess | undefined;

  private constructor(
    private readonly port: number,
    private readonly options: Options,
  ) {
    this.url = `http://127.0.0.1:${port}`;
  }

  static async start(options: Options = {}): Promise<SiteProcess> {
    const site = new SiteProcess(await freePort(), options);
    await site.start();
    return site;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  /** Resolves once it has said that it is ready. */
  start(): Promise<void> {
    const { content, env } = this.options;
    const args = [
      "start",
      "--port",
      String(this.port),
      "--data",
      this.dataDir,
      ...(content ? ["--content", content] : []),
    ];
    const child = spawn(process.execPath, [...cli, ...args], {
      cwd: packageRoot,
      env: { ...process.env, DATABASE_URL: "", SMTP_URL: "", RUNTWICE_URL: "", ...env },
    });
    this.child = child;
    this.output = "";
    return new Promise((resolve, reject) => {
      for (const stream of [child.stdout, child.stderr]) {
        stream.setEncoding("utf8").on("data", (text) => {
          this.output += text;
          if (text.includes("is ready at")) resolve();
        });
      }
      child.once("close", () => reject(new Error(`The site did not start:\n${this.output}`)));
    });
  }

  async stop(signal: NodeJS.Signals = "SIGTERM"): Promise<void> {
    const { child } = this;
    if (child?.exitCode === null && child.signalCode === null && child.kill(signal)) await once(child, "exit");
  }

  async remove(): Promise<void> {
    await this.stop();
    rmSync(this.dataDir, { recursive: true, force: true });
  }
}
