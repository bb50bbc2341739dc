import { storedCopy } from "@/components/progress/stored-copy";
import { storedKeys, writeStored } from "@/components/ui/browser-storage";
import { ownKey } from "@/components/ui/own-key";
import { type ApiResult, callApi } from "@/lib/api/call-api";
import type { NoteSave } from "@/lib/progress/note";
import { NoteSync } from "@/lib/progress/note-sync";
import { studioApi } from "@/lib/studio/addresses";
import type { OpenedFile } from "@/lib/studio/api";
import { fileRoute, type Refused } from "./ask";

const TYPING_PAUSE_MS = 400;

export interface OpenFile {
  /** The last that the server is known to have had. */
  revision: number;
  /** Undefined for a file that is not for the editor. */
  sync: NoteSync | undefined;
  /** The answer to its last save, if that failed. */
  refused?: Refused;
}

const isUnsaved = ({ sync }: OpenFile): boolean =>
  sync !== undefined && !["idle", "saved"].includes(sync.state.status.kind);

/** The files that this page has opened. Each goes on saving after another is shown, and keeps unsent text in the browser. */
export class OpenFiles {
  readonly #files = new Map<string, OpenFile>();
  readonly #waiting = new Set<() => void>();

  constructor(
    private readonly courseId: string,
    private readonly on: { change(): void; saved(path: string): void },
  ) {}

  get(path: string | undefined): OpenFile | undefined {
    return this.#files.get(path ?? "");
  }

  get unsaved(): [path: string, sync: NoteSync][] {
    return [...this.#files].flatMap(([path, file]) => (file.sync && isUnsaved(file) ? [[path, file.sync]] : []));
  }

  /** Takes up what an earlier page could not send. */
  resume(): void {
    const prefix = this.#copyKey("");
    const paths = storedKeys().flatMap((key) => (key.startsWith(prefix) ? key.slice(prefix.length) : []));
    for (const path of paths) if (!this.#files.has(path)) void this.load(path);
  }

  /** Fetches a file, unless it has text that is not saved yet. */
  async load(path: string): Promise<ApiResult<OpenedFile>> {
    const before = this.#files.get(path)?.revision;
    const answer = await callApi<OpenedFile>("GET", studioApi(this.courseId) + fileRoute(path));
    const held = this.#files.get(path);
    if (!answer.ok || (held && (isUnsaved(held) || held.revision !== before || held.revision === answer.data.revision)))
      return answer;
    const { text, revision } = answer.data;
    const file: OpenFile = { revision, sync: undefined };
    this.#files.set(path, file);
    if (text !== null) file.sync = this.#syncOf(path, file, text);
    // A copy that is there later is another tab's.
    if (!held) file.sync?.resume();
    this.on.change();
    return answer;
  }

  /** Fetches those that someone else has changed. */
  follow(revisions: Record<string, number>): void {
    for (const [path, file] of this.#files)
      if (revisions[path] && revisions[path] !== file.revision && !isUnsaved(file)) void this.load(path);
  }

  /** Gives up text that is in conflict, or that was refused. */
  async abandon(path: string): Promise<void> {
    this.#files.delete(path);
    writeStored(this.#copyKey(path), null);
    await this.load(path);
  }

  flush(): void {
    for (const [, sync] of this.unsaved) void sync.flush();
  }

  /** Whether everything could be saved. */
  async settle(): Promise<boolean> {
    await Promise.all(this.unsaved.map(([, sync]) => sync.flush()));
    while (this.unsaved.some(([, sync]) => sync.state.status.kind === "saving"))
      await new Promise<void>((resolve) => this.#waiting.add(resolve));
    return this.unsaved.length === 0;
  }

  #syncOf(path: string, file: OpenFile, text: string): NoteSync {
    const key = this.#copyKey(path);
    const send = async (note: object) => {
      const answer = await callApi<NoteSave>("PUT", `${studioApi(this.courseId)}/file`, { ...note, path });
      file.refused = answer.ok ? undefined : answer;
      if (answer.ok) file.revision = answer.data.note.revision;
      if (answer.ok) this.on.saved(path);
      return answer;
    };
    const ports = { send, ...storedCopy(key) };
    const sync = new NoteSync({ text, revision: file.revision }, ports, TYPING_PAUSE_MS);
    sync.subscribe(() => {
      this.on.change();
      for (const wake of this.#waiting) wake();
      this.#waiting.clear();
    });
    return sync;
  }

  #copyKey(path: string): string {
    return ownKey(`studio:${this.courseId}:${path}`);
  }
}
