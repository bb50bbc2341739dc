import { useEffect, useMemo, useState } from "react";
import type { Draft } from "@/components/editor/use-draft";
import { followStored, readStored, storedKeys, writeStored } from "@/components/ui/browser-storage";
import { ownKey } from "@/components/ui/own-key";
import type { UserFiles } from "./file-rules";

export interface FileStore {
  files: UserFiles;
  /** The files whose last edits the browser has refused to store. */
  unsaved: ReadonlySet<string>;
  /** What cannot be stored stays on the page. */
  edit: (path: string, text: string) => void;
  /** Adds or replaces a file. If the browser refuses to store it, nothing changes and this is false. */
  put: (path: string, text: string) => boolean;
  remove: (path: string) => void;
  rename: (from: string, to: string) => boolean;
}

/** As drafts, they belong to one account, and a guest's can be taken into one. The lab's worker cannot reach them. */
const keyOf = (path: string): string => ownKey(`draft:file:${path}`);

function storedFiles(): UserFiles {
  const prefix = keyOf("");
  const keys = storedKeys().filter((key) => key.startsWith(prefix));
  return new Map(keys.map((key) => [key.slice(prefix.length), readStored(key) ?? ""]));
}

function withFile(files: UserFiles, path: string, text: string | null): UserFiles {
  if ((files.get(path) ?? null) === text) return files;
  const changed = new Map(files);
  if (text === null) changed.delete(path);
  else changed.set(path, text);
  return changed;
}

const isSame = (one: UserFiles, other: UserFiles): boolean =>
  one.size === other.size && [...one].every(([path, text]) => other.get(path) === text);

/** This account's files in this browser. Every tab shows the same ones, and follows the others' edits as they are made. */
export function useOwnFiles(): FileStore {
  const [stored, setStored] = useState<UserFiles>(new Map());
  const [pending, setPending] = useState<UserFiles>(new Map());

  useEffect(() => {
    function read() {
      const now = storedFiles();
      setStored((before) => (isSame(before, now) ? before : now));
    }
    return followStored(read);
  }, []);

  const files = useMemo(() => new Map([...stored, ...pending]), [stored, pending]);

  function put(path: string, text: string | null): boolean {
    if (!writeStored(keyOf(path), text)) return false;
    setStored((before) => withFile(before, path, text));
    setPending((before) => withFile(before, path, null));
    return true;
  }

  return {
    files,
    unsaved: new Set(pending.keys()),
    put,
    edit(path, text) {
      if (!put(path, text)) setPending((before) => withFile(before, path, text));
    },
    remove: (path) => void put(path, null),
    rename(from, to) {
      const text = files.get(from) ?? "";
      // There may be no room for two copies.
      writeStored(keyOf(from), null);
      if (put(to, text)) return put(from, null);
      writeStored(keyOf(from), stored.get(from) ?? null);
      return false;
    },
  };
}

/** Files that last until the page is left. */
export function usePassingFiles(initial: UserFiles): FileStore {
  const [files, setFiles] = useState(initial);

  function put(path: string, text: string | null): boolean {
    setFiles((before) => withFile(before, path, text));
    return true;
  }

  return {
    files,
    unsaved: new Set(),
    put,
    edit: put,
    remove: (path) => void put(path, null),
    rename: (from, to) => put(to, files.get(from) ?? "") && put(from, null),
  };
}

/** A file as an editor takes it. */
export function draftOf(store: FileStore, path: string): Draft {
  const edit = (text: string): void => store.edit(path, text);
  return { code: store.files.get(path) ?? "", edit, replace: edit, unsaved: store.unsaved.has(path) };
}
