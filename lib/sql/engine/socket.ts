import type { HostImports } from "./emscripten";
import type { Memory } from "./memory";
import type { Exchange } from "./wire";

const EINTR = 27;

/** With PGlite's "native sockets" on, a backend's reads, writes and waits all come here. */
export class Socket {
  exchange: Exchange | undefined;
  /** The limit is in milliseconds, and negative if there is none. */
  onWait: (limit: number) => "timed out" | "look again" = () => "timed out";

  constructor(memory: Memory, imports: HostImports) {
    imports.__syscall_recvfrom = (_socket, address = 0, most = 0) => {
      const bytes = this.exchange?.take(most) ?? [];
      memory.bytes.set(bytes, address);
      return bytes.length;
    };
    imports.__syscall_sendto = (_socket, address = 0, length = 0) => {
      this.exchange?.receive(memory.bytes.slice(address, address + length));
      return length;
    };
    imports.__syscall_poll = (_files, _count, limit = 0) => (this.onWait(limit) === "timed out" ? 0 : -EINTR);
    imports.__syscall_poll_nonblocking = () => 0;
  }
}
