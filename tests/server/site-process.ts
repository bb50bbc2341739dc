import { type ChildProcess, execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { packageRoot } from "@/lib/files/package-root";
import { freePort } from "./free-port";

interface Options {
  command?: "start" | "dev";
  /** A content folder, from the package's root. */
  content?: string;
  env?: Record<string, string>;
  /** For a site whose settings name its own address. */
  port?: number;
  /** A folder in which the package is installed, to run that copy from there. */
  installedIn?: string;
}

/** The build or, with RUNTWICE_NEXT_DEV, the source. */
const fromSource = Boolean(process.env.RUNTWICE_NEXT_DEV);
const ownCli = fromSource ? ["--import", "tsx", "lib/cli/main.ts"] : ["bin/runtwice.js"];

let started = 0;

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
    // Next in development mode lets only one process use a build folder.
    const folder = fromSource && `${process.env.NEXT_DIST_DIR ?? ".next"}-${started++}`;
    const env = { ...(folder && { NEXT_DIST_DIR: folder }), ...options.env };
    const site = new SiteProcess(options.port ?? (await freePort()), { ...options, env });
    const { E2E_EMPTY_DB } = process.env;
    if (E2E_EMPTY_DB && !options.installedIn && !options.env?.DATABASE_URL)
      cpSync(E2E_EMPTY_DB, join(site.dataDir, "db"), { recursive: true });
    await site.start();
    return site;
  }

  get pid(): number | undefined {
    return this.child?.pid;
  }

  private get cli(): string[] {
    return this.options.installedIn ? ["node_modules/.bin/runtwice"] : ownCli;
  }

  /** Settings from the developer's own shell must not reach it. */
  private get surroundings() {
    return {
      cwd: this.options.installedIn ?? packageRoot,
      env: { ...process.env, DATABASE_URL: "", SMTP_URL: "", RUNTWICE_URL: "", ...this.options.env },
    };
  }

  /** Runs another command on this site's data, and returns what it printed. */
  run(...args: string[]): string {
    return execFileSync(process.execPath, [...this.cli, ...args, "--data", this.dataDir], {
      ...this.surroundings,
      encoding: "utf8",
      stdio: "pipe",
    });
  }

  /** The same, while the caller goes on. */
  async runAside(...args: string[]): Promise<string> {
    const all = [...this.cli, ...args, "--data", this.dataDir];
    return (await promisify(execFile)(process.execPath, all, this.surroundings)).stdout;
  }

  /** Resolves once it has said that it is ready. */
  start(): Promise<void> {
    const { command = "start", content } = this.options;
    const args = [
      command,
      "--port",
      String(this.port),
      "--data",
      this.dataDir,
      ...(content ? ["--content", content] : []),
    ];
    const child = spawn(process.execPath, [...this.cli, ...args], this.surroundings);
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

  async restart(changes: Record<string, string>): Promise<void> {
    await this.stop();
    this.options.env = { ...this.options.env, ...changes };
    await this.start();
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
