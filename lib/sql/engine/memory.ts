/** WebAssembly's memory as numbers. A view is lost when the memory grows, so none is kept. */
export class Memory {
  constructor(private readonly memory: WebAssembly.Memory) {}

  get bytes(): Uint8Array {
    return new Uint8Array(this.memory.buffer);
  }

  byte(address: number): number {
    return this.#view.getUint8(address);
  }

  setByte(address: number, value: number): void {
    this.#view.setUint8(address, value);
  }

  word(address: number): number {
    return this.#view.getUint32(address, true);
  }

  setWord(address: number, value: number): void {
    this.#view.setUint32(address, value, true);
  }

  long(address: number): bigint {
    return this.#view.getBigInt64(address, true);
  }

  get #view(): DataView {
    return new DataView(this.memory.buffer);
  }
}
