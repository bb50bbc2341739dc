import { closeSync, fsyncSync } from "node:fs";
import { PGlite, type postgresMod } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";
import { isFailedStatement } from "@/lib/sql/engine/failed-statement";
import { PreparedStatements } from "./prepared-statements";

// This file leans on the insides of PGlite and Emscripten. The version is pinned, and the tests hold it to them.

type PostgresMod = postgresMod.PostgresMod;

const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  // Emscripten's fdatasync, which is the default method, does nothing.
  ...["wal_sync_method=fsync", "shared_buffers=32MB", "max_wal_size=128MB"].flatMap((setting) => ["-c", setting]),
];

const errnoInputOutput = 29;

/** A data folder whose fsync reaches the disk, which PGlite's own leaves out. */
class DurableFolder extends NodeFS {
  override async init(pg: PGlite, options: Partial<PostgresMod>) {
    const { emscriptenOpts } = await super.init(pg, options);
    const addFsync = (module: PostgresMod) => Object.assign(Reflect.get(module.NODEFS, "stream_ops"), { fsync });
    return { emscriptenOpts: { ...emscriptenOpts, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
  }
}

function fsync({ nfd }: { nfd: number }): number {
  try {
    fsyncSync(nfd);
    return 0;
  } catch (error) {
    // Windows cannot sync a folder, or a file that is open for reading.
    const unsupported = process.platform === "win32" && error instanceof Error && /^EPERM/.test(error.message);
    return unsupported ? 0 : errnoInputOutput;
  }
}

/** PGlite on disk, which waits for the disk at each commit and does not pass off a crash as an empty answer. */
export class DurablePGlite extends PGlite {
  /** PostgreSQL has died, as it does when it cannot write its log. Only a new instance can go on. */
  crashed = false;
  readonly statements = new PreparedStatements(this);
  private mode: { isReadOnly: boolean; set?: Promise<unknown> } = { isReadOnly: false };

  constructor(dir: string) {
    super({ fs: new DurableFolder(dir), startParams });
  }

  /** PGlite swallows whatever a statement throws and feeds the dead engine the next, so we listen in. */
  async start(): Promise<void> {
    await this.waitReady;
    const { _PostgresMainLoopOnce: step, stackRestore } = this.Module;
    this.Module._PostgresMainLoopOnce = () => {
      try {
        step();
      } catch (error) {
        this.crashed = !isFailedStatement(error);
        throw error;
      }
    };
    // Its handler calls this first, which is our one way out of its loop.
    this.Module.stackRestore = (pointer) => {
      this.assertAlive();
      return stackRestore(pointer);
    };
  }

  /** Holds for the work that is sent after it. */
  async setReadOnly(isReadOnly: boolean): Promise<void> {
    if (isReadOnly !== this.mode.isReadOnly) {
      this.mode = { isReadOnly, set: this.exec(`set default_transaction_read_only = ${isReadOnly}`) };
    }
    await this.mode.set;
  }

  override execProtocolRawSync(message: Uint8Array): ReturnType<PGlite["execProtocolRawSync"]> {
    this.assertAlive();
    return super.execProtocolRawSync(message);
  }

  private assertAlive(): void {
    if (this.crashed) throw new Error("The embedded database stopped. Is the disk full?");
  }

  /** Lets go of the files of an instance that can no longer close them itself. */
  abandon(): void {
    const streams: ({ nfd?: number } | null)[] = this.mod ? Reflect.get(this.mod.FS, "streams") : [];
    for (const file of new Set(streams.splice(0).map((stream) => stream?.nfd))) if (file !== undefined) closeSync(file);
  }
}
