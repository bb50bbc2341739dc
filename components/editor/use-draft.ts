import { useEffect, useState } from "react";
import { followStored, readStored, writeStored } from "@/components/ui/browser-storage";
import { ownKey } from "@/components/ui/own-key";

/** Code that is kept by whoever shows the lab. */
export interface Edits {
  code: string;
  onChange: (code: string) => void;
}

export interface Draft {
  code: string;
  edit: (code: string) => void;
  /** Replaces the whole text, with `undo` on offer until the next edit. */
  replace: (code: string) => void;
  undo?: () => void;
  /** Withdraws that offer. */
  forgetUndo?: () => void;
  /** The browser refuses to store it. */
  unsaved: boolean;
  /** The other code that another tab has stored since. */
  rival?: string;
}

/**
 * Code that starts as `initial` and, given a key, keeps its edits in this browser, for this account. A tab shows what was last stored
 * until it is typed in. From then on it keeps its own text, through reloads too.
 */
export function useDraft(key: string | undefined, initial: string, edits?: Edits): Draft {
  const [own, setOwn] = useState<string | null>(null);
  const [stored, setStored] = useState<string | null>(null);
  const [unsaved, setUnsaved] = useState(false);
  const [replaced, setReplaced] = useState<string | null>(null);
  const name = key && ownKey(`draft:${key}`);

  useEffect(() => {
    if (!name) return;
    setOwn(readStored(name, "sessionStorage"));
    return followStored(() => setStored(readStored(name)));
  }, [name]);

  const code = edits?.code ?? own ?? stored ?? initial;

  function edit(next: string) {
    const draft = next === initial ? null : next;
    setReplaced(null);
    setOwn(draft);
    edits?.onChange(next);
    if (!name) return;
    const kept = writeStored(name, draft);
    writeStored(name, kept ? draft : null, "sessionStorage");
    setStored(draft);
    setUnsaved(!kept && draft !== null);
  }

  return {
    code,
    edit,
    unsaved,
    replace(next) {
      if (next === code) return;
      edit(next);
      setReplaced(code);
    },
    undo: replaced === null ? undefined : () => edit(replaced),
    forgetUndo: () => setReplaced(null),
    rival: name && !unsaved && code !== (stored ?? initial) ? (stored ?? initial) : undefined,
  };
}
