import { errorText } from "@/lib/text/error-text";
import { claimsIn, setAsideAmong } from "./claims";
import type { Content, ContentStore } from "./content";
import { bundledContent, chooseContentFolder } from "./content-folder";
import { CardCache } from "./load/card-cache";
import type { Serving } from "./load/lesson-source";
import {
  blockingProblems,
  flawsIn,
  type LoadedFolder,
  type Loader,
  loadFolder,
  unlistedProblems,
} from "./load/load-folder";
import { strayWheels } from "./load/wheels";
import type { Problem } from "./model";
import { presentProblems, problemAt, problemsError } from "./problems";
import { snapshotOf } from "./snapshot";

interface OpenOptions extends Serving {
  /** The default is the bundled course. */
  folder?: string;
  cacheDir?: string;
  /** For an author: take whatever loads, and keep the last good state of what does not. */
  preview?: boolean;
  /** Called for each loading. The default parses on this thread. */
  newLoader?(): Loader;
}

/** Throws, listing every problem, if the content does not load. */
export async function openContent({
  folder = bundledContent,
  cacheDir,
  preview = false,
  newLoader,
  ...serving
}: OpenOptions = {}): Promise<ContentStore> {
  const root = chooseContentFolder(folder);
  const cache = new CardCache(cacheDir);
  const problemsOf = (loaded: LoadedFolder) => [
    ...blockingProblems(loaded),
    ...(preview ? [...flawsIn(loaded), ...unlistedProblems(loaded), ...strayWheels(loaded.root)] : []),
  ];

  let latest = await loadFolder(root, { ...serving, loader: newLoader?.(), cache });
  let problems = presentProblems(problemsOf(latest));
  if (problems.length > 0 && !preview) throw problemsError("The content does not load.", problems);
  cache.save(latest);
  let shown = latest;
  let current = snapshotOf(shown);
  let published: LoadedFolder[] = [];
  let setAside = new Map<string, string[]>();

  const setAsideBeside = (folder: LoadedFolder) => setAsideAmong(published.flatMap(claimsIn), claimsIn(folder));
  const show = () => {
    setAside = setAsideBeside(shown);
    const served = published.filter((loaded) => claimsIn(loaded).every(({ id }) => !setAside.has(id)));
    current = keepIfSame(current, snapshotOf(shown, served));
  };
  /** A reload must not take a published course away from its readers. */
  const newClashes = (folder: LoadedFolder) =>
    [...setAsideBeside(folder)]
      .filter(([id]) => !setAside.has(id))
      .flatMap(([id, clashes]) =>
        clashes.map((clash) => problemAt(root, 1, `${clash} The published course "${id}" has it too.`)),
      );

  const listeners = new Set<() => void>();
  const reload = async (changedPaths?: string[]): Promise<Problem[]> => {
    try {
      latest = await loadFolder(root, { ...serving, loader: newLoader?.(), cache, previous: latest, changedPaths });
      problems = presentProblems([...problemsOf(latest), ...newClashes(latest)]);
      if (preview || problems.length === 0) {
        shown = preview ? patchedWith(latest, shown) : latest;
        show();
      }
      if (!changedPaths) cache.save(latest);
    } catch (error) {
      problems = presentProblems([problemAt(root, 1, `Cannot read the content: ${errorText(error)}`)]);
    }
    for (const listener of listeners) listener();
    return problems;
  };

  let queue: Promise<unknown> = Promise.resolve();
  return {
    get current() {
      return current;
    },
    get problems() {
      return problems;
    },
    get folder() {
      return shown;
    },
    get folderClaims() {
      return claimsIn(shown);
    },
    get setAside() {
      return setAside;
    },
    servePublished(courses) {
      published = courses;
      show();
      for (const listener of listeners) listener();
    },
    reload(changedPaths) {
      const turn = queue.then(() => reload(changedPaths));
      queue = turn.catch(() => {});
      return turn;
    },
    onReload(listener) {
      listeners.add(listener);
      return () => void listeners.delete(listener);
    },
  };
}

function keepIfSame(old: Content, fresh: Content): Content {
  return old.version === fresh.version ? old : fresh;
}

/** Where an edit has broken a course or a lesson, what was shown of it stays. */
function patchedWith(latest: LoadedFolder, shown: LoadedFolder): LoadedFolder {
  const lessons = new Map(shown.lessons);
  for (const [path, lesson] of latest.lessons) if (lesson.problems.length === 0) lessons.set(path, lesson);
  const courses = latest.courses.map(
    (course) => (course.settings ? undefined : shown.courses.find(({ path }) => path === course.path)) ?? course,
  );
  return { ...latest, courses, lessons };
}
