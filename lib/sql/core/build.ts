import { customSection } from "@/lib/files/wasm-file";
import { createInstance } from "../engine/instance";
import { encodeImage } from "../image";
import { pack } from "../packing";
import type { Patch } from "../snapshot";
import { emptyDatabase } from "./empty-database";
import { PAGE_BYTES, PAGES_SECTION, TICKET_BYTES, writeTicket } from "./format";
import { Code } from "./split-code";
import recorded from "./used.json" with { type: "json" };

/** What goes into the core, as `npm run record:core` found it. A wrong list costs time, and never a result. */
export interface Used {
  functions: number[];
  /** The numbers of pages, by their file's path. */
  pages: Record<string, number[]>;
}

const used: Used = recorded;
const NEARLY_ALL = 0.75;

/** Turns PGlite's module into the three files from which an empty database is resumed. */
export async function buildPostgresFiles(
  wasm: Uint8Array<ArrayBuffer>,
): Promise<Record<"core" | "image" | "rest", Uint8Array>> {
  const patch = await emptyDatabase(await createInstance(await WebAssembly.compile(wasm)));
  const { files, pages } = takeUnusedPages(patch.files);
  return {
    ...new Code(wasm).split(new Set(used.functions), [customSection(PAGES_SECTION, pages)]),
    image: pack(encodeImage({ ...patch, files })),
  };
}

function takeUnusedPages(whole: Patch["files"]): { files: Patch["files"]; pages: Uint8Array } {
  const files = new Map(whole);
  const taken: Uint8Array[] = [];
  let offset = 0;
  for (const [path, contents] of whole) {
    if (!(contents instanceof Uint8Array) || !isWrittenInPages(path)) continue;
    const kept = used.pages[path] ?? [];
    // Which page of an index a new name goes to is chance.
    if (kept.length * PAGE_BYTES >= NEARLY_ALL * contents.length) continue;
    const file = contents.slice();
    for (let at = 0; at + TICKET_BYTES <= file.length; at += PAGE_BYTES) {
      if (kept.includes(at / PAGE_BYTES)) continue;
      const page = contents.subarray(at, at + PAGE_BYTES);
      writeTicket(file.subarray(at, at + PAGE_BYTES), offset);
      taken.push(page);
      offset += page.length;
    }
    files.set(path, file);
  }
  return { files, pages: Buffer.concat(taken) };
}

/** Tables and indexes, and what is installed with PostgreSQL and never written. */
function isWrittenInPages(path: string): boolean {
  return /^\/pglite\/(data\/(base\/\d+|global)\/\d+(_fsm|_vm)?$|share\/|icu\/)/.test(path);
}
