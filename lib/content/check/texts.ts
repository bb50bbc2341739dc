import { DEFINITION_FILE } from "@/lib/grading/bundle";
import { drawDiagrams } from "../diagrams/draw-diagrams";
import type { LessonSource } from "../load/lesson-source";
import { treeOf } from "../mdx/readable-tree";
import type { Problem } from "../model";
import { problemAt, reporter } from "../problems";
import { type Linkable, linkProblems } from "./links";
import { termProblems } from "./terms";
import { translationProblems } from "./translations";

/** What a check finds in a lesson's texts, besides what loading them does. Nothing is run for it. */
export async function textProblems(content: Linkable, lesson: LessonSource): Promise<Problem[]> {
  const found = [...translationProblems(lesson.texts), ...termProblems(content, lesson), ...unshownExercises(lesson)];
  for (const { texts, folder } of [lesson, ...lesson.exercises]) {
    for (const text of texts) {
      const tree = treeOf(text);
      found.push(...linkProblems(content, lesson, { text, tree, folder }), ...text.flaws);
      await drawDiagrams(tree, text.language, reporter(found, text.file));
    }
  }
  return found;
}

function unshownExercises({ texts, exercises }: LessonSource): Problem[] {
  if (texts.length === 0 || !texts.every(({ whole }) => whole)) return [];
  const shown = texts.flatMap(({ uses }) => uses.flatMap((use) => (use.name === "Exercise" ? use.props.name : [])));
  return exercises
    .filter(({ name }) => !shown.includes(name))
    .map(({ name, folder }) => {
      const message = `The lesson does not show this exercise. Add <Exercise name="${name}" /> to its text.`;
      return problemAt(folder.locate(DEFINITION_FILE), 1, message);
    });
}
