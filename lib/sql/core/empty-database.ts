import { PGlite } from "@electric-sql/pglite";
import { Disk, type Files } from "../engine/disk";
import { assertPostgresModule } from "../engine/emscripten";
import type { Instance } from "../engine/instance";
import { PLPGSQL } from "../engine/libraries";
import { BUILD_INSTANT } from "../image";
import { Server } from "../sessions/server";
import { diff, type Patch } from "../snapshot";
import { WARM_UP } from "../warm-up";

/** What only initdb, a compiler or a reader needs. */
const NEVER_READ = /\/pgxs|\.bki$|\.sample$|\/postgresql\/[a-z_]+\.(sql|txt)$|\/timezonesets\/.*\.txt$|\.a$/;

/** Starts an empty PostgreSQL in a new instance, and returns it as a patch on how that was. */
export async function emptyDatabase(instance: Instance): Promise<Patch> {
  instance.install(await newCluster());
  instance.clock.set(BUILD_INSTANT);
  const server = new Server(instance);
  const connection = server.connect("");
  for (const sql of [WARM_UP, "CHECKPOINT"]) {
    const { error } = server.sendAtOnce(connection, sql);
    if (error) throw new Error(`PostgreSQL could not be warmed up: ${error.message}`);
  }
  server.close(connection);
  instance.clock.set(null);
  instance.scrub();

  const patch = diff(instance.pristine, server.capture());
  for (const [path, contents] of patch.files) {
    if (contents && path.includes("/pg_wal/")) patch.files.set(path, new Uint8Array());
  }
  return patch;
}

async function newCluster(): Promise<Files> {
  const stock = await PGlite.create();
  // The templates are two thirds of the cluster, and a sandbox could not connect to a second database anyway.
  await stock.exec("UPDATE pg_database SET datistemplate = false WHERE datname LIKE 'template%'");
  for (const sql of ["DROP DATABASE template0", "DROP DATABASE template1", "VACUUM FULL", "VACUUM FREEZE"]) {
    await stock.exec(sql);
  }
  const module = stock.Module;
  assertPostgresModule(module);
  await stock.close();
  const { files } = new Disk(module).capture();
  const needed = (path: string): boolean => (path.endsWith(".so") ? path === PLPGSQL : !NEVER_READ.test(path));
  const kept = [...files].filter(([path]) => needed(path));
  return new Map(kept.map(([path, file]) => [path, file && path.endsWith(".conf") ? withoutComments(file) : file]));
}

function withoutComments(settings: Uint8Array): Uint8Array {
  return new TextEncoder().encode(new TextDecoder().decode(settings).replace(/^\s*#.*\n/gm, ""));
}
