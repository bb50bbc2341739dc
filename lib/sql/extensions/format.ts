/**
 * An extension is one file: its WebAssembly library, with a `Description` as JSON in a section of its own. It is made
 * and read by the same build.
 */

export const DESCRIPTION_SECTION = "runtwice";
/** The memory that every instance sets aside for the variables and constants of all the libraries. */
export const LIBRARY_BYTES: number = 1408 * 1024;

export const EXTENSION_FOLDER = "/pglite/share/postgresql/extension";
export const LIBRARY_FOLDER = "/pglite/lib/postgresql";

/** Texts by their paths on PostgreSQL's disk. */
export type TextFiles = Record<string, string>;

/** Where a library lies in the memory and the table of functions that are set aside. No two overlap. */
export interface Placement {
  firstByte: number;
  bytes: number;
  firstSlot: number;
  /** The slots that it fills itself. One more follows for each of its imports and exports. */
  ownSlots: number;
}

export interface Description {
  /** What PostgreSQL looks for it by: the extension's name, and its library's, which may differ. */
  names: string[];
  library: string;
  placement: Placement;
  files: TextFiles;
}

/** What there is to download. */
export interface Catalogue {
  names: string[];
  /** All that `pg_available_extensions` reads: the control files, and each script as an empty file. */
  listing: TextFiles;
}
