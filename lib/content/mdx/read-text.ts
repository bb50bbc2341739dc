import type { Language } from "@/lib/i18n/languages";
import type { Folder } from "../files/folder";
import { readRequired } from "../files/yaml-file";
import type { Problem } from "../model";
import { reporter } from "../problems";
import { checkVideo } from "../video/video-tag";
import { decoded, isExternal } from "./addresses";
import { checkDrawings } from "./drawings";
import { findElements } from "./elements";
import { splitFrontMatter } from "./front-matter";
import { parseMdx } from "./parse";
import { checkRestrictions } from "./restrictions";
import { checkElements, isComponent, type Use } from "./uses";

const MAX_TEXT_LENGTH = 1_000_000;

/** A lesson's or an exercise's text in one language, before its body is parsed. */
export interface WrittenText {
  file: string;
  language: Language;
  title: string;
  summary: string;
  body: string;
}

export interface Text extends WrittenText {
  uses: Use[];
  /** False if a problem may have left some component out of `uses`. */
  whole: boolean;
  /** Problems that do not keep it from being shown, such as a diagram that stays a block of code. */
  flaws: Problem[];
}

export function readWrittenText(folder: Folder, language: Language, problems: Problem[]): WrittenText | undefined {
  const name = `${language}.mdx`;
  const source = readRequired(folder, name, problems, `Write it, or take "${language}" out of the course's languages.`);
  if (source === undefined) return undefined;
  const file = folder.locate(name);
  const report = reporter(problems, file);
  if (source.length > MAX_TEXT_LENGTH) {
    report(1, "This text is longer than a million characters. Split it into several lessons.");
    return undefined;
  }
  // Where "#" is typed with a modifier key, the space after it easily comes out non-breaking, and then starts no heading.
  const { title = "", summary = "", body } = splitFrontMatter(source.replace(/^(#{2,6})\u00a0/gm, "$1 "), report);
  return { file, language, title, summary, body };
}

export function readText(
  folder: Folder,
  language: Language,
  problems: Problem[],
  isPublished = false,
): Text | undefined {
  const written = readWrittenText(folder, language, problems);
  if (!written) return undefined;
  const { file, body } = written;
  const report = reporter(problems, file);
  const before = problems.length;
  const tree = parseMdx(body, report);
  const elements = tree && findElements(tree, report);
  const uses = checkElements(elements ?? [], report);
  const lostComponent = ({ line }: Problem) => {
    const tags = [...(body.split("\n")[line - 1] ?? "").matchAll(/<(\w+)/g)].filter(([, tag = ""]) => isComponent(tag));
    return tags.length > uses.filter((use) => use.line === line).length;
  };
  const whole = elements !== undefined && !problems.slice(before).some(lostComponent);
  if (tree && isPublished) checkRestrictions(tree, report);

  for (const { name: tag, props, line } of elements ?? []) {
    if (tag !== "img" || typeof props.src !== "string" || isExternal(props.src)) continue;
    if (!folder.bytes(decoded(props.src))) report(line, folder.whyMissing(decoded(props.src)));
  }
  for (const use of uses) if (use.name === "Video") checkVideo(use, folder, report);
  const flaws: Problem[] = [];
  if (tree) checkDrawings(tree, reporter(flaws, file));
  return { ...written, uses, whole, flaws };
}
