import { closeSync, fsyncSync } from "node:fs";
import { PGlite, type postgresMod } from "@electric-sql/pglite";
import { NodeFS } from "@electric-sql/pglite/nodefs";

type PostgresMod = postgresMod.PostgresMod;

const startParams = [
  ...PGlite.defaultStartParams.filter((param) => param !== "-F"),
  // Emscripten's fdatasync, which is the default method, does nothing.
  ...["wal_sync_method=fsync", "shared_buffers=32MB", "max_wal_size=128MB"].flatMap((setting) => ["-c", setting]),
];

const errnoInputOutput = 29;

/** A data folder whose fsync reaches the disk, which PGlite's own leaves out. */
class DurableFolder extends NodeFS {
  aborted = false;

  override async init(pg: PGlite, options: Partial<PostgresMod>) {
    const { emscriptenOpts } = await super.init(pg, options);
    const addFsync = (module: PostgresMod) => Object.assign(Reflect.get(module.NODEFS, "stream_ops"), { fsync });
    const onAbort = () => {
      this.aborted = true;
    };
    return { emscriptenOpts: { ...emscriptenOpts, onAbort, preRun: [...(emscriptenOpts.preRun ?? []), addFsync] } };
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
  private readonly folder: DurableFolder;

  constructor(dir: string) {
    const folder = new DurableFolder(dir);
    super({ fs: folder, startParams });
    this.folder = folder;
  }

  /** PostgreSQL has panicked, as it does when it cannot write its log. Only a new instance can go on. */
  get crashed(): boolean {
    return this.folder.aborted;
  }

  override execProtocolRawSync(message: Uint8Array): ReturnType<PGlite["execProtocolRawSync"]> {
    const reply = this.crashed ? undefined : super.execProtocolRawSync(message);
    if (!reply || this.crashed) throw new Error("The embedded database stopped. Is the disk full?");
    return reply;
  }

  /** Lets go of the files of an instance that can no longer close them itself. */
  abandon(): void {
    const streams: ({ nfd?: number } | null)[] = this.mod ? Reflect.get(this.mod.FS, "streams") : [];
    for (const file of new Set(streams.splice(0).map((stream) => stream?.nfd))) if (file !== undefined) closeSync(file);
  }
}
