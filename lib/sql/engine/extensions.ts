import {
  type Catalogue,
  DESCRIPTION_SECTION,
  type Description,
  EXTENSION_FOLDER,
  LIBRARY_FOLDER,
  type TextFiles,
} from "../extensions/format";
import type { Files } from "./disk";
import { type HostImports, hostFunction, type PostgresModule } from "./emscripten";
import { PLPGSQL } from "./libraries";
import type { Linker } from "./linker";
import type { Memory } from "./memory";

const SLASH = 47;
const LOOKED_FOR = new RegExp(`^(?:${EXTENSION_FOLDER}/([^/]+)\\.control|${LIBRARY_FOLDER}/([^/]+)\\.so)$`);
/** PostgreSQL looks for these by itself, and PGlite has none that works. */
const ENCODING_CONVERTER = /_and_|^cyrillic$|^euc2004_/;
/** Far above the numbers that Emscripten gives its files. */
const FIRST_INODE = 2 ** 30;

/**
 * Puts an extension's files on the disk at the moment when PostgreSQL looks for them, so that a database holds the
 * same whatever this instance has been given. PostgreSQL cannot wait for a download: if the extension is not here, the
 * statement fails, `onMissing` is told, and the caller must get it and start again from the state before.
 */
export class Extensions {
  /** The name is empty if only the catalogue is needed. */
  onMissing: (name: string) => void = () => {};
  #catalogue: Catalogue | undefined;
  readonly #added = new Map<string, Description>();
  #module: PostgresModule | undefined;

  constructor(
    memory: Memory,
    imports: HostImports,
    private readonly linker: Linker,
  ) {
    // A table's file has a relative path, and is spared the decoding.
    const absolute = (address = 0): string =>
      (memory.byte(address) === SLASH && this.#module?.UTF8ToString(address)) || "";
    const [stat, open] = [hostFunction(imports, "__syscall_stat64"), hostFunction(imports, "__syscall_openat")];
    imports.__syscall_stat64 = (path = 0, result = 0) => {
      const [, extension, library] = LOOKED_FOR.exec(absolute(path)) ?? [];
      const name = extension ?? library;
      if (name && this.#module) this.#install(this.#module, name);
      return stat(path, result);
    };
    imports.__syscall_openat = (folder = 0, path = 0, flags = 0, rest = 0) => {
      if (absolute(path) === EXTENSION_FOLDER && this.#module) this.#list(this.#module);
      return open(folder, path, flags, rest);
    };
  }

  attach(module: PostgresModule): void {
    this.#module = module;
  }

  setCatalogue(catalogue: Catalogue): void {
    this.#catalogue = catalogue;
  }

  add(wasm: WebAssembly.Module): void {
    const [section] = WebAssembly.Module.customSections(wasm, DESCRIPTION_SECTION);
    const description: Description = JSON.parse(new TextDecoder().decode(section));
    if (this.#added.has(description.library)) return;
    this.linker.link(pathOf(description.library), wasm, description.placement);
    for (const name of description.names) this.#added.set(name, description);
  }

  /** What must be added before a database with these files can run, since its backends may point into the libraries. */
  lackedBy(files: Files): string[] {
    return [...files.keys()].flatMap((path) => {
      const name = path.endsWith(".so") && LOOKED_FOR.exec(path)?.[2];
      return name && this.#isMissing(name) ? [name] : [];
    });
  }

  #isMissing(name: string): boolean {
    if (this.#added.has(name) || pathOf(name) === PLPGSQL) return false;
    return this.#catalogue?.names.includes(name) ?? !ENCODING_CONVERTER.test(name);
  }

  #install({ FS }: PostgresModule, name: string): void {
    const description = this.#added.get(name);
    if (!description) {
      if (this.#isMissing(name)) this.onMissing(name);
      return;
    }
    const path = pathOf(description.library);
    // The library's own file stays empty, and marks the extension as used.
    if (!FS.analyzePath(path).exists) write(FS, { ...description.files, [path]: "" });
    // PostgreSQL takes two libraries with one inode for the same, and remembers inodes from other instances.
    FS.lookupPath(path).node.id = FIRST_INODE + description.placement.firstSlot;
  }

  #list({ FS }: PostgresModule): void {
    if (!this.#catalogue) this.onMissing("");
    const absent = Object.entries(this.#catalogue?.listing ?? {}).filter(([path]) => !FS.analyzePath(path).exists);
    write(FS, Object.fromEntries(absent));
  }
}

function write(FS: PostgresModule["FS"], files: TextFiles): void {
  for (const [path, text] of Object.entries(files)) FS.writeFile(path, text);
}

function pathOf(library: string): string {
  return `${LIBRARY_FOLDER}/${library}.so`;
}
