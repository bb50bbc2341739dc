import { basename, join, resolve } from "node:path";
import type { LabSetup } from "@/lib/airflow/setup";
import { bundledContent } from "@/lib/content/content-folder";
import { Folder } from "@/lib/content/files/folder";
import { CardCache } from "@/lib/content/load/card-cache";
import { type LessonSource, readLesson } from "@/lib/content/load/lesson-source";
import { type LoadedFolder, loadFolder } from "@/lib/content/load/load-folder";
import { displayPath, isWithin } from "@/lib/content/problems";

export interface LessonDag {
  path: string;
  source: string;
  dataset: string | undefined;
  prepare: string | undefined;
  setup: LabSetup;
  /** Which of the modules are DAG files to load as well. */
  load?: string[] | undefined;
}

/** The DAG examples, solutions and predictions of the lessons, as far as they lie under one of these paths. */
export async function loadLessonDags(paths: string[]): Promise<{ content: LoadedFolder; dags: LessonDag[] }> {
  const content = await loadFolder(bundledContent, { cache: new CardCache() });
  const dags = [...content.lessons]
    .flatMap(([path, { around }]) => dagsOf(path, readLesson(Folder.read(path, []), around, [])))
    .filter(({ path }) => paths.length === 0 || paths.some((wanted) => isWithin(resolve(wanted), path)))
    .filter((dag, index, all) => all.findIndex(({ path }) => path === dag.path) === index)
    .map((dag) => ({ ...dag, path: displayPath(dag.path) }));
  if (dags.length === 0) throw new Error(`No lesson has a DAG under ${paths.join(", ") || bundledContent}.`);
  return { content, dags };
}

function dagsOf(lesson: string, { examples, exercises }: LessonSource): LessonDag[] {
  const dags = [...examples.values()].flatMap(({ example }): LessonDag[] =>
    example.kind === "dag" ? [{ ...example, path: join(lesson, example.file), source: example.code }] : [],
  );
  for (const { name, files } of exercises) {
    const { definition, files: texts } = files?.bundle ?? {};
    if (definition?.kind !== "dag" && definition?.kind !== "dag-prediction") continue;
    const file = definition.kind === "dag" ? "solution.py" : "starter.py";
    const beside = Object.entries(texts ?? {}).filter(([path]) => path.startsWith("files/"));
    const modules = {
      ...definition.setup?.modules,
      ...Object.fromEntries(beside.map(([path, text]) => [basename(path), text])),
    };
    dags.push({
      path: join(lesson, "exercises", name, file),
      source: texts?.[file] ?? "",
      dataset: definition.dataset,
      prepare: definition.prepare,
      setup: { start: definition.date, ...definition.setup, modules },
      load: definition.kind === "dag" ? definition.load : undefined,
    });
  }
  return dags;
}

/** What this DAG needs that a real Airflow with only a database lacks. */
export function beyondTheDatabase({ source, setup }: LessonDag): string | undefined {
  const needs = (["world", "config", "connections"] as const).find((part) => Object.keys(setup[part] ?? {}).length > 0);
  const code = [source, ...Object.values(setup.modules ?? {})].join("\n");
  return needs ? `its setup's ${needs}` : /providers\.(amazon|http)|import requests/.exec(code)?.[0];
}
