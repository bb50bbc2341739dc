import { InvalidArgumentError, Option } from "commander";

export interface ServerOptions {
  port: number;
  host: string;
  data: string;
  content?: string;
}

function parsePort(text: string): number {
  if (!/^\d+$/.test(text.trim()) || Number(text) > 65_535) throw new InvalidArgumentError("A port is 0 to 65535.");
  return Number(text);
}

export const portOption = () =>
  new Option("--port <number>", "the port to listen on").env("PORT").default(3000).argParser(parsePort);

export const hostOption = () =>
  new Option("--host <address>", "the address to listen on; 0.0.0.0 is every one").default("127.0.0.1");

export const dataOption = () => new Option("--data <dir>", "the data folder").env("RUNTWICE_DATA").default("./data");

/** Ctrl+C or a service manager's stop finishes the requests in flight and closes the database. */
export function closeOnSignal(close: () => Promise<void>): void {
  let closing = false;
  for (const signal of ["SIGINT", "SIGTERM"]) {
    process.on(signal, () => {
      if (!closing) close().finally(() => process.exit(0));
      closing = true;
    });
  }
}
