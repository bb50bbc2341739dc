import {
  appended,
  type Bytes,
  list,
  Reader,
  readSections,
  SECTION,
  type Section,
  signed,
  sized,
  text,
  unsigned,
  writeSections,
} from "@/lib/files/wasm-file";
import { ABORT_IMPORT, CORE_MODULE, LINKED_EXPORT } from "./format";

const OP = {
  unreachable: 0x00,
  if: 0x04,
  end: 0x0b,
  call: 0x10,
  callIndirect: 0x11,
  localGet: 0x20,
  globalGet: 0x23,
  store8: 0x3a,
  const: 0x41,
  isZero: 0x45,
} as const;
const KIND = { table: 1, global: 3 } as const;
const [I32, FUNCTION_REFERENCE, NO_RESULT, MUTABLE] = [0x7f, 0x70, 0x40, 1];
/** Beside the program's own table, which is 0, this one holds every function for the other module to call. */
const BRIDGE = 1;

/** PGlite's module, as the build rearranges it. Its functions are counted from the first that is not imported. */
export class Code {
  readonly #sections: Section[];
  readonly #bodies: Uint8Array[];
  readonly #importedFunctions: string[];

  constructor(wasm: Uint8Array<ArrayBuffer>) {
    this.#sections = readSections(wasm);
    this.#bodies = this.#read(SECTION.code, (reader) => reader.sized());
    const imports = WebAssembly.Module.imports(new WebAssembly.Module(wasm));
    this.#importedFunctions = imports.filter(({ kind }) => kind === "function").map(({ name }) => name);
  }

  get functionCount(): number {
    return this.#bodies.length;
  }

  /** The module, with each function setting its own byte after `address` when it is called. */
  withMarks(address: number): Uint8Array<ArrayBuffer> {
    const bodies = this.#bodies.map((body, index) => {
      const reader = new Reader(body);
      const locals = reader.list(() => [unsigned(reader.number()), reader.number()]);
      const mark = [OP.const, 0, OP.const, 1, OP.store8, 0, unsigned(address + index)];
      return sized([list(locals), mark, reader.remainder()]);
    });
    return this.#with({ [SECTION.code]: list(bodies) });
  }

  /**
   * Two modules that share a memory, tables and globals. Every function keeps its number in both, so no instruction
   * changes: one module has its code, and the other a stub that calls it through the bridge.
   */
  split(used: ReadonlySet<number>, restSections: Section[]): Record<"core" | "rest", Uint8Array<ArrayBuffer>> {
    const numbers = [...this.#bodies.keys()];
    const [inCore, inRest] = [numbers.filter((n) => used.has(n)), numbers.filter((n) => !used.has(n))];
    const slots = new Map([...inCore, ...inRest].map((number, slot) => [number, slot]));
    const types = this.#read(SECTION.function, (reader) => reader.number());
    const parameterCounts = this.#read(SECTION.type, (reader) => {
      reader.number();
      return [reader.sized(), reader.sized()][0]?.length ?? 0;
    });
    const code = (isHere: (number: number) => boolean, guard: Bytes): Bytes =>
      list(
        this.#bodies.map((body, number) => {
          if (isHere(number)) return sized(body);
          const type = types[number] ?? 0;
          const args = Array.from({ length: parameterCounts[type] ?? 0 }, (_, index) => [OP.localGet, index]);
          const call = [OP.const, signed(slots.get(number) ?? 0), OP.callIndirect, unsigned(type), BRIDGE];
          return sized([list([]), guard, args, call, OP.end]);
        }),
      );
    const bridgeEntries = (first: number, own: number[]): Bytes => [
      [2, BRIDGE, OP.const, signed(first), OP.end, 0],
      list(own.map((number) => unsigned(this.#importedFunctions.length + number))),
    ];

    const globals = this.#read(SECTION.global, (reader) => {
      const [type = 0, mutability = 0] = Array.from({ length: 5 }, () => reader.number());
      return [type, mutability];
    });
    // The constants after the last variable are there only to be exported.
    const variables = globals.slice(0, globals.findLastIndex(([, mutability]) => mutability === MUTABLE) + 1);
    const shared = [
      ...[0, BRIDGE].map((index) => ({ kind: KIND.table, index, type: [FUNCTION_REFERENCE, 0, 0] })),
      ...variables.map((type, index) => ({ kind: KIND.global, index, type })),
    ].map((item) => ({ ...item, name: text(`runtwice_${item.kind}_${item.index}`) }));
    const abort = unsigned(this.#importedFunctions.indexOf(ABORT_IMPORT));
    const linked = unsigned(globals.length);
    const guard = [OP.globalGet, linked, OP.isZero, OP.if, NO_RESULT, OP.call, abort, OP.unreachable, OP.end];

    const core = this.#with({
      [SECTION.table]: appended(this.#section(SECTION.table), [[FUNCTION_REFERENCE, 0, unsigned(slots.size)]]),
      [SECTION.global]: appended(this.#section(SECTION.global), [[I32, MUTABLE, OP.const, 0, OP.end]]),
      [SECTION.export]: appended(this.#section(SECTION.export), [
        ...shared.map(({ name, kind, index }) => [name, kind, index]),
        [text(LINKED_EXPORT), KIND.global, linked],
      ]),
      [SECTION.element]: appended(this.#section(SECTION.element), [bridgeEntries(0, inCore)]),
      [SECTION.code]: code((number) => used.has(number), guard),
    });
    const fromCore = shared.map(({ name, kind, type }) => [text(CORE_MODULE), name, kind, type]);
    const rest = writeSections([
      [SECTION.type, this.#section(SECTION.type)],
      [SECTION.import, appended(this.#section(SECTION.import), fromCore)],
      [SECTION.function, this.#section(SECTION.function)],
      [SECTION.element, list([bridgeEntries(inCore.length, inRest)])],
      [SECTION.code, code((number) => !used.has(number), [])],
      ...restSections,
    ]);
    return { core, rest };
  }

  #with(changed: Record<number, Bytes>): Uint8Array<ArrayBuffer> {
    return writeSections(this.#sections.map(([id, contents]) => [id, changed[id] ?? contents]));
  }

  #read<T>(id: number, item: (reader: Reader) => T): T[] {
    return new Reader(this.#section(id)).list(item);
  }

  #section(id: number): Uint8Array {
    const [, contents] = this.#sections.find((section) => section[0] === id) ?? [];
    if (!contents) throw new Error(`This build of PGlite has no section ${id}.`);
    return contents;
  }
}
