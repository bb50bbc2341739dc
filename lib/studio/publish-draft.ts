import { and, count, inArray, isNotNull } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Content } from "@/lib/content/content";
import { isRecord } from "@/lib/content/file-names";
import type { Db } from "@/lib/db/db";
import { exerciseProgress } from "@/lib/db/schema";
import { changesBetween } from "@/lib/publishing/course-files";
import { differenceBetween } from "@/lib/publishing/difference";
import type { Outcome } from "@/lib/publishing/outcome";
import type { Publishing } from "@/lib/publishing/publishing";
import { findVersion } from "@/lib/publishing/versions";
import type { PassedExercise, Review } from "./api";
import { describeBehind } from "./catch-up";
import { type Draft, keyOf, readDraft, withDraft } from "./draft";
import { changedMeanwhile } from "./edit-draft";
import { isBehind, type StudioParts, siteCopy, startFrom } from "./site-copy";
import { inStudioWords } from "./studio-words";

/** What publishing would change. `shown` are the ids of the exercises that the draft's lessons show. */
export async function reviewDraft(
  parts: StudioParts,
  content: Content,
  courseId: string,
  shown: string[],
): Promise<Review> {
  const copy = await siteCopy(parts, courseId);
  const { db } = parts;
  const changedIn = ({ base, files }: Draft) => changesBetween(base, files).map(({ path }) => path);
  const { draft, bytes } = await readDraft(db, courseId, changedIn);
  const { key, files } = draft;
  if (isBehind(draft, copy))
    return withDraft(db, courseId, async (tx, now) => ({ key: now.key, behind: await describeBehind(tx, now, copy) }));
  const difference = await differenceBetween(db, courseId, copy, { files, bytes });
  return { key, difference, passed: await passedExercises(db, content, draft, changedIn(draft), shown) };
}

/** The ids come from the course that is served, so a draft cannot ask about another course's students. */
async function passedExercises(
  db: Db,
  content: Content,
  { courseId, slug }: Draft,
  changed: string[],
  shown: string[],
): Promise<PassedExercise[]> {
  const written = changed.filter((path) => !isRecord(path));
  const changedData = content
    .labOf(courseId)
    .datasets.filter(({ name, files }) =>
      [`${name}.sql`, ...Object.keys(files)].some((file) => changed.includes(`datasets/${file}`)),
    )
    .map(({ name }) => name);
  const touched = (content.courseById(courseId)?.lessons ?? [])
    .flatMap((lesson) =>
      lesson.exercises.map((entry) => ({ ...entry, path: `${lesson.slug}/exercises/${entry.name}` })),
    )
    .filter(
      ({ id, path }) =>
        !shown.includes(id) ||
        written.some((file) => file.startsWith(`courses/${slug}/${path}/`)) ||
        (changedData.length > 0 && changedData.includes(content.exercise(id)?.definition.dataset ?? "")),
    );
  const { exerciseId, passedAt } = exerciseProgress;
  const ids = touched.map(({ id }) => id);
  const passes = await db
    .select({ exerciseId, students: count() })
    .from(exerciseProgress)
    .where(and(inArray(exerciseId, ids), isNotNull(passedAt)))
    .groupBy(exerciseId);
  return touched.flatMap(({ id, title, path }) => {
    const students = passes.find((row) => row.exerciseId === id)?.students;
    return students ? [{ title, path, students, isRemoved: !shown.includes(id) }] : [];
  });
}

/** Publishes the draft whose `key` the author has reviewed. What is typed meanwhile stays in the draft. */
export async function publishDraft(
  parts: StudioParts & { publishing: Publishing },
  courseId: string,
  userId: string,
  { key, message }: { key: string; message: string },
): Promise<Outcome> {
  const { db, publishing } = parts;
  const copy = await siteCopy(parts, courseId);
  const { draft, bytes: files } = await readDraft(db, courseId, ({ files }) => Object.keys(files));
  if (draft.key !== key) throw changedMeanwhile();
  if (!draft.isChecked) throw new Refusal("unchecked", "Check the draft first.");
  // Publishing knows only of versions, and the content folder may have changed too.
  if (!copy.version && isBehind(draft, copy)) return { error: "unseen", message: "The site's course has changed." };

  const publisher = { who: { userId }, mayTouch: (id: string) => id === courseId };
  const seen = draft.versionId ? [draft.versionId] : [];
  const outcome = await publishing.publish(publisher, [{ courseId, files, seen }], { message });
  if ("error" in outcome) return { ...outcome, problems: inStudioWords(outcome.problems ?? []) };
  const [made] = outcome.versions;
  const version = made && (await findVersion(db, made.id));
  if (version) {
    await withDraft(db, courseId, async (tx, now) => {
      if (keyOf(now.base) === keyOf(draft.base)) await startFrom(tx, now, { ...version, version }, now.files);
    });
  }
  return outcome;
}
