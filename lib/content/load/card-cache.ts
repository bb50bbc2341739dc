import { mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { z } from "zod";
import { packageRoot } from "@/lib/files/package-root";
import { shortHash } from "@/lib/files/short-hash";
import { type LessonCard, lessonCardSchema } from "./lesson-card";

const fileSchema = z.object({ release: z.string(), cards: z.record(z.string(), lessonCardSchema) });

/** The cards of lessons that loaded with no problem, by a hash of all that went into them. Losing it costs only time. */
export class CardCache {
  private cards = new Map<string, LessonCard>();
  private readonly file: string | undefined;
  /** Another release may judge the same files differently. */
  private readonly release = shortHash(
    Buffer.concat([readFileSync(join(packageRoot, "package.json")), readFileSync(import.meta.filename)]),
  );
  private changed = false;

  constructor(folder?: string) {
    this.file = folder && join(folder, "cards.json");
    try {
      const saved = this.file ? fileSchema.parse(JSON.parse(readFileSync(this.file, "utf8"))) : undefined;
      if (saved?.release === this.release) this.cards = new Map(Object.entries(saved.cards));
    } catch {
      // Missing or damaged: every lesson is parsed afresh.
    }
  }

  get(key: string): LessonCard | undefined {
    return this.cards.get(key);
  }

  set(key: string, card: LessonCard): void {
    this.cards.set(key, card);
    this.changed = true;
  }

  /** Keeps only the cards of this folder's lessons. */
  save({ lessons }: { lessons: ReadonlyMap<string, { key: string }> }): void {
    if (!this.file || !this.changed) return;
    const keys = new Set([...lessons.values()].map(({ key }) => key));
    this.cards = new Map([...this.cards].filter(([key]) => keys.has(key)));
    this.changed = false;
    try {
      mkdirSync(dirname(this.file), { recursive: true });
      const draft = `${this.file}.${process.pid}`;
      writeFileSync(draft, JSON.stringify({ release: this.release, cards: Object.fromEntries(this.cards) }));
      renameSync(draft, this.file);
    } catch {
      // A read-only disk makes the next start slower, and no more.
    }
  }
}
