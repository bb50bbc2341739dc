import { relative, sep } from "node:path";
import type { Root } from "mdast";
import { visit } from "unist-util-visit";
import type { Language } from "@/lib/i18n/languages";
import type { Folder } from "../files/folder";
import type { LessonSource } from "../load/lesson-source";
import type { LoadedFolder } from "../load/load-folder";
import { isExternal, type Target, targetOf } from "../mdx/addresses";
import { isJsx, propsOf } from "../mdx/elements";
import { rewriteAddresses } from "../mdx/links";
import type { Text } from "../mdx/read-text";
import { readableTree } from "../mdx/readable-tree";
import type { Problem } from "../model";
import { reporter, suggestion } from "../problems";
import { textIn } from "../text-work";
import type { OtherCourse } from "./other-courses";

/** The site's own pages that a lesson may link to. The empty one is the home page. */
const SITE_PAGES = ["", "playground", "account", "redeem", "sign-in", "sign-up", "classes", "terms", "privacy"];

export type Linkable = LoadedFolder & { otherCourses?: OtherCourse[] };

/** A text, with its tree and the folder that its addresses start from. */
interface ParsedText {
  text: Text;
  tree: Root;
  folder: Folder;
}

/** Links to other sites are not followed, so that a check needs no network and always gives the same answer. */
export function linkProblems(content: Linkable, lesson: LessonSource, { text, tree, folder }: ParsedText): Problem[] {
  const problems: Problem[] = [];
  const report = reporter(problems, text.file);
  const from = relative(content.root, folder.path).normalize().split(sep);
  const faultOf = (address: string): string | undefined => {
    if (address === "") return "It has no address.";
    const target = targetOf(address, from);
    if (target.kind === "external")
      return URL.canParse(address, "https://host") ? undefined : "It is not a valid address.";
    if (target.kind === "page") return pageFault(content, lesson, target, text.language);
    if (folder.bytes(target.name)) return undefined;
    // A browser reads a bare name as a lesson beside this one.
    const sibling = targetOf(`/${[...from.slice(0, 2), address].join("/")}`, from);
    const works = sibling.kind === "page" && !pageFault(content, lesson, sibling, text.language);
    return works ? undefined : folder.whyMissing(target.name);
  };
  rewriteAddresses(tree, (address, line, kind) => {
    if (kind === "image" && isExternal(address) && !/^data:/i.test(address))
      report(line, `Pages show no images from other sites. Copy "${address}" into this folder.`);
    if (kind === "embed" && isExternal(address)) {
      const advice = `Link to "${address}", or copy the file into this folder. For a video, use <Video src="…" />.`;
      report(line, `Pages embed nothing from other sites. ${advice}`);
    }
    // Loading has reported missing images.
    const fault = kind !== "image" && faultOf(address);
    if (fault) report(line, `Dead link "${address}". ${fault}`);
    return address;
  });
  return problems;
}

function pageFault(
  { courses, lessons, otherCourses = [] }: Linkable,
  own: LessonSource,
  { path, anchor }: Extract<Target, { kind: "page" }>,
  language: Language,
): string | undefined {
  const [area, courseSlug, lessonSlug, ...rest] = path;
  if (area === undefined) return anchorFault(own, anchor, language);
  const known = [...courses, ...otherCourses];
  if (area === "glossary" && path.length === 2 && known.some(({ slug }) => slug === courseSlug)) return undefined;
  if (area !== "courses" || courseSlug === undefined || rest.length > 0) {
    return path.length === 1 && SITE_PAGES.includes(area)
      ? undefined
      : "The site has no such page. Link to a lesson as ../LESSON.";
  }
  const { listed } = known.find(({ slug }) => slug === courseSlug) ?? {};
  const slugs = known.map(({ slug }) => slug);
  if (!listed) return `There is no course "${courseSlug}".${suggestion(courseSlug, slugs)}`;
  const course = courses.find(({ slug }) => slug === courseSlug);
  // A course or a lesson that does not load has its own problem reported.
  if (lessonSlug === undefined || (course && !course.settings)) return undefined;
  if (!listed.includes(lessonSlug)) return `The course has no lesson "${lessonSlug}".${suggestion(lessonSlug, listed)}`;
  const lesson = lessons.get(course?.folders.get(lessonSlug) ?? "");
  return anchor && lesson?.problems.length === 0 ? anchorFault(lesson.source(), anchor, language) : undefined;
}

/** Many links may lead to one text. */
const idsByText = new WeakMap<Text, string[]>();

function idsIn(text: Text, original: Text | undefined): string[] {
  const known = idsByText.get(text);
  if (known) return known;
  const ids: string[] = [];
  visit(readableTree({ text, original, outcomes: {}, whole: true }), (node) => {
    const id = node.type === "heading" ? node.data?.hProperties?.id : isJsx(node) ? propsOf(node)?.id : undefined;
    if (typeof id === "string") ids.push(id);
  });
  idsByText.set(text, ids);
  return ids;
}

function anchorFault({ texts, exercises }: LessonSource, anchor: string, language: Language): string | undefined {
  if (anchor === "" || texts.length === 0) return undefined;
  const ids = [...exercises.map(({ name }) => `exercise-${name}`), ...idsIn(textIn(texts, language), texts[0])];
  if (ids.includes(anchor)) return undefined;
  const note = texts[0]?.language === language ? "" : " A translation's headings have the original's ids.";
  return `No heading has that id.${note}${suggestion(anchor, ids)}`;
}
