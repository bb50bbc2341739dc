import type { WheelEntry } from "@/lib/python/wheels/wheel";
import type { Catalogue } from "@/lib/sql/extensions/format";

/** A file of the lab. Its name holds a hash of its contents, so it can be cached for ever. */
export interface LabFile {
  name: string;
  /** Its size before compression. */
  bytes: number;
}

export interface Manifest {
  /** A digest of the source of all that runs and judges an answer. It is the same on every machine. */
  engines: string;
  browser: LabScripts;
  node: LabScripts;
  /** Everyday SQL runs on the core and the image, before the rest has come. */
  postgres: { core: LabFile; image: LabFile; rest: LabFile };
  /** An `ExtensionIndex`, which only a lab that looks for an extension downloads. */
  extensions: LabFile;
  python: { interpreter: LabFile; snapshot: LabFile; library: LabFile };
  /** Only for labs that run Bash. The browser and Node share it. */
  shell: { script: LabFile; jq: LabFile };
}

export interface ExtensionIndex extends Pick<Catalogue, "listing"> {
  files: Record<string, LabFile>;
}

export interface LabScripts {
  worker: LabFile;
  /** The scheduler and Pyodide's own script, which a lab with SQL alone never loads. */
  airflow: LabFile;
}

export interface ServedWheel extends WheelEntry {
  version: string;
  file: LabFile;
}

/** What a server adds: its content's wheels, and the file names of its datasets. */
export interface ServedManifest extends Manifest {
  datasets: Record<string, string>;
  wheels: ServedWheel[];
}

export const LAB_PATH = "/lab/";
export const MANIFEST_NAME = "manifest.json";

/** The status of the answer for a dataset that does not load. Its body says why. */
export const BAD_DATASET_STATUS = 422;

/** A request header. Only some browsers tell a page that they send it, so the server repeats it in `Server-Timing`. */
export const SAVE_DATA = "save-data";
