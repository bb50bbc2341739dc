import type { ContentStore } from "./content";
import { formatProblem } from "./problems";

/**
 * An admin's press reaches one instance, which announces it in the database. `read` fetches that announcement, and
 * this instance then reloads its own folder. Returns the way to stop.
 */
export function followReloads(
  store: ContentStore,
  read: () => Promise<string | undefined>,
  everyMs = 2000,
): () => void {
  let seen: string | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  const look = async () => {
    const announced = await read();
    if (announced === undefined || announced === seen) return;
    seen = announced;
    if (announced.split(" ")[0] === store.current.version) return;
    const problems = await store.reload();
    if (problems.length > 0)
      console.error(["The content was not reloaded.", ...problems.map(formatProblem)].join("\n"));
  };
  const schedule = () => {
    // If the database is away, the next look finds what this one missed.
    if (!stopped) timer = setTimeout(() => look().then(schedule, schedule), everyMs).unref();
  };
  schedule();
  return () => {
    stopped = true;
    clearTimeout(timer);
  };
}
