import type { Endpoint } from "comlink";
import type { LabFile, LabScripts, Manifest, ServedWheel } from "../manifest";

/** Told how many more bytes have come. */
export type OnBytes = (count: number) => void;

export interface WorkerHandle {
  endpoint: Endpoint;
  terminate(): void;
}

/** What differs between a browser and Node. A method that cannot get its file fails with a `LabError`. */
export interface Platform {
  /** Nothing has to be downloaded, so nothing is gained by starting before all of PostgreSQL is there. */
  hasFilesAtHand?: boolean;
  savesData?(): boolean;
  manifest(): Promise<Manifest & { scripts: LabScripts; wheels?: ServedWheel[] }>;
  /** Whether the site still has the engines and datasets that `manifest` names. */
  isCurrent(): Promise<boolean>;
  spawn(script: LabFile, onFailure: (error: Error) => void): WorkerHandle;
  read(file: LabFile, onBytes: OnBytes): Promise<ArrayBuffer>;
  compile(file: LabFile, onBytes: OnBytes): Promise<WebAssembly.Module>;
  /** An address from which the worker may import this script. */
  scriptUrl(file: LabFile, onBytes: OnBytes): Promise<string>;
  dataset(name: string): Promise<ArrayBuffer>;
  /** If nothing has come since that instant of `performance.now()`, makes the downloads fail as stopped, and says so. */
  abandonIfSilent?(since: number): boolean;
}
