import type { Database, SendOptions } from "./database";
import { PostgresCrash } from "./engine/backend";
import { DATA_DIRECTORY } from "./engine/emscripten";
import { createInstance, type Instance } from "./engine/instance";
import { decodeImage, encodeImage } from "./image";
import { pack, unpack } from "./packing";
import type { Reply } from "./results";
import { applyPatch, diff, type Snapshot } from "./snapshot";

/** One PostgreSQL instance in which any number of databases take turns. Those that wait are kept as snapshots. */
export interface Postgres {
  /** An empty database. */
  base: Snapshot;
  open(start: Snapshot): SandboxDatabase;
  /** A snapshot as a file, which holds only what the base image lacks. */
  toImage(snapshot: Snapshot): ArrayBuffer;
  fromImage(image: ArrayBuffer): Snapshot;
}

/** What ALTER DATABASE and ALTER ROLE have set for new connections. The more particular setting comes last, and wins. */
const APPLY_STORED_SETTINGS = `
  SELECT set_config(option_name, option_value, false)
  FROM pg_db_role_setting, pg_options_to_table(setconfig)
  WHERE setrole IN (0, quote_ident(session_user)::regrole)
  ORDER BY setrole <> 0, setdatabase <> 0`;

interface Seat {
  instance: Instance;
  /** Saves the state of the database that is in the instance now. */
  vacate?: () => void;
}

/** Resumes PostgreSQL from the base image, without its own start-up. */
export async function startPostgres(wasm: WebAssembly.Module, baseImage: Promise<ArrayBuffer>): Promise<Postgres> {
  const [instance, image] = await Promise.all([createInstance(wasm), baseImage.then((packed) => unpack(packed))]);
  const base = applyPatch(instance.pristine, decodeImage(image.buffer));
  instance.install(base.files);
  instance.resume();
  const seat: Seat = { instance };
  return {
    base,
    open: (start) => new SandboxDatabase(seat, start),
    toImage: (snapshot) => pack(encodeImage(diff(base, snapshot)), image).buffer,
    fromImage: (packed) => applyPatch(base, decodeImage(unpack(packed, image).buffer)),
  };
}

export class SandboxDatabase implements Database {
  /** The last state captured or restored. It is out of date while `#changed` is true. */
  #saved: Snapshot;
  #changed = false;
  /** Applied at the next use, so that a DAG that sends no SQL never brings its database into the instance. */
  #pendingClock: number | null | undefined;

  constructor(
    private readonly seat: Seat,
    start: Snapshot,
  ) {
    this.#saved = start;
  }

  send(sql: string, options?: SendOptions): Reply {
    try {
      return this.#enter().backend.send(sql, options);
    } catch (error) {
      if (error instanceof PostgresCrash) this.restore(this.#saved);
      throw error;
    }
  }

  reconnect(): void {
    if (this.#enter().module._IsTransactionBlock()) this.send("ROLLBACK");
    // It would keep DISCARD from dropping temporary tables.
    this.send("RESET default_transaction_read_only");
    this.send("DISCARD ALL");
    if (this.send("SELECT FROM pg_catalog.pg_db_role_setting").results[0]?.rowCount) this.send(APPLY_STORED_SETTINGS);
  }

  setClock(instant: number | null): void {
    this.#pendingClock = instant;
  }

  aside<T>(look: () => T): T {
    const before = this.snapshot();
    try {
      return look();
    } finally {
      this.restore(before);
    }
  }

  /** Makes files readable by `COPY … FROM 'name'` while `work` runs. */
  withFiles<T>(files: Record<string, string>, work: () => T): T {
    const path = (name: string): string => `${DATA_DIRECTORY}/${name}`;
    const { FS } = this.#enter().module;
    for (const [name, text] of Object.entries(files)) {
      if (FS.analyzePath(path(name)).exists) throw new Error(`PostgreSQL has a file of its own named ${name}.`);
      FS.mkdirTree(path(name).replace(/\/[^/]*$/, ""));
      FS.writeFile(path(name), text);
    }
    const result = work();
    for (const name of Object.keys(files)) this.#enter().module.FS.unlink(path(name));
    return result;
  }

  /** Wipes freed memory, so that an image of this database compresses well. */
  scrub(): void {
    this.#enter().scrub();
  }

  snapshot(): Snapshot {
    if (this.#pendingClock !== undefined) this.#enter();
    if (this.#changed) this.#saved = this.seat.instance.capture();
    this.#changed = false;
    return this.#saved;
  }

  /** The memory is written at the next use, so that restoring twice costs nothing. */
  restore(snapshot: Snapshot): void {
    if (this.seat.vacate === this.#vacate) this.seat.vacate = undefined;
    this.#saved = snapshot;
    this.#pendingClock = undefined;
    this.#changed = false;
  }

  #load(): void {
    if (this.seat.vacate === this.#vacate) return;
    this.seat.vacate?.();
    this.seat.instance.restore(this.#saved);
    this.seat.vacate = this.#vacate;
  }

  readonly #vacate = (): void => {
    this.snapshot();
  };

  #enter(): Instance {
    this.#load();
    this.#changed = true;
    if (this.#pendingClock !== undefined) this.seat.instance.clock.set(this.#pendingClock);
    this.#pendingClock = undefined;
    return this.seat.instance;
  }
}
