/** WebAssembly's memory as numbers. */
export class Memory {
  #views = viewsOf(new ArrayBuffer(0));

  constructor(private readonly memory: WebAssembly.Memory) {}

  get bytes(): Uint8Array {
    return this.#current().bytes;
  }

  byte(address: number): number {
    return this.#current().numbers.getUint8(address);
  }

  setByte(address: number, value: number): void {
    this.#current().numbers.setUint8(address, value);
  }

  word(address: number): number {
    return this.#current().numbers.getUint32(address, true);
  }

  setWord(address: number, value: number): void {
    this.#current().numbers.setUint32(address, value, true);
  }

  long(address: number): bigint {
    return this.#current().numbers.getBigInt64(address, true);
  }

  /** A view is emptied when the memory grows. */
  #current(): Views {
    if (this.#views.bytes.length === 0) this.#views = viewsOf(this.memory.buffer);
    return this.#views;
  }
}

interface Views {
  bytes: Uint8Array;
  numbers: DataView;
}

function viewsOf(buffer: ArrayBuffer): Views {
  return { bytes: new Uint8Array(buffer), numbers: new DataView(buffer) };
}
