import { useState, useSyncExternalStore } from "react";
import { Button } from "@/components/ui/button";
import { TextArea } from "@/components/ui/field";
import { Notice } from "@/components/ui/notice";
import { callApi } from "@/lib/api/call-api";
import type { Messages } from "@/lib/i18n/messages";
import type { Note } from "@/lib/progress/note";
import { NoteSync } from "@/lib/progress/note-sync";
import { storedCopy } from "./stored-copy";
import { unsentNoteKey } from "./unsent-note-key";
import { useSyncMoments } from "./use-sync-moments";

interface Props {
  path: string;
  userId: string;
  note: Note;
  words: Messages["account"]["note"];
}

/** A note that is saved as it is typed, and what stands in the way if it is not. */
export function SyncedNote({ words, ...source }: Props) {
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
  const [sync] = useState(
    () =>
      new NoteSync(note, { send: (sent) => callApi("PUT", path, sent), ...storedCopy(unsentNoteKey(userId, path)) }),
  );

  useSyncMoments(sync);

  return sync;
}
