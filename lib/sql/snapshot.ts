import type { DiskSnapshot, OpenFile } from "./engine/disk";
import type { HeapSnapshot } from "./engine/heap";

/** A running PostgreSQL, whole: its memory, its files and its session. */
export interface Snapshot extends DiskSnapshot {
  heap: HeapSnapshot;
}

/** What turns one snapshot into another. It can be posted between threads. */
export interface Patch {
  heapLength: number;
  chunks: Map<number, Uint8Array | null>;
  /** Null is a directory. */
  files: Map<string, Uint8Array | null | "deleted">;
  open: readonly OpenFile[];
}

/** Snapshots share what did not change, so this compares identities, not bytes. */
export function diff(from: Snapshot, to: Snapshot): Patch {
  const patch: Patch = { heapLength: to.heap.length, chunks: new Map(), files: new Map(), open: to.open };
  to.heap.forEach((chunk, index) => {
    if (chunk !== from.heap[index]) patch.chunks.set(index, chunk);
  });
  for (const [path, contents] of to.files) {
    if (contents !== from.files.get(path)) patch.files.set(path, contents);
  }
  for (const path of from.files.keys()) {
    if (!to.files.has(path)) patch.files.set(path, "deleted");
  }
  return patch;
}

export function applyPatch(base: Snapshot, patch: Patch): Snapshot {
  const heap = Array.from({ length: patch.heapLength }, (_, index) =>
    patch.chunks.has(index) ? (patch.chunks.get(index) ?? null) : (base.heap[index] ?? null),
  );
  const files = new Map(base.files);
  for (const [path, contents] of patch.files) {
    if (contents === "deleted") files.delete(path);
    else files.set(path, contents);
  }
  return { heap, files, open: patch.open };
}

/** One patch with the effect of both. */
export function mergePatches(first: Patch, second: Patch): Patch {
  return {
    ...second,
    chunks: new Map([...first.chunks, ...second.chunks]),
    files: new Map([...first.files, ...second.files]),
  };
}
