import { dirname, join } from "node:path";
import { labSetupSchema } from "@/lib/airflow/setup";
import { parseDuration } from "@/lib/airflow/time";
import type { LessonDag } from "../lesson-dags";

/**
 * The zip leaves a lab's files and web answers for the reader to supply. This is the lab as such a reader would edit
 * it: its files are under `folder`, its web services are at `origin`, all is there from the start, and nothing breaks.
 */
export function supplied(dag: LessonDag, folder: string, origin: string): LessonDag {
  const { world = [], faults: _faults, ...rest } = dag.setup;
  const folders = new Set(world.flatMap((entry) => ("file" in entry ? `${dirname(entry.file)}/` : [])));
  const moved = (text: string) =>
    [...folders].reduce(
      (edited, from) => edited.replaceAll(from, folder + from),
      text.replaceAll(/https?:\/\/[\w.-]+\.example\b/g, origin),
    );
  const setup = labSetupSchema.parse(JSON.parse(moved(JSON.stringify(rest))));
  setup.world = world
    .toSorted((a, b) => parseDuration(a.after ?? 0) - parseDuration(b.after ?? 0))
    .map(({ at: _at, after: _after, ...entry }) => {
      if ("file" in entry) return { ...entry, file: join(folder, entry.file) };
      return "http" in entry ? { ...entry, http: new URL(moved(entry.http), origin).href } : entry;
    });
  return { ...dag, source: moved(dag.source), setup };
}
