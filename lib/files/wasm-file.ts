// As much of WebAssembly's binary format as it takes to rearrange a module without reading its instructions.

export const SECTION = {
  custom: 0,
  type: 1,
  import: 2,
  function: 3,
  table: 4,
  global: 6,
  export: 7,
  element: 9,
  code: 10,
  data: 11,
  dataCount: 12,
} as const;

export type Section = [id: number, contents: Uint8Array];
/** Bytes, in any nesting. */
export type Bytes = number | Uint8Array | readonly Bytes[];

const PREAMBLE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

export class Reader {
  #at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.#at >= this.bytes.length;
  }

  /** Also reads a single byte below 128, such as a type. */
  number(): number {
    const byte = this.bytes[this.#at++] ?? 0;
    return byte < 128 ? byte : byte - 128 + 128 * this.number();
  }

  sized(): Uint8Array {
    const length = this.number();
    this.#at += length;
    return this.bytes.subarray(this.#at - length, this.#at);
  }

  list<T>(item: (reader: Reader) => T): T[] {
    return Array.from({ length: this.number() }, () => item(this));
  }

  remainder(): Uint8Array {
    return this.bytes.subarray(this.#at);
  }
}

export function readSections(wasm: Uint8Array): Section[] {
  const reader = new Reader(wasm.subarray(PREAMBLE.length));
  const sections: Section[] = [];
  while (!reader.isDone) sections.push([reader.number(), reader.sized()]);
  return sections;
}

export function writeSections(sections: [id: number, contents: Bytes][]): Uint8Array<ArrayBuffer> {
  return join([PREAMBLE, sections.map(([id, contents]) => [id, sized(contents)])]);
}

export function customSection(name: string, contents: Uint8Array): Section {
  return [SECTION.custom, join([text(name), contents])];
}

export function unsigned(value: number): number[] {
  return value < 128 ? [value] : [128 + (value % 128), ...unsigned(value >>> 7)];
}

/** For a value that is not negative. */
export function signed(value: number): number[] {
  return value < 64 ? [value] : [128 + (value % 128), ...signed(value >>> 7)];
}

export function sized(contents: Bytes): Bytes {
  const bytes = join(contents);
  return [unsigned(bytes.length), bytes];
}

export const text = (value: string): Bytes => sized(new TextEncoder().encode(value));

export const list = (items: readonly Bytes[]): Bytes => [unsigned(items.length), items];

/** A section that is a list, with more items at its end. */
export function appended(section: Uint8Array, items: readonly Bytes[]): Bytes {
  const reader = new Reader(section);
  return [unsigned(reader.number() + items.length), reader.remainder(), items];
}

function join(bytes: Bytes): Uint8Array<ArrayBuffer> {
  const parts = (part: Bytes): Uint8Array[] =>
    typeof part === "number" ? [Uint8Array.of(part)] : part instanceof Uint8Array ? [part] : part.flatMap(parts);
  return Buffer.concat(parts(bytes));
}
