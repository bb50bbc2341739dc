import type { IncomingMessage } from "node:http";

const MINUTE_MS = 60_000;
/** About 64 kbit/s. */
const MIN_BYTES_A_MINUTE = 500_000;
/** Node's own limit, which holds however steadily a body comes. */
export const LONGEST_MS = 30 * MINUTE_MS;

/**
 * Drops a request whose body is still arriving after a minute in which too little came. So each route's own `maxBytes`
 * sets how long a body may take. The answer may take any time.
 */
export function limitArrival(request: IncomingMessage): void {
  const { headers, socket } = request;
  const hasBody = Number(headers["content-length"]) > 0 || headers["transfer-encoding"] !== undefined;
  if (!hasBody) return;
  let before = socket.bytesRead;
  const timer = setInterval(() => {
    const arrived = socket.bytesRead - before;
    before = socket.bytesRead;
    if (!request.complete && arrived >= MIN_BYTES_A_MINUTE) return;
    clearInterval(timer);
    if (!request.complete) socket.destroy();
  }, MINUTE_MS).unref();
  request.once("close", () => request.complete && clearInterval(timer));
}
