import { once } from "node:events";
import { connect, createServer, type Socket } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { portOf, type Running } from "./running";

const BYTES_PER_MS = 10_000_000 / 8 / 1000;
const SLICE_BYTES = 16_384;

/** A 10 Mbit/s link to a server on loopback. All its connections share that rate, as they would on a real one. */
export async function slowLink(target: string): Promise<Running> {
  let freeAt = 0;
  const sockets = new Set<Socket>();

  async function trickle(from: Socket, to: Socket): Promise<void> {
    for await (const chunk of from) {
      for (let start = 0; start < chunk.length && !to.destroyed; start += SLICE_BYTES) {
        const slice: Buffer = chunk.subarray(start, start + SLICE_BYTES);
        // A timer that fires a little late must not lower the rate.
        freeAt = Math.max(freeAt, performance.now() - 10) + slice.length / BYTES_PER_MS;
        await sleep(freeAt - performance.now());
        to.write(slice);
      }
    }
    to.end();
  }

  const server = createServer({ noDelay: true }, (client) => {
    const upstream = connect(Number(new URL(target).port), "127.0.0.1");
    sockets.add(client).add(upstream);
    client.on("error", () => upstream.destroy()).pipe(upstream);
    trickle(upstream, client).catch(() => client.destroy());
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  return {
    url: `http://127.0.0.1:${portOf(server)}`,
    async stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
