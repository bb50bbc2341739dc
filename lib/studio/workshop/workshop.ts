import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { ContentStore } from "@/lib/content/content";
import { CardCache } from "@/lib/content/load/card-cache";
import type { Serving } from "@/lib/content/load/lesson-source";
import type { LessonFile, Problem } from "@/lib/content/model";
import { presentProblems } from "@/lib/content/problems";
import { openContent } from "@/lib/content/store";
import type { FileList } from "@/lib/db/schema";
import type { Solution } from "@/lib/grading/grader";
import { graderOf } from "@/lib/grading/kinds/graders";
import type { Wanted } from "@/lib/grading/report";
import { judgeSubmission, type Submission } from "@/lib/grading/submission";
import type { Verdict } from "@/lib/grading/verdict";
import type { Language } from "@/lib/i18n/languages";
import { readManifest } from "@/lib/lab/built-files";
import type { DatasetSource } from "@/lib/lab/dataset";
import { LabError } from "@/lib/lab/lab";
import type { ServedManifest } from "@/lib/lab/manifest";
import { ServedDatasets } from "@/lib/lab/served-datasets";
import type { OpenedExercise } from "@/lib/progress/exercise-work";
import { type CourseFiles, listOf } from "@/lib/publishing/course-files";
import { idProblems } from "@/lib/publishing/trial/rules";
import { draftLabName, studioApi } from "../addresses";
import type { Acted, Action, CheckAnswer, DraftReport } from "../api";
import type { Edits } from "../edit-draft";
import { inStudioWords } from "../studio-words";
import type { CheckRequest } from "./check-draft";
import { openDraftExercise } from "./draft-exercises";
import { editsBy, readFolder, writeFolder } from "./draft-folder";
import { type DraftPage, draftPage } from "./draft-page";

export type DraftExercise = Omit<OpenedExercise, "account"> & { solution: Solution };

/** A wheel, or a dataset's image, or why that dataset does not load. */
export type DraftLabFile = Uint8Array | { fault: string } | undefined;

/** A draft, unpacked as a content folder and previewed as `runtwice dev` does, under a published course's rules. */
export class Workshop {
  #store: ContentStore | undefined;
  #slug = "";
  readonly #images: string;
  readonly #datasets: ServedDatasets;
  readonly #serving: Serving;
  #checkedCards: CardCache | undefined;

  constructor(
    private readonly courseId: string,
    private readonly root: string,
    private readonly cacheDir: string,
  ) {
    this.#serving = { isPublished: true, filesPath: `${studioApi(courseId)}/shown` };
    this.#images = join(cacheDir, "lab");
    this.#datasets = new ServedDatasets(() => this.#content.current.datasets, this.#images);
  }

  get #content(): ContentStore {
    if (!this.#store) throw new Error("The draft has not been read.");
    return this.#store;
  }

  files(): FileList {
    return listOf(readFolder(this.root));
  }

