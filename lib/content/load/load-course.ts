import { basename, join } from "node:path";
import type { Localized } from "@/lib/i18n/languages";
import { originalFirst } from "@/lib/i18n/localized-schema";
import { COURSE_FILE, LESSON_FILE } from "../file-names";
import { Folder, listFolder } from "../files/folder";
import { readYaml, type Yaml } from "../files/yaml-file";
import { languageOfFile } from "../mdx/addresses";
import type { Problem } from "../model";
import { type ReportProblem, reporter, suggestion } from "../problems";
import { type CourseSettings, courseSchema } from "../schemas";

export interface CourseFolder {
  slug: string;
  path: string;
  settings: Yaml<CourseSettings> | undefined;
  /** The lessons that sections name, in order, whether or not they exist. */
  listed: string[];
  /** The paths of its subfolders, by slug. */
  folders: Map<string, string>;
}

/** Those of a content folder. Their lessons are not read. */
export function readCourses(root: string, problems: Problem[]): CourseFolder[] {
  return listFolder(join(root, "courses")).folders.map((name) => readCourse(join(root, "courses", name), problems));
}

export function readCourse(path: string, problems: Problem[]): CourseFolder {
  const folder = Folder.read(path, problems, (name) => /^course\.ya?ml$/i.test(name));
  const settings = readYaml(folder, COURSE_FILE, courseSchema, problems);
  const folders = new Map(listFolder(path).folders.map((name) => [name.normalize(), join(path, name)]));
  const listed = settings
    ? checkSections(settings, [...folders.keys()], reporter(problems, folder.locate(COURSE_FILE)))
    : [];
  return { slug: basename(path).normalize(), path, settings, listed, folders };
}

/** Lesson folders that no section names. They are not served, so they do not stop a site from starting. */
export function unlistedLessons({ folders, listed }: CourseFolder): string[] {
  const named = new Set(listed);
  const others = [...folders].flatMap(([slug, path]) => (named.has(slug) ? [] : [path]));
  return others.filter((path) => listFolder(path).files.some((name) => name === LESSON_FILE || languageOfFile(name)));
}

function checkSections({ value, lineOf }: Yaml<CourseSettings>, folders: string[], report: ReportProblem): string[] {
  const requireLanguages = (text: Localized, ...path: (string | number)[]) => {
    originalFirst(text, value.languages);
    for (const language of value.languages.filter((each) => text[each] === undefined)) {
      report(lineOf(...path), `"${path.at(-1)}" lacks "${language}", which is one of the course's languages.`);
    }
  };
  requireLanguages(value.title, "title");
  requireLanguages(value.description, "description");

  const existing = new Set(folders);
  const listed = new Set<string>();
  const everyListed = new Set(value.sections.flatMap(({ lessons }) => lessons));
  const spare = folders.filter((name) => !everyListed.has(name));
  for (const [section, { title, lessons }] of value.sections.entries()) {
    requireLanguages(title, "sections", section, "title");
    for (const [index, slug] of lessons.entries()) {
      const line = () => lineOf("sections", section, "lessons", index);
      if (listed.has(slug)) report(line(), `The lesson "${slug}" is listed twice.`);
      else if (!existing.has(slug)) report(line(), `There is no lesson folder "${slug}".${suggestion(slug, spare)}`);
      listed.add(slug);
    }
  }
  return [...listed];
}
