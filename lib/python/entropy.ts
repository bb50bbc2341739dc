/** What Python gets for the system's random bytes: the same for the same seed. */
export class Entropy {
  private state = 0x811c9dc5;

  constructor(seed: string) {
    for (const byte of new TextEncoder().encode(seed)) this.state = Math.imul(this.state ^ byte, 0x01000193);
  }

  fill(bytes: Uint8Array): void {
    for (let index = 0; index < bytes.length; index++) {
      this.state = (this.state + 0x9e3779b9) | 0;
      const mixed = Math.imul(this.state ^ (this.state >>> 16), 0x85ebca6b);
      bytes[index] = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35) >>> 24;
    }
  }
}
