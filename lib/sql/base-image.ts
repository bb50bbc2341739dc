import { PGlite } from "@electric-sql/pglite";
import { Disk, type Files } from "./engine/disk";
import { assertPostgresModule, DATA_DIRECTORY } from "./engine/emscripten";
import { createInstance } from "./engine/instance";
import { LIBRARIES } from "./engine/libraries";
import { BUILD_INSTANT, encodeImage } from "./image";
import { pack } from "./packing";
import { diff } from "./snapshot";
import { TABLES_QUERY } from "./tables";

/** Shared memory is part of every snapshot, so it is kept small. A buffer miss only costs a copy from a file. */
const SETTINGS: Record<string, string | number> = {
  exit_on_error: "off",
  io_method: "sync",
  shared_buffers: "2MB",
  wal_buffers: "64kB",
  wal_level: "minimal",
  wal_init_zero: "off",
  full_page_writes: "off",
  max_wal_senders: 0,
  max_replication_slots: 0,
  max_connections: 2,
  superuser_reserved_connections: 0,
  autovacuum_worker_slots: 1,
  autovacuum_max_workers: 1,
  max_locks_per_transaction: 1024,
  max_worker_processes: 0,
  max_parallel_workers: 0,
  max_parallel_workers_per_gather: 0,
  max_parallel_maintenance_workers: 0,
  temp_file_limit: "512MB",
  log_min_messages: "panic",
  log_min_error_statement: "panic",
};

/** Fills the catalogue caches that a first query would otherwise fill in every browser. */
const WARM_UP = `
  CREATE TABLE warm (id bigint PRIMARY KEY, at timestamptz NOT NULL, label text, amount numeric(10,2));
  INSERT INTO warm SELECT n, now(), 'a', 1 FROM generate_series(1, 3) n;
  SELECT label, count(*), sum(amount) FROM warm WHERE at::date >= '2026-01-01' GROUP BY 1 ORDER BY 1;
  DO $$ BEGIN DELETE FROM warm WHERE id = 1; END $$;
  ${TABLES_QUERY};
  DROP TABLE warm`;

const ONLY_FOR_INITDB = /\/pgxs|\.bki$|\.sample$|\/postgresql\/[a-z_]+\.sql$|\.a$/;

/** Starts an empty PostgreSQL and returns it as an image, from which `startPostgres` resumes. */
export async function buildBaseImage(wasm: WebAssembly.Module): Promise<Uint8Array> {
  const instance = await createInstance(wasm);
  instance.install(await newCluster(wasm));
  instance.clock.set(BUILD_INSTANT);
  const settings = Object.entries(SETTINGS).flatMap(([name, value]) => ["-c", `${name}=${value}`]);
  instance.backend.start(["--single", "-F", "-j", ...settings, "-D", DATA_DIRECTORY, "postgres"]);
  for (const sql of [WARM_UP, "CHECKPOINT"]) {
    const { error } = instance.backend.send(sql);
    if (error) throw new Error(`PostgreSQL could not be warmed up: ${error.message}`);
  }
  instance.clock.set(null);
  instance.scrub();

  const patch = diff(instance.pristine, instance.capture());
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
  const needed = (path: string): boolean =>
    path.endsWith(".so") ? LIBRARIES.includes(path) : !ONLY_FOR_INITDB.test(path);
  return new Map([...files].filter(([path]) => needed(path)));
}
