import type { DiskSnapshot, OpenFile } from "./engine/disk";
import type { HeapSnapshot } from "./engine/heap";
import { mapRoster, type Roster } from "./sessions/roster";

/** What the instance holds: one backend's memory and open files, the shared memory, and the files. */
export interface InstanceState extends DiskSnapshot {
  heap: HeapSnapshot;
}

/** A running PostgreSQL, whole: its memory, its files and its sessions. */
export interface Snapshot extends InstanceState {
  roster: Roster<InstanceState>;
}

export interface MachinePatch {
  heapLength: number;
  chunks: Map<number, Uint8Array | null>;
  /** Null is a directory. */
  files: Map<string, Uint8Array | null | "deleted">;
  open: readonly OpenFile[];
}

/** What turns one snapshot into another. It can be posted between threads. */
export interface Patch extends MachinePatch {
  /** Its states are patches on the machine that this patch makes. */
  roster: Roster<MachinePatch>;
}

/** Snapshots share what did not change, so this compares identities, not bytes. */
export function diff(from: InstanceState, to: Snapshot): Patch {
  const roster = mapRoster(to.roster, (state, isParked) =>
    diffMachines(to, isParked ? { ...state, files: to.files } : state),
  );
  return { ...diffMachines(from, to), roster };
}

export function applyPatch(base: InstanceState, patch: Patch): Snapshot {
  const machine = patchMachine(base, patch);
  return { ...machine, roster: mapRoster(patch.roster, (state) => patchMachine(machine, state)) };
}

/** One patch with the effect of both. */
export function mergePatches(first: Patch, second: Patch): Patch {
  return {
    ...second,
    chunks: new Map([...first.chunks, ...second.chunks]),
    files: new Map([...first.files, ...second.files]),
  };
}

/** Posting a view would clone the whole buffer behind it, so this copies each out. */
export function forPosting(patch: Patch): Patch {
  const copies = new Map<Uint8Array, Uint8Array>();
  const detach = <K, V>(parts: Map<K, V | Uint8Array>): Map<K, V | Uint8Array> =>
    new Map(
      [...parts].map(([key, part]) => {
        if (!(part instanceof Uint8Array) || part.length === part.buffer.byteLength) return [key, part];
        const copy = copies.get(part) ?? part.slice();
        copies.set(part, copy);
        return [key, copy];
      }),
    );
  const detachAll = (state: MachinePatch): MachinePatch => ({
    ...state,
    chunks: detach(state.chunks),
    files: detach(state.files),
  });
  return { ...detachAll(patch), roster: mapRoster(patch.roster, detachAll) };
}

function diffMachines(from: InstanceState, to: InstanceState): MachinePatch {
  const patch: MachinePatch = { heapLength: to.heap.length, chunks: new Map(), files: new Map(), open: to.open };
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

function patchMachine(base: InstanceState, patch: MachinePatch): InstanceState {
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
