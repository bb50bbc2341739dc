import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { BUILT_FOLDER, readManifest } from "@/lib/lab/built-files";
import type { LabFile } from "@/lib/lab/manifest";
import { readBuffer } from "@/lib/lab/node-platform";
import { type Postgres, type SandboxDatabase, startPostgres } from "@/lib/sql/postgres";

let started: Promise<Postgres> | undefined;

async function start() {
  const manifest = await readManifest();
  const { core, image, rest } = manifest.postgres;
  const { files } = JSON.parse(await readFile(join(BUILT_FOLDER, manifest.extensions.name), "utf8"));
  const compile = async ({ name }: LabFile) => WebAssembly.compile(await readFile(join(BUILT_FOLDER, name)));
  const postgres = await startPostgres(await compile(core), readBuffer(join(BUILT_FOLDER, image.name)));
  postgres.rest.add(await compile(rest));
  postgres.extensions.add(await compile(files.dict_snowball));
  return postgres;
}

export function testPostgres(): Promise<Postgres> {
  started ??= start();
  return started;
}

/** A new, empty database. All those of one test file share an instance. */
export async function openTestDatabase(): Promise<SandboxDatabase> {
  const postgres = await testPostgres();
  return postgres.open(postgres.base);
}
