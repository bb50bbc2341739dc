import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { DEFINITION_FILE, type ExerciseBundle } from "@/lib/grading/bundle";
import type { DatasetSource } from "@/lib/lab/dataset";
import type { WheelSource } from "@/lib/lab/wheel-source";
import { chooseContentFolder } from "../content-folder";
import { Folder, listFolder } from "../files/folder";
import type { Problem } from "../model";
import { displayPath, problemsError, suggestion } from "../problems";
import { readDatasets } from "./datasets";
import { readExerciseFiles } from "./exercise-source";
import { readWheels } from "./wheels";

/** One exercise, by its folder's name or path, whatever state the rest of the content is in. */
export function findExercise(
  nameOrPath: string,
  contentFolder?: string,
): { root: string; bundle: ExerciseBundle; datasets: DatasetSource[]; wheels: WheelSource[] } {
  const given = resolve(basename(nameOrPath) === DEFINITION_FILE ? dirname(nameOrPath) : nameOrPath);
  const isPath = existsSync(join(given, DEFINITION_FILE));
  const root = chooseContentFolder(contentFolder, isPath ? given : undefined);
  const problems: Problem[] = [];
  const files = readExerciseFiles(
    Folder.read(isPath ? given : byName(root, nameOrPath), problems),
    undefined,
    problems,
  );
  if (!files || problems.length > 0) throw problemsError("This exercise does not load.", problems);
  return { root, bundle: files.bundle, datasets: readDatasets(root, []), wheels: readWheels(root, []) };
}

function byName(root: string, name: string): string {
  const inside = (path: string) => listFolder(path).folders.map((folder) => join(path, folder));
  const all = inside(join(root, "courses"))
    .flatMap(inside)
    .flatMap((lesson) => inside(join(lesson, "exercises")));
  const [found, ...others] = all.filter((path) => basename(path).toLowerCase() === name.trim().toLowerCase());
  const names = all.map((path) => basename(path));
  if (!found) throw new Error(`There is no exercise "${name}".${suggestion(name, names)}`);
  if (others.length === 0) return found;
  throw new Error(
    `Several exercises are called "${name}". Give a path: ${[found, ...others].map(displayPath).join(" or ")}.`,
  );
}
