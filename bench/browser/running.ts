import type { Server } from "node:net";

export interface Running {
  url: string;
  stop(): Promise<void>;
}

export function portOf(server: Server): number {
  const address = server.address();
  if (!(address instanceof Object)) throw new Error("The server is not listening on a port.");
  return address.port;
}
