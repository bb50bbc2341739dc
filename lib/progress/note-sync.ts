import { storable } from "@/lib/grading/code";
import type { ApiResult } from "@/lib/server/call-api";
import type { Note, NoteSave } from "./note";

export type NoteStatus =
  | { kind: "idle" | "saving" | "saved" }
  /** `kept` says whether the browser holds a copy that would outlive the page. */
  | { kind: "unsent"; error: string; kept: boolean }
  | { kind: "conflict"; theirs: Note };

export interface NoteState {
  text: string;
  status: NoteStatus;
}

/** Text that the server has not confirmed. `sent` are saves whose answer never came, and which may have been stored. */
interface Unsent extends Note {
  sent: string[];
}

export interface NotePorts {
  send(note: Note): Promise<ApiResult<NoteSave>>;
  readCopy(): string | null;
  writeCopy(copy: string | null): boolean;
}

const typingPause = 600;
const retryPause = 3000;
const rememberedSaves = 20;

/** Keeps one note in step with the server. Until a save is confirmed, the text stays in the browser and is retried. */
export class NoteSync {
  state: NoteState;
  private revision: number;
  private sent: string[] = [];
  private kept = true;
  private sending = false;
  private timer: ReturnType<typeof setTimeout> | undefined;
  private readonly listeners = new Set<() => void>();

  constructor(
    stored: Note,
    private readonly ports: NotePorts,
  ) {
    this.state = { text: stored.text, status: { kind: "idle" } };
    this.revision = stored.revision;
  }

  subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Whether closing the page now would lose text. */
  get atRisk(): boolean {
    return !this.kept && this.unsaved;
  }

  private get unsaved(): boolean {
    return this.state.status.kind !== "idle" && this.state.status.kind !== "saved";
  }

  /** Takes up what an earlier page could not send. */
  resume(): void {
    const copy = parseCopy(this.ports.readCopy());
    if (!copy || this.unsaved) return;
    if (copy.text === this.state.text) return void this.ports.writeCopy(null);
    this.revision = copy.revision;
    this.sent = copy.sent;
    this.edit(copy.text);
  }

  edit(text: string): void {
    this.set(storable(text), this.unsaved ? this.state.status : { kind: "saving" });
    this.keepCopy();
    this.sendIn(typingPause);
  }

  /** Ends a conflict with the text that the writer chose. */
  resolve(text: string): void {
    if (this.state.status.kind !== "conflict") return;
    this.revision = this.state.status.theirs.revision;
    this.set(text, { kind: "saving" });
    this.edit(text);
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer);
    if (this.sending || !this.unsaved || this.state.status.kind === "conflict") return;
    const { text } = this.state;
    this.sent = [...new Set([...this.sent, text])].slice(-rememberedSaves);
    this.keepCopy();
    this.sending = true;
    const result = await this.ports.send({ text, revision: this.revision });
    this.sending = false;

    if (!result.ok) {
      this.set(this.state.text, { kind: "unsent", error: result.error, kept: this.kept });
      // Only an edit can cure a text that is too long.
      if (result.error !== "too-large" || this.state.text !== text) this.sendIn(retryPause);
      return;
    }
    const { saved, note } = result.data;
    if (!saved && !this.sent.includes(note.text)) return this.set(this.state.text, { kind: "conflict", theirs: note });
    this.revision = note.revision;
    this.sent = [];
    if (note.text !== this.state.text) {
      this.set(this.state.text, { kind: "saving" });
      return this.flush();
    }
    // Another tab may have left its own unsent text there.
    if (parseCopy(this.ports.readCopy())?.text === note.text) this.ports.writeCopy(null);
    this.set(note.text, { kind: "saved" });
  }

  private keepCopy(): void {
    const copy: Unsent = { text: this.state.text, revision: this.revision, sent: this.sent };
    this.kept = this.ports.writeCopy(JSON.stringify(copy));
  }

  private sendIn(delay: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), delay);
  }

  private set(text: string, status: NoteStatus): void {
    this.state = { text, status };
    for (const listener of this.listeners) listener();
  }
}

/** Checked by hand, since Zod is too heavy for a lesson's first load. */
function parseCopy(copy: string | null): Unsent | undefined {
  try {
    const { text, revision, sent } = JSON.parse(copy ?? "{}");
    return typeof text === "string" && Number.isInteger(revision) && Array.isArray(sent)
      ? { text, revision, sent }
      : undefined;
  } catch {
    return undefined;
  }
}
