import { PGlite } from "@electric-sql/pglite";
import { Disk, type Files } from "./engine/disk";
import { assertPostgresModule } from "./engine/emscripten";
import { createInstance } from "./engine/instance";
import { LIBRARIES } from "./engine/libraries";
import { BUILD_INSTANT, encodeImage } from "./image";
import { pack } from "./packing";
import { Server } from "./sessions/server";
import { diff } from "./snapshot";
import { TABLES_QUERY } from "./tables";

/** Fills the catalogue caches that a first query would otherwise fill in every browser. */
const WARM_UP = `
  CREATE TABLE warm (id bigint PRIMARY KEY, at timestamptz NOT NULL, label text, amount numeric(10,2));
  INSERT INTO warm SELECT n, now(), 'a', 1 FROM generate_series(1, 3) n;
  SELECT label, count(*), sum(amount) FROM warm WHERE at::date >= '2026-01-01' GROUP BY 1 ORDER BY 1;
  DO $$ BEGIN DELETE FROM warm WHERE id = 1; END $$;
  ${TABLES_QUERY};
  DROP TABLE warm`;

/** What only initdb, a compiler or a reader needs. */
const NEVER_READ = /\/pgxs|\.bki$|\.sample$|\/postgresql\/[a-z_]+\.(sql|txt)$|\/timezonesets\/.*\.txt$|\.a$/;

/** Starts an empty PostgreSQL and returns it as an image, from which `startPostgres` resumes. */
export async function buildBaseImage(wasm: WebAssembly.Module): Promise<Uint8Array> {
  const instance = await createInstance(wasm);
  instance.install(await newCluster(wasm));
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
  return pack(encodeImage(patch));
}

async function newCluster(wasm: WebAssembly.Module): Promise<Files> {
  const stock = await PGlite.create({ pgliteWasmModule: wasm });
  // The templates are two thirds of the cluster, and a sandbox could not connect to a second database anyway.
  await stock.exec("UPDATE pg_database SET datistemplate = false WHERE datname LIKE 'template%'");
  for (const sql of ["DROP DATABASE template0", "DROP DATABASE template1", "VACUUM FULL", "VACUUM FREEZE"]) {
    await stock.exec(sql);
  }
  const module = stock.Module;
  assertPostgresModule(module);
  await stock.close();
  const { files } = new Disk(module).capture();
  const needed = (path: string): boolean => (path.endsWith(".so") ? LIBRARIES.includes(path) : !NEVER_READ.test(path));
  const kept = [...files].filter(([path]) => needed(path));
  return new Map(kept.map(([path, file]) => [path, file && path.endsWith(".conf") ? withoutComments(file) : file]));
}

function withoutComments(settings: Uint8Array): Uint8Array {
  return new TextEncoder().encode(new TextDecoder().decode(settings).replace(/^\s*#.*\n/gm, ""));
}
