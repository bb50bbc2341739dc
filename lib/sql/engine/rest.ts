import { ABORT_IMPORT, CORE_MODULE, LINKED_EXPORT, PAGE_BYTES, PAGES_SECTION, ticketAt } from "../core/format";
import { PostgresCrash } from "./backend";
import { type FsNode, type HostImports, hostFunction, type PostgresModule } from "./emscripten";

/**
 * Joins the rest of PostgreSQL to its core, at any moment and with no change to memory. PostgreSQL cannot wait for a
 * download: if it needs the rest sooner, it crashes, `onMissing` is told, and the caller must get the rest and start
 * again from the state before.
 */
export class Rest {
  onMissing: () => void = () => {};
  #pages: Uint8Array | undefined;
  #link: ((wasm: WebAssembly.Module) => void) | undefined;

  constructor(imports: HostImports) {
    const abort = hostFunction(imports, ABORT_IMPORT);
    imports[ABORT_IMPORT] = () => (this.#pages ? abort() : this.#miss());
  }

  /** `imports` are those that the core was given. */
  attachCode({ exports }: WebAssembly.Instance, imports: WebAssembly.Imports): void {
    // Emscripten goes on adding to its own.
    const given = Object.fromEntries(Object.entries(imports).map(([name, values]) => [name, { ...values }]));
    this.#link = (wasm) => {
      new WebAssembly.Instance(wasm, { ...given, [CORE_MODULE]: exports });
      Object.assign(exports[LINKED_EXPORT] ?? {}, { value: 1 });
    };
  }

  /** PostgreSQL writes these files in whole pages or not at all, so only reading has to know of tickets. */
  attachFiles({ MEMFS, wasmMemory }: PostgresModule): void {
    const operations = MEMFS.ops_table.file.stream;
    const { read, mmap } = operations;
    operations.read = (stream, buffer, offset, length, position) => {
      const count = read(stream, buffer, offset, length, position);
      this.#redeem(stream.node, position, buffer.subarray(offset, offset + count));
      return count;
    };
    operations.mmap = (stream, length, position, ...flags) => {
      const mapped = mmap(stream, length, position, ...flags);
      const count = Math.min(length, stream.node.usedBytes - position);
      this.#redeem(stream.node, position, new Int8Array(wasmMemory.buffer, mapped.ptr, count));
      return mapped;
    };
  }

  add(wasm: WebAssembly.Module): void {
    this.#link?.(wasm);
    const [pages = new ArrayBuffer(0)] = WebAssembly.Module.customSections(wasm, PAGES_SECTION);
    this.#pages = new Uint8Array(pages);
  }

  /** Puts the real pages in place of the tickets in `copy`, which was read from the file at `position`. */
  #redeem({ contents }: FsNode, position: number, copy: Int8Array): void {
    if (!ArrayBuffer.isView(contents) || copy.length === 0) return;
    const end = position + copy.length;
    for (let page = position - (position % PAGE_BYTES); page < end; page += PAGE_BYTES) {
      const offset = ticketAt(contents, page);
      if (offset === undefined) continue;
      const [from, to] = [Math.max(page, position), Math.min(page + PAGE_BYTES, end)];
      copy.set((this.#pages ?? this.#miss()).subarray(offset + from - page, offset + to - page), from - position);
    }
  }

  #miss(): never {
    this.onMissing();
    throw new PostgresCrash("The rest of PostgreSQL has not been downloaded.");
  }
}
