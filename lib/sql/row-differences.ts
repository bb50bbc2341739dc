/**
 * On a page of a table or an index, each row starts much as the one before it does: with a header, and often with a key
 * and a time that grow by steps. Written as differences, those compress to less than half. Any bytes that look like a
 * page come back as they were, since each subtraction is undone in the opposite order.
 */

import { PAGE_BYTES } from "./core/format";

const HEADER = { endOfPointers: 12, sizeAndVersion: 18, bytes: 24 } as const;
const SIZE_AND_VERSION = PAGE_BYTES + 4;
const POINTER_BYTES = 4;
const ROW_START_BYTES = 40;

export function isPage(bytes: Uint8Array): boolean {
  if (bytes.length !== PAGE_BYTES) return false;
  const view = viewOf(bytes);
  return view.getUint16(HEADER.sizeAndVersion, true) === SIZE_AND_VERSION && endOfPointers(view) < PAGE_BYTES;
}

export function toDifferences(page: Uint8Array): void {
  const view = viewOf(page);
  const pointers = pointersOf(view).reverse();
  for (const at of pointers) addRowBefore(page, view, at, -1);
  for (const at of pointers) addPointerBefore(view, at, -1);
}

export function fromDifferences(page: Uint8Array): void {
  const view = viewOf(page);
  const pointers = pointersOf(view);
  for (const at of pointers) addPointerBefore(view, at, 1);
  for (const at of pointers) addRowBefore(page, view, at, 1);
}

const viewOf = (page: Uint8Array): DataView => new DataView(page.buffer, page.byteOffset, PAGE_BYTES);
const endOfPointers = (view: DataView): number => view.getUint16(HEADER.endOfPointers, true);

/** Where the pointer to each row but the first is. */
function pointersOf(view: DataView): number[] {
  const pointers: number[] = [];
  const end = endOfPointers(view);
  for (let at = HEADER.bytes + POINTER_BYTES; at + POINTER_BYTES <= end; at += POINTER_BYTES) pointers.push(at);
  return pointers;
}

function addPointerBefore(view: DataView, at: number, sign: number): void {
  view.setUint16(at, view.getUint16(at, true) + sign * view.getUint16(at - POINTER_BYTES, true), true);
}

/** A pointer has 15 bits of offset, 2 of state and 15 of length. */
function addRowBefore(page: Uint8Array, view: DataView, at: number, sign: number): void {
  const own = view.getUint32(at, true);
  const before = view.getUint32(at - POINTER_BYTES, true);
  const to = own & 0x7fff;
  const from = before & 0x7fff;
  const length = Math.min(ROW_START_BYTES, own >>> 17, before >>> 17, Math.abs(to - from));
  if (to < endOfPointers(view)) return;
  for (let byte = 0; byte < length; byte++) page[to + byte] = (page[to + byte] ?? 0) + sign * (page[from + byte] ?? 0);
}
