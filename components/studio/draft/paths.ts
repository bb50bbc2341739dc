import type { DraftView } from "./draft-session";

export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

export const lessonFolder = ({ draft, place }: Pick<DraftView, "draft" | "place">): string =>
  `courses/${draft.slug}/${place.lesson}/`;

/** The names, from `folder`, of the files at any depth below it. */
export function namesIn({ draft }: Pick<DraftView, "draft">, folder: string): string[] {
  return Object.keys(draft.files).flatMap((path) => (path.startsWith(folder) ? path.slice(folder.length) : []));
}

/** The exercises' folders in the open lesson. */
export function exerciseNames(view: Pick<DraftView, "draft" | "place">): string[] {
  return [
    ...new Set(namesIn(view, `${lessonFolder(view)}exercises/`).flatMap((name) => /^([^/]+)\//.exec(name)?.[1] ?? [])),
  ];
}

export const languageOfFile = (path: string): string | undefined => /\/([^/]+)\.mdx$/.exec(path)?.[1];

/** The text that this one is a translation of. */
export function originalOf({ draft, report }: Pick<DraftView, "draft" | "report">, path: string): string | undefined {
  const original = path.replace(/[^/]+\.mdx$/, `${report?.languages[0]}.mdx`);
  return original !== path && draft.files[original] ? original : undefined;
}
