import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { authorCache, makeAuthorCache } from "@/lib/content/author-cache";
import { CardCache } from "@/lib/content/load/card-cache";
import type { LoadedFolder } from "@/lib/content/load/load-folder";
import { shortHash } from "@/lib/files/short-hash";
import { writeWhole } from "@/lib/files/write-whole";
import { readManifest } from "@/lib/lab/built-files";

const MAX_EXAMPLES = 20_000;

/** What one publication from a folder leaves for the next. Losing it costs only time. */
export class FolderCache {
  readonly cards: CardCache;
  readonly #path: string;

  constructor(root: string) {
    this.#path = authorCache(root);
    this.cards = new CardCache(this.#path);
  }

  /** Those that have passed with these datasets, wheels and engines. See `CheckSession.provedExamples`. */
  async provedExamples(content: LoadedFolder): Promise<Set<string>> {
    const [heading, ...stamps] = (await readFile(join(this.#path, "examples"), "utf8").catch(() => "")).split("\n");
    return new Set(heading === (await labStamp(content)) ? stamps : []);
  }

  async save(content: LoadedFolder, provedExamples: Set<string>): Promise<void> {
    const lines = [await labStamp(content), ...[...provedExamples].slice(-MAX_EXAMPLES)];
    if (!makeAuthorCache(content.root)) return;
    // A full disk makes the next publication slower, and no more.
    await writeWhole(join(this.#path, "examples"), lines.join("\n")).catch(() => {});
    this.cards.save(content);
  }
}

const labStamp = async ({ labKey }: LoadedFolder) => shortHash(labKey + (await readManifest()).engines);
