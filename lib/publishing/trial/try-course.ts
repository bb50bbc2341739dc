import { join } from "node:path";
import { claimsIn } from "@/lib/content/claims";
import type { Content } from "@/lib/content/content";
import { COURSE_FILE, LESSON_FILE } from "@/lib/content/file-names";
import { CardCache } from "@/lib/content/load/card-cache";
import { datasetFile } from "@/lib/content/load/datasets";
import { blockingProblems, type LoadedFolder, loadFolder } from "@/lib/content/load/load-folder";
import type { Lesson, Problem } from "@/lib/content/model";
import { problemAt } from "@/lib/content/problems";
import { snapshotOf } from "@/lib/content/snapshot";
import { EXPECTED_FILE } from "@/lib/grading/bundle";
import type { Language } from "@/lib/i18n/languages";
import { readManifest } from "@/lib/lab/built-files";
import { buildDatasetImage, datasetFileName, findDatasetImage } from "@/lib/lab/dataset-images";
import { LabError } from "@/lib/lab/lab";
import { errorText } from "@/lib/text/error-text";
import { courseCache, imagesFolder } from "../cache-folders";
import { pathIn, touchedBy } from "../course-files";
import { DATASET_SECONDS, LESSON_SECONDS } from "../limits";
import type { TrialJob, TrialResult, TrialStep } from "./messages";
import { idProblems, isPageTooLarge, PAGE_TOO_LARGE, unrecordedExercises } from "./rules";

const NOT_RECORDED =
  "This was not recorded from these files with the site's release of Run Twice. Run `runtwice check --update` with that release.";

/** Does all that the site will do with a course: loads it, compiles its texts and builds its datasets. */
export async function tryCourse(job: TrialJob, onStep: (step: TrialStep) => void): Promise<TrialResult> {
  const { root, courseId, cacheDir } = job;
  const cardsFolder = courseCache(cacheDir, courseId).cards;
  const [cache, tried] = [new CardCache(cardsFolder), new CardCache(cardsFolder)];
  const onLesson = (path: string) => onStep({ file: join(path, LESSON_FILE), seconds: LESSON_SECONDS });
  const loaded = await loadFolder(root, { cache, isPublished: true, onLesson });
  const problems = [...blockingProblems(loaded), ...idProblems(loaded, courseId)];
  if (problems.length > 0) return { problems };

  const content = snapshotOf(loaded);
  const [[course], [folder], [claims]] = [content.courses, loaded.courses, claimsIn(loaded)];
  if (!course || !folder || !claims) return { problems: [problemAt(root, 1, "There is no course among these files.")] };

  const isTouched = touchedBy(job.changed);
  const isChanged = (path: string) => isTouched(pathIn(root, path));
  // A lesson's card is kept only once it has passed a trial. Its key does not cover the datasets or the engines.
  for (const [path, source] of loaded.lessons) {
    const { key, card } = source;
    const lesson = content.lessonById(card?.id ?? "");
    if (!lesson) continue;
    onLesson(path);
    if (!tried.get(key)) problems.push(...(await compileProblems(content, lesson, course.languages, path)));
    if (![path, join(folder.path, COURSE_FILE)].some(isChanged)) continue;
    for (const exercise of await unrecordedExercises(loaded, source))
      problems.push(problemAt(join(exercise, EXPECTED_FILE), 1, NOT_RECORDED));
  }
  if (problems.length === 0) problems.push(...(await datasetProblems(loaded, imagesFolder(cacheDir), onStep)));
  if (problems.length > 0) return { problems };
  cache.save(loaded);
  return { claims, title: course.title };
}

async function compileProblems(
  content: Content,
  lesson: Lesson,
  languages: Language[],
  path: string,
): Promise<Problem[]> {
  for (const language of languages) {
    const failure = (message: string) => [problemAt(join(path, `${language}.mdx`), 1, message)];
    try {
      await content.lessonText(lesson, language, false);
      if (await isPageTooLarge(content, lesson, language)) return failure(PAGE_TOO_LARGE);
    } catch (error) {
      return failure(`This lesson does not compile: ${errorText(error)}`);
    }
  }
  return [];
}

async function datasetProblems(
  { root, datasets }: LoadedFolder,
  images: string,
  onStep: (step: TrialStep) => void,
): Promise<Problem[]> {
  const manifest = await readManifest();
  for (const source of datasets) {
    const [file, image] = [datasetFile(root, source.name), datasetFileName(source, manifest)];
    if (findDatasetImage(image, images)) continue;
    onStep({ file, seconds: DATASET_SECONDS });
    try {
      await buildDatasetImage(source, join(images, image));
    } catch (error) {
      if (!(error instanceof LabError)) throw error;
      return [problemAt(file, 1, `This dataset does not load. ${error.message}`)];
    }
  }
  return [];
}
