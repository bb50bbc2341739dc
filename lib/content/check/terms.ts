import { join } from "node:path";
import { TERMS_FILE } from "../file-names";
import type { LessonSource } from "../load/lesson-source";
import type { CourseFolder } from "../load/load-course";
import type { LoadedFolder } from "../load/load-folder";
import type { Problem } from "../model";
import { displayPath, isWithin, problemAt, suggestion } from "../problems";

/** The lessons that define each term, by its id. */
const definers = new WeakMap<CourseFolder, Map<string, string[]>>();

function definersIn({ courses, lessons }: LoadedFolder, lesson: string): Map<string, string[]> {
  const course = courses.find(({ path }) => isWithin(path, lesson));
  if (!course) return new Map();
  let byId = definers.get(course);
  if (byId) return byId;
  byId = new Map();
  for (const path of course.folders.values()) {
    for (const id of Object.keys(lessons.get(path)?.card?.terms ?? {})) byId.set(id, [...(byId.get(id) ?? []), path]);
  }
  definers.set(course, byId);
  return byId;
}

/** A `<Term>` that no lesson of the course defines, and a definition that is repeated or lacks a language. */
export function termProblems(content: LoadedFolder, { folder, terms, texts }: LessonSource): Problem[] {
  const defined = definersIn(content, folder.path);
  const own = terms?.value ?? {};
  const problems: Problem[] = [];
  for (const [id, term] of Object.entries(own)) {
    const report = (message: string, ...field: string[]) =>
      problems.push(problemAt(folder.locate(TERMS_FILE), terms?.lineOf(id, ...field) ?? 1, message));
    const other = defined.get(id)?.findLast((path) => path !== folder.path);
    if (other) report(`${displayPath(join(other, TERMS_FILE))} defines "${id}" too. Keep one of the two.`);
    for (const field of ["name", "definition"] as const) {
      const lacking = texts.map(({ language }) => language).filter((language) => !term[field][language]);
      if (lacking.length > 0) report(`"${id}" has no ${field} in ${lacking.join(" or ")}.`, field);
    }
  }
  for (const { file, uses } of texts) {
    for (const use of uses) {
      if (use.name !== "Term" || defined.has(use.props.of) || Object.hasOwn(own, use.props.of)) continue;
      const known = new Set([...defined.keys(), ...Object.keys(own)]);
      const advice = suggestion(use.props.of, [...known]) || ` Add it to ${TERMS_FILE} in the lesson that teaches it.`;
      problems.push(problemAt(file, use.line, `<Term>: the glossary has no "${use.props.of}".${advice}`));
    }
  }
  return problems;
}