  /** Those of `paths` that `files` lacks are gone. */
  async take(slug: string, paths: string[], files: CourseFiles): Promise<void> {
    const { root, cacheDir } = this;
    this.#slug = slug;
    await writeFolder(root, paths, files);
    if (!this.#store) this.#store = await openContent({ folder: root, cacheDir, preview: true, ...this.#serving });
    else if (paths.length > 0) await this.#store.reload(paths.map((path) => join(root, path)));
  }

  report(): Omit<DraftReport, "key"> {
    const { folder, problems } = this.#content;
    const [course] = folder.courses;
    const { languages = [], sections = [] } = course?.settings?.value ?? {};
    const outline = sections.map(({ title, lessons }) => ({
      title,
      lessons: lessons.map((slug) => {
        const card = folder.lessons.get(course?.folders.get(slug) ?? "")?.card;
        return {
          slug,
          title: card?.title,
          exercises: card?.exercises.map(({ name, title }) => ({ name, title })) ?? [],
        };
      }),
    }));
    return { labKey: folder.labKey, languages, sections: outline, problems: this.#shown(problems) };
  }

  exerciseIds(): string[] {
    return this.#content.current.courses.flatMap(({ lessons }) =>
      lessons.flatMap(({ exercises }) => exercises.map(({ id }) => id)),
    );
  }

  page(slug: string, language: Language): Promise<DraftPage | null> {
    return draftPage(this.#content.current, slug, language);
  }

  async shownFile(lessonId: string, name: string): Promise<LessonFile | undefined> {
    const { current } = this.#content;
    const lesson = current.lessonById(lessonId);
    return lesson && current.file(lesson, name, true);
  }

  /** Its own files' names end in the query that leads back to this draft. */
  async labManifest(): Promise<ServedManifest> {
    const manifest = await readManifest();
    const own = (name: string) => `${name}?${new URLSearchParams({ course: draftLabName(this.courseId) })}`;
    const datasets = Object.entries(this.#datasets.fileNames(manifest)).map(([name, file]) => [name, own(file)]);
    const wheels = this.#content.current.wheels.map(({ entry }) => ({
      ...entry,
      file: { ...entry.file, name: own(entry.file.name) },
    }));
    return { ...manifest, datasets: Object.fromEntries(datasets), wheels };
  }

  async labFile(name: string): Promise<DraftLabFile> {
    const wheel = this.#content.current.wheels.find(({ entry }) => entry.file.name === name);
    if (wheel) return wheel.bytes;
    const isImage = Object.values(this.#datasets.fileNames(await readManifest())).includes(name);
    try {
      const path = isImage && (await this.#datasets.locate(name));
      return path ? await readFile(path) : undefined;
    } catch (error) {
      if (error instanceof LabError) return { fault: error.message };
      throw error;
    }
  }

  dataset(name: string): DatasetSource | undefined {
    return this.#content.current.datasets.find((dataset) => dataset.name === name);
  }

  /** Undefined if there is none, and null if it needs a check first. */
  async exercise(id: string): Promise<DraftExercise | null | undefined> {
    const { bundle, exercise } = await this.#open(id);
    if (!bundle || !exercise) return bundle && null;
    const { plan, version, definition, expected } = exercise;
    const solution = graderOf(bundle).solution(bundle, expected);
    return { plan, version, hints: definition.hints, courseSlug: draftLabName(this.courseId), solution };
  }

  async judge(id: string, code: string, submission: Submission): Promise<{ wanted: Wanted } | { verdict: Verdict }> {
    const { exercise } = await this.#open(id);
    if (!exercise) throw new Error("This exercise has changed.");
    return judgeSubmission(exercise, code, submission);
  }

  async act(action: Action): Promise<{ result: Acted; edits: Edits }> {
    const { act } = await import("./act");
    return editsBy(this.root, () => act(this.root, this.#slug, action, join(this.cacheDir, "uploads")));
  }

  async check(request: CheckRequest): Promise<{ result: CheckAnswer; edits: Edits }> {
    const { checkDraft } = await import("./check-draft");
    // It starts with the lessons that opening the draft has parsed.
    this.#checkedCards ??= new CardCache(this.cacheDir);
    const options = { ...this.#serving, cache: this.#checkedCards, imagesDir: this.#images };
    const { result, edits } = await editsBy(this.root, () => checkDraft(this.#content.folder, request, options));
    if ("jobs" in result) return { result, edits: new Map() };
    return { result: { ...result, problems: this.#shown(result.problems) }, edits };
  }

  async #open(id: string) {
    const { current } = this.#content;
    const bundle = current.exercise(id);
    return { bundle, exercise: bundle && (await openDraftExercise(current, bundle, this.#images)) };
  }

  #shown(problems: Problem[]): Problem[] {
    return inStudioWords([...presentProblems(idProblems(this.#content.folder, this.courseId)), ...problems]);
  }
}
