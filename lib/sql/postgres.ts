import type { Connection } from "./connection";
import type { Database, SendOptions } from "./database";
import { PostgresCrash } from "./engine/backend";
import { DATA_DIRECTORY } from "./engine/emscripten";
import type { Extensions } from "./engine/extensions";
import { createInstance, type Instance } from "./engine/instance";
import type { Rest } from "./engine/rest";
import { decodeImage, encodeImage } from "./image";
import { pack, unpack } from "./packing";
import type { Reply } from "./results";
import { type Access, BackendConnection } from "./sessions/backend-connection";
import { Server } from "./sessions/server";
import { applyPatch, diff, type Snapshot } from "./snapshot";

/** One PostgreSQL instance in which any number of databases take turns. Those that wait are kept as snapshots. */
export interface Postgres {
  /** An empty database. */
  base: Snapshot;
  extensions: Extensions;
  rest: Rest;
  open(start: Snapshot): SandboxDatabase;
  /** A snapshot as a file, which holds only what the base image lacks. */
  toImage(snapshot: Snapshot): ArrayBuffer;
  fromImage(image: ArrayBuffer): Snapshot;
}

interface Seat {
  server: Server;
  /** Saves the state of the database that is in the instance now. */
  vacate?: () => void;
}

/** Resumes PostgreSQL from the base image, without its own start-up. */
export async function startPostgres(core: WebAssembly.Module, baseImage: Promise<ArrayBuffer>): Promise<Postgres> {
  return resumePostgres(await createInstance(core), await baseImage);
}

export function resumePostgres(instance: Instance, baseImage: ArrayBuffer): Postgres {
  const image = unpack(baseImage);
  const base = applyPatch(instance.pristine, decodeImage(image.buffer));
  instance.install(base.files);
  const seat: Seat = { server: new Server(instance) };
  return {
    base,
    extensions: instance.extensions,
    rest: instance.rest,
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
    const { id } = this.own;
    return this.#access.use((server) => {
      const reply = server.sendAtOnce(id, sql, options);
      if (server.isTerminated(id)) server.close(id);
      return reply;
    });
  }

  get own(): Connection {
    const open = (server: Server): number => {
      const own = server.connect("");
      server.roster = { ...server.roster, own };
      return own;
    };
    return this.connection(this.#access.roster().own ?? this.#access.use(open));
  }

  reconnect(): void {
    const { own } = this.#access.roster();
    if (own !== null) this.connection(own).close();
  }

  connect(applicationName = ""): Connection {
    return this.connection(this.#access.use((server) => server.connect(applicationName)));
  }

  connection(id: number): Connection {
    return new BackendConnection(this.#access, id);
  }

  /** Every open connection that has a backend. */
  connections(): Connection[] {
    return this.#access.roster().backends.flatMap(({ connection }) => (connection ? this.connection(connection) : []));
  }

  /** The simulated clock, which pg_sleep moves. Null on the real one. */
  get clock(): number | null {
    return this.#enter().instance.clock.instant;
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
    const { FS } = this.#enter().runner.touch().module;
    for (const [name, text] of Object.entries(files)) {
      if (FS.analyzePath(path(name)).exists) throw new Error(`PostgreSQL has a file of its own named ${name}.`);
      FS.mkdirTree(path(name).replace(/\/[^/]*$/, ""));
      FS.writeFile(path(name), text);
    }
    const result = work();
    for (const name of Object.keys(files)) this.#enter().runner.touch().module.FS.unlink(path(name));
    return result;
  }

  /** Wipes freed memory, so that an image of this database compresses well. */
  scrub(): void {
    this.#enter().runner.touch().scrub();
  }

  snapshot(): Snapshot {
    if (this.#pendingClock !== undefined) this.#enter();
    if (this.#changed) this.#saved = this.seat.server.capture();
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

  readonly #access: Access = {
    roster: () => (this.seat.vacate === this.#vacate ? this.seat.server : this.#saved).roster,
    use: (work) => {
      try {
        return work(this.#enter());
      } catch (error) {
        if (error instanceof PostgresCrash) this.restore(this.#saved);
        throw error;
      }
    },
    aside: (work) => this.aside(work),
  };

  #load(): void {
    if (this.seat.vacate === this.#vacate) return;
    this.seat.vacate?.();
    this.seat.server.restore(this.#saved);
    this.seat.vacate = this.#vacate;
  }

  readonly #vacate = (): void => {
    this.snapshot();
  };

  #enter(): Server {
    this.#load();
    this.#changed = true;
    if (this.#pendingClock !== undefined) this.seat.server.runner.setClock(this.#pendingClock);
    this.#pendingClock = undefined;
    return this.seat.server;
  }
}
