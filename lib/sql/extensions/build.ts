import { readdir, readFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { gunzipSync } from "node:zlib";
import { PGlite } from "@electric-sql/pglite";
import { unpackTar } from "modern-tar";
import { customSection, Reader, readSections, writeSections } from "@/lib/files/wasm-file";
import { DESCRIPTION_SECTION, type Description, LIBRARY_BYTES, LIBRARY_FOLDER, type TextFiles } from "./format";

/** These read the write-ahead log, which a sandbox throws away. */
const CANNOT_WORK = ["pg_walinspect", "pg_logicalinspect"];
const RENAMED: Record<string, string> = { _int: "intarray" };
const ALIGNMENT = 16;
const MEMORY_INFO = 1;

export interface BuiltExtensions {
  extensions: { names: string[]; bytes: Uint8Array }[];
  listing: TextFiles;
}

/** Turns the archives in PGlite's folder into one file for each library, and gives each library its place. */
export async function buildExtensions(folder: string): Promise<BuiltExtensions> {
  const built: BuiltExtensions = { extensions: [], listing: {} };
  let [firstByte, firstSlot] = [0, 0];
  const archives = (await readdir(folder)).filter((name) => name.endsWith(".tar.gz")).sort();
  for (const contents of await Promise.all([...archives.map((name) => readArchive(join(folder, name))), stemmers()])) {
    for (const [path, wasm] of contents.filter(([path]) => path.endsWith(".so"))) {
      const library = basename(path, ".so");
      const name = RENAMED[library] ?? library;
      if (CANNOT_WORK.includes(name)) continue;
      const module = await WebAssembly.compile(wasm);
      const placement = { firstByte, firstSlot, ...needsOf(module) };
      firstByte += Math.ceil(placement.bytes / ALIGNMENT) * ALIGNMENT;
      firstSlot += placement.ownSlots + WebAssembly.Module.imports(module).length;
      firstSlot += WebAssembly.Module.exports(module).length;

      const files = filesOf(name, contents);
      const names = [...new Set([name, library])];
      built.extensions.push({ names, bytes: described(wasm, { names, library, placement, files }) });
      for (const [file, text] of Object.entries(files)) {
        if (file.includes("/extension/")) built.listing[file] = file.endsWith(".control") ? text : "";
      }
    }
  }
  if (firstByte > LIBRARY_BYTES) throw new Error(`The extensions need ${firstByte} bytes. Raise LIBRARY_BYTES.`);
  return built;
}

type Archive = [path: string, contents: Uint8Array<ArrayBuffer>][];

async function readArchive(path: string): Promise<Archive> {
  const entries = await unpackTar(new Uint8Array(gunzipSync(await readFile(path))));
  const files = entries.flatMap(({ header, data }): Archive => {
    return data ? [[join("/pglite", header.name).replaceAll("\\", "/"), new Uint8Array(data)]] : [];
  });
  return files.sort(([a], [b]) => (a < b ? -1 : 1));
}

/** Full-text search's stemmers come with PostgreSQL itself, but are too large for every lab to load. */
async function stemmers(): Promise<Archive> {
  const path = `${LIBRARY_FOLDER}/dict_snowball.so`;
  const { Module } = await PGlite.create({ noInitDb: true });
  return [[path, new Uint8Array(Module.FS.readFile(path))]];
}

/** One archive may hold several extensions. */
function filesOf(name: string, contents: Archive): TextFiles {
  const isOwn = new RegExp(`/postgresql/(extension/${name}(\\.control|--.*\\.sql)$|tsearch_data/.)`);
  const own = contents.filter(([path]) => isOwn.test(path));
  return Object.fromEntries(own.map(([path, bytes]) => [path, new TextDecoder().decode(bytes)]));
}

/** Reads the start of the section that WebAssembly's convention for dynamic linking defines. */
function needsOf(module: WebAssembly.Module): { bytes: number; ownSlots: number } {
  const reader = new Reader(new Uint8Array(WebAssembly.Module.customSections(module, "dylink.0")[0] ?? []));
  const [kind, , bytes = 0, alignment = 0, ownSlots = 0] = Array.from({ length: 5 }, () => reader.number());
  if (kind !== MEMORY_INFO || 2 ** alignment > ALIGNMENT) throw new Error("A library's needs cannot be read.");
  return { bytes, ownSlots };
}

function described(wasm: Uint8Array, description: Description): Uint8Array {
  const json = new TextEncoder().encode(JSON.stringify(description));
  return writeSections([...readSections(wasm), customSection(DESCRIPTION_SECTION, json)]);
}
