import { type Bytes, list, Reader, readSections, SECTION, text, unsigned, writeSections } from "@/lib/files/wasm-file";

/** Drops a module's initial data, which the snapshot holds too, and all exports but these. */
export function trimWasm(wasm: Uint8Array, keptExports: string[]): Uint8Array {
  return writeSections(
    readSections(wasm)
      .filter(([id]) => id !== SECTION.data && id !== SECTION.dataCount)
      .map(([id, contents]) => [id, id === SECTION.export ? filterExports(contents, keptExports) : contents]),
  );
}

function filterExports(section: Uint8Array, names: string[]): Bytes {
  const exports = new Reader(section).list((reader) => ({
    name: new TextDecoder().decode(reader.sized()),
    kind: reader.number(),
    index: reader.number(),
  }));
  return list(
    exports.flatMap(({ name, kind, index }) => (names.includes(name) ? [[text(name), kind, unsigned(index)]] : [])),
  );
}
