import { existsSync } from "node:fs";
import { readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";
import type { ContentStore } from "@/lib/content/content";
import { CardCache } from "@/lib/content/load/card-cache";
import { blockingProblems, type LoadedFolder, loadFolder } from "@/lib/content/load/load-folder";
import { formatProblem } from "@/lib/content/problems";
import { publishedLoader } from "@/lib/content/threads/published-loader";
import type { Db } from "@/lib/db/db";
import { logFailure, reasonOf } from "@/lib/db/failure";
import type { FileList } from "@/lib/db/schema";
import type { ServedDatasets } from "@/lib/lab/served-datasets";
import { courseCache } from "./cache-folders";
import { fileHash } from "./course-files";
import { pathProblems } from "./paths";
import { readFiles } from "./stored-files";
import { problemsWithin, unpack } from "./unpack";
import { findVersion, isLive, latestNames, type VersionName } from "./versions";

/** Past this an instance switches anyway, so as not to lag behind the others. Readers then wait for the dataset. */
const BUILD_WAIT_MS = 10_000;
const TRY_AGAIN_MS = 10_000;

export interface PublishingParts {
  db: Db;
  content: ContentStore;
  datasets: ServedDatasets;
  /** The site's cache. */
  cacheDir: string;
}

/** A published course that the site does not serve. */
export interface Trouble {
  courseId: string;
  number: number;
  reasons: string[];
}

interface Held extends VersionName {
  loaded?: LoadedFolder;
  reasons?: string[];
  /** When to load it again, if the fault was the database's or the disk's. */
  retryAt?: number;
}

/** Keeps this instance's content in step with the versions in the database. */
export class ServedVersions {
  #held: Held[] = [];
  #queue: Promise<unknown> = Promise.resolve();
  #told = new Set<string>();

  constructor(private readonly parts: PublishingParts) {}

  get troubles(): Trouble[] {
    return this.#held.flatMap(({ courseId, number, reasons = this.parts.content.setAside.get(courseId) }) =>
      reasons ? [{ courseId, number, reasons }] : [],
    );
  }

  /** Resolves once the latest versions are served. At the start, datasets are left until they are asked for. */
  catchUp({ isStart = false } = {}): Promise<void> {
    const turn = this.#queue.then(() => this.#catchUp(isStart));
    this.#queue = turn.catch(() => {});
    return turn;
  }

  /** For when no other instance can publish: catches up only if a version failed to load, and may load now. */
  async retry(): Promise<void> {
    if (this.#held.some(({ retryAt }) => retryAt)) await this.catchUp();
  }

  async #catchUp(isStart: boolean): Promise<void> {
    const { db, content, datasets, cacheDir } = this.parts;
    const latest = await latestNames(db);
    const held: Held[] = [];
    for (const name of latest.filter(isLive)) {
      const known = this.#held.find(
        ({ id, retryAt = Number.POSITIVE_INFINITY }) => id === name.id && Date.now() < retryAt,
      );
      held.push(known ?? (await this.#load(name)));
    }
    const fresh = held.filter((version) => !this.#held.includes(version));
    if (fresh.length === 0 && held.length === this.#held.length) return;

    if (!isStart) {
      const built = datasets.prepare(fresh.flatMap(({ loaded }) => loaded?.datasets ?? [])).catch(logFailure);
      await Promise.race([built, pause(BUILD_WAIT_MS, undefined, { ref: false })]);
    }
    this.#held = held;
    content.servePublished(held.flatMap(({ loaded }) => loaded ?? []));
    this.#tell();

    const tidy = async () => {
      for (const { courseId } of latest) {
        const { versions } = courseCache(cacheDir, courseId);
        const kept = held.find((version) => version.courseId === courseId)?.loaded?.root;
        const folders = existsSync(versions) ? (await readdir(versions)).map((name) => join(versions, name)) : [];
        for (const folder of folders) if (folder !== kept) await rm(folder, { recursive: true, force: true });
      }
      await datasets.removeUnused();
    };
    await tidy().catch(logFailure);
  }

  async #load(name: VersionName): Promise<Held> {
    const { db, cacheDir } = this.parts;
    const { cards, versions } = courseCache(cacheDir, name.courseId);
    const root = join(versions, name.id);
    try {
      const list = (await findVersion(db, name.id))?.files ?? {};
      const unfit = pathProblems(Object.keys(list));
      if (unfit.length > 0) return { ...name, reasons: unfit.map(formatProblem) };
      await unpack(await readFiles(db, name.courseId, await lacking(root, list)), root);
      const cache = new CardCache(cards);
      const loaded = await loadFolder(root, { cache, isPublished: true, loader: publishedLoader(name.courseId) });
      const problems = problemsWithin(root, blockingProblems(loaded));
      if (problems.length > 0) return { ...name, reasons: problems.map(formatProblem) };
      cache.save(loaded);
      return { ...name, loaded };
    } catch (error) {
      // Meanwhile readers keep the version that they had.
      const { loaded } = this.#held.find(({ courseId }) => courseId === name.courseId) ?? {};
      return { ...name, loaded, reasons: [`Cannot unpack it: ${reasonOf(error)}`], retryAt: Date.now() + TRY_AGAIN_MS };
    }
  }

  #tell(): void {
    const notices = this.troubles.map(({ courseId, number, reasons }) =>
      [`Version ${number} of the published course "${courseId}" is not served.`, ...reasons].join("\n  "),
    );
    for (const notice of notices) if (!this.#told.has(notice)) console.error(notice);
    this.#told = new Set(notices);
  }
}

/** The files that the cache does not have, or has damaged. */
async function lacking(root: string, list: FileList): Promise<FileList> {
  if (!existsSync(root)) return list;
  const lacks: FileList = {};
  for (const [path, hash] of Object.entries(list)) {
    if ((await readFile(join(root, path)).then(fileHash, () => "")) !== hash) lacks[path] = hash;
  }
  return lacks;
}
