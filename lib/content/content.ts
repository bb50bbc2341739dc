import type { DatasetSource } from "@/lib/lab/dataset";
import type { Language } from "./languages";
import type { Course, ExerciseEntry, Image, Lesson, LessonText, Problem, SearchHit } from "./model";

/** A content folder as it was at one moment. It is held in memory, so later edits on disk do not show in it. */
export interface Content {
  /** Changes whenever any file does. */
  version: string;
  courses: Course[];
  datasets: DatasetSource[];
  course(slug: string): Course | undefined;
  courseById(id: string): Course | undefined;
  lesson(courseSlug: string, lessonSlug: string): Lesson | undefined;
  lessonById(id: string): Lesson | undefined;
  exerciseById(id: string): ExerciseEntry | undefined;
  /** `unlocked` says whether the reader has access to the lesson. A free lesson is whole either way. */
  lessonText(lesson: Lesson, language: Language, unlocked: boolean): Promise<LessonText>;
  /** Undefined unless the part of the lesson that this reader sees shows that image. */
  image(lesson: Lesson, path: string, unlocked: boolean): Promise<Image | undefined>;
  /** Best first. Text behind a paywall is searched only in courses for which `unlocked` is true. */
  search(query: string, language: Language, unlocked: (course: Course) => boolean): Promise<SearchHit[]>;
}

export interface ContentStore {
  /** The last content that loaded. Read it once per request. */
  readonly current: Content;
  /** Why the last reload left the old content in place; empty if it did not. */
  readonly problems: Problem[];
  /** Reads the folder again, and returns the problems that kept it from being taken. */
  reload(): Promise<Problem[]>;
  /** Calls the listener after every reload, taken or not. Returns the way to unsubscribe. */
  onReload(listener: () => void): () => void;
}
