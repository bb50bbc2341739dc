const section = { export: 7, data: 11, dataCount: 12 };
const headerBytes = 8;

/** Drops a module's initial data, which the snapshot holds too, and all exports but these. */
export function trimWasm(wasm: Uint8Array, keptExports: string[]): Uint8Array {
  const parts = [wasm.subarray(0, headerBytes)];
  const reader = new Reader(wasm.subarray(headerBytes));
  while (!reader.done) {
    const id = reader.number();
    const body = reader.bytes(reader.number());
    if (id === section.data || id === section.dataCount) continue;
    const kept = id === section.export ? filterExports(body, keptExports) : body;
    parts.push(encodeNumber(id), encodeNumber(kept.length), kept);
  }
  return Buffer.concat(parts);
}

function filterExports(body: Uint8Array, names: string[]): Uint8Array {
  const reader = new Reader(body);
  const kept: Uint8Array[] = [];
  for (let count = reader.number(); count > 0; count--) {
    const start = reader.position;
    const name = new TextDecoder().decode(reader.bytes(reader.number()));
    const [_kind, _index] = [reader.number(), reader.number()];
    if (names.includes(name)) kept.push(body.subarray(start, reader.position));
  }
  return Buffer.concat([encodeNumber(kept.length), ...kept]);
}

/** WebAssembly writes numbers in LEB128: seven bits a byte, lowest first. */
function encodeNumber(value: number): Uint8Array {
  return value < 128 ? Uint8Array.of(value) : Uint8Array.of((value & 127) | 128, ...encodeNumber(value >>> 7));
}

class Reader {
  position = 0;

  constructor(private readonly source: Uint8Array) {}

  get done(): boolean {
    return this.position >= this.source.length;
  }

  number(): number {
    const byte = this.source[this.position++] ?? 0;
    return byte < 128 ? byte : (byte & 127) + 128 * this.number();
  }

  bytes(length: number): Uint8Array {
    this.position += length;
    return this.source.subarray(this.position - length, this.position);
  }
}
