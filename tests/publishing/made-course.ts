import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** The files of a course with one free lesson. */
export function madeCourse(id: string, { slug = id, lessonId = `${id}-intro`, text = "Hello.", more = {} } = {}) {
  const files: Record<string, string | Uint8Array> = {
    [`courses/${slug}/course.yaml`]: `{ id: ${id}, languages: [en], title: { en: ${id} }, description: { en: A course }, sections: [{ title: { en: One }, lessons: [intro] }] }`,
    [`courses/${slug}/intro/lesson.yaml`]: `{ id: ${lessonId}, level: beginner, minutes: 1, free: true }`,
    [`courses/${slug}/intro/en.mdx`]: `---\ntitle: Intro\n---\n\n${text}\n`,
    ...more,
  };
  return new Map<string, Uint8Array>(Object.entries(files).map(([path, body]) => [path, Buffer.from(body)]));
}

export function writeFiles(root: string, files: Iterable<[string, string | Uint8Array]>): string {
  for (const [path, body] of files) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), body);
  }
  return root;
}
