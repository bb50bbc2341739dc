"use client";

import { useState, useSyncExternalStore } from "react";
import { filled } from "@/components/shell/filled";
import { readStored, writeStored } from "@/components/ui/browser-storage";
import { Button } from "@/components/ui/button";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { useHydrated } from "@/components/ui/use-hydrated";
import type { Messages } from "@/lib/i18n/messages";
import type { Note } from "@/lib/progress/note";
import { NoteSync } from "@/lib/progress/note-sync";
import { callApi } from "@/lib/server/call-api";
import type { Personal } from "@/lib/server/shared-pages/blanks";
import { unsentNoteKey } from "./unsent-note-key";
import { useSyncMoments } from "./use-sync-moments";

interface Props {
  path: string;
  userId: string;
  note: Note;
  words: Messages["account"]["note"];
}

type PersonalProps = Pick<Props, "path" | "words"> & Record<"userId" | "text" | "revision", Personal>;

export function NoteEditor({ path, words, ...personal }: PersonalProps) {
  const userId = filled(personal.userId);
  const note = { text: filled(personal.text), revision: Number(filled(personal.revision)) };
  return <OwnNote key={`${userId} ${path}`} {...{ path, words, userId, note }} />;
}

function OwnNote({ words, ...source }: Props) {
  const sync = useNoteSync(source);
  const current = () => sync.state;
  const { text, status } = useSyncExternalStore(sync.subscribe, current, current);
  const reasons: Record<string, string> = {
    "signed-out": words.signedOut,
    "too-large": words.tooLong,
    "not-found": words.gone,
  };

  return (
    <div className="space-y-2">
      <TextArea
        label={words.label}
        placeholder={words.placeholder}
        value={text}
        readOnly={!useHydrated()}
        onChange={({ target }) => sync.edit(target.value)}
        onBlur={() => sync.flush()}
      />
      <p role="status" className="min-h-4 text-muted text-xs">
        {(status.kind === "saving" || status.kind === "saved") && words[status.kind]}
      </p>
      {"error" in status && (
        <Notice tone="warning">
          {reasons[status.error] ?? (status.kind === "refused" ? words.refused : words.unreachable)}{" "}
          {status.kept ? words.kept : words.notKept}
        </Notice>
      )}
      {status.kind === "conflict" && (
        <Notice tone="warning" title={words.conflict}>
          <blockquote className="mb-3 whitespace-pre-wrap border-l-2 pl-3">{status.theirs.text}</blockquote>
          <div className="flex flex-wrap gap-2">
            <Button size="sm" onClick={() => sync.resolve(`${status.theirs.text}\n\n${text}`)}>
              {words.keepBoth}
            </Button>
            <Button size="sm" onClick={() => sync.resolve(text)}>
              {words.keepMine}
            </Button>
            <Button size="sm" onClick={() => sync.resolve(status.theirs.text)}>
              {words.keepTheirs}
            </Button>
          </div>
        </Notice>
      )}
    </div>
  );
}

function useNoteSync({ path, userId, note }: Omit<Props, "words">): NoteSync {
  const [sync] = useState(() => {
    const key = unsentNoteKey(userId, path);
    return new NoteSync(note, {
      send: (sent) => callApi("PUT", path, { ...sent, userId }),
      readCopy: () => readStored(key),
      writeCopy: (copy) => writeStored(key, copy),
    });
  });

  useSyncMoments(sync);

  return sync;
}
