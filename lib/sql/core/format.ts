/**
 * PostgreSQL is downloaded in two parts. The core has the functions and the pages of files that everyday SQL uses. The
 * rest is one WebAssembly module with all other functions, and with all other pages in a section of its own.
 */

/** What the worker calls the rest when it lacks it. No extension can have this name. */
export const REST = "/rest";
export const PAGES_SECTION = "pages";

/** The module name under which the rest imports the core's exports. */
export const CORE_MODULE = "core";
/** The core's flag that the rest is there. While it is 0, a call into the rest goes to `ABORT_IMPORT`. */
export const LINKED_EXPORT = "runtwice_linked";
export const ABORT_IMPORT = "_abort_js";

export const PAGE_BYTES = 8192;

/**
 * A page that the core lacks is a ticket: these words, the page's offset in the rest, and zeros. Tickets are copied
 * with their files, so a snapshot or a dataset means the same whether or not the rest had come when it was made.
 */
const TICKET_WORDS = [0x7a3c91e5, 0x0db4f268, 0x51c7ae93];
export const TICKET_BYTES: number = 4 * (TICKET_WORDS.length + 1);

export function writeTicket(page: Uint8Array, offset: number): void {
  page.fill(0).set(new Uint8Array(Uint32Array.of(...TICKET_WORDS, offset).buffer));
}

/** The offset in the rest of the page at `position`, if that is a ticket. */
export function ticketAt(file: Uint8Array | Int8Array, position: number): number | undefined {
  if (position + TICKET_BYTES > file.length) return undefined;
  const view = new DataView(file.buffer, file.byteOffset + position, TICKET_BYTES);
  const isTicket = TICKET_WORDS.every((word, index) => view.getUint32(4 * index, true) === word);
  return isTicket ? view.getUint32(TICKET_BYTES - 4, true) : undefined;
}
