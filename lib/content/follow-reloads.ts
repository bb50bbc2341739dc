import type { ContentStore } from "./content";
import { formatProblem } from "./problems";

/**
 * An admin's press reaches one instance, which announces it in the database. Given each announcement that is read
 * there, the function that this returns reloads this instance's own folder.
 */
export function followReloads(store: ContentStore): (announced: string | undefined) => Promise<void> {
  let seen: string | undefined;
  return async (announced) => {
    if (announced === undefined || announced === seen) return;
    seen = announced;
    if (announced.split(" ")[0] === store.current.version) return;
    const problems = await store.reload();
    if (problems.length > 0)
      console.error(["The content was not reloaded.", ...problems.map(formatProblem)].join("\n"));
  };
}
