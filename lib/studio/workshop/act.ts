import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join, sep } from "node:path";
import { moveExercise, moveLesson, removeDataset, removeExercise, removeLesson } from "@/lib/content/scaffold/arrange";
import { exerciseKinds, isExerciseKind } from "@/lib/content/scaffold/exercise-draft";
import { newDataset, newDatasetFrom, newExercise, newLesson } from "@/lib/content/scaffold/scaffold";
import { pathIn } from "@/lib/publishing/course-files";
import { errorText } from "@/lib/text/error-text";
import type { Acted, Action } from "../api";

/** Does in the folder what `runtwice new` would. `scratch` is for uploaded files. */
export async function act(root: string, course: string, action: Action, scratch: string): Promise<Acted> {
  const folder = join(root, "courses", course);
  switch (action.do) {
    case "add-lesson":
      return { made: pathIn(root, newLesson({ ...action, root }, { ...action, course })) };
    case "add-exercise": {
      const { kind, lesson } = action;
      if (!isExerciseKind(kind)) throw new Error(`Choose the kind from ${exerciseKinds.join(", ")}.`);
      return { made: pathIn(root, newExercise({ ...action, root }, { course, lesson, kind })) };
    }
    case "add-dataset":
      return addDataset(root, action, scratch);
    case "move-lesson":
      moveLesson(folder, action.lesson, action.step);
      return {};
    case "remove-lesson":
      removeLesson(folder, action.lesson);
      return {};
    case "move-exercise":
      moveExercise(folder, action.lesson, action.name, action.step);
      return {};
    case "remove-exercise":
      removeExercise(folder, action.lesson, action.name);
      return {};
  }
}

async function addDataset(
  root: string,
  { name, files, choices, replace }: Extract<Action, { do: "add-dataset" }>,
  scratch: string,
): Promise<Acted> {
  if (files.length === 0) return { made: pathIn(root, newDataset({ root, name })) };
  if (replace) removeDataset(root, name);
  const unplaced = (text: string) => text.replaceAll(scratch + sep, "");
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(scratch);
  try {
    const paths = files.map((file) => {
      const path = join(scratch, file.name);
      if (existsSync(path)) throw new Error(`Two of the files are called ${file.name}. Rename one of them.`);
      writeFileSync(path, Buffer.from(file.base64, "base64"));
      return path;
    });
    const { path, report } = await newDatasetFrom({ root, name }, paths, choices);
    return { made: pathIn(root, path), report: report.map(unplaced) };
  } catch (error) {
    throw new Error(unplaced(errorText(error)), { cause: error });
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
