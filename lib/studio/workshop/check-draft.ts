// The checker runs here, and its lab work in the author's browser: Pyodide in Node is no barrier to a course's Python.
import { join } from "node:path";
import { setImmediate } from "node:timers/promises";
import { z } from "zod";
import { checkContent } from "@/lib/content/check/check";
import { exampleStamps } from "@/lib/content/check/examples";
import type { OtherCourse } from "@/lib/content/check/other-courses";
import type { LabWork } from "@/lib/content/check/session";
import { graphsSchema, outcomesSchema } from "@/lib/content/examples/outcomes";
import { Folder } from "@/lib/content/files/folder";
import type { CardCache } from "@/lib/content/load/card-cache";
import type { Serving } from "@/lib/content/load/lesson-source";
import type { LoadedFolder } from "@/lib/content/load/load-folder";
import { type LoadedLesson, type RecordedLesson, recordedLesson } from "@/lib/content/load/load-lesson";
import type { FileChange } from "@/lib/db/schema";
import { shortHash } from "@/lib/files/short-hash";
import { EXPECTED_FILE } from "@/lib/grading/bundle";
import { expectedSchema } from "@/lib/grading/expected";
import { readManifest } from "@/lib/lab/built-files";
import { LabError } from "@/lib/lab/lab";
import { type CourseFiles, pathIn, touchedBy } from "@/lib/publishing/course-files";
import { unrecordedExercises } from "@/lib/publishing/trial/rules";
import type { CheckAnswer, LabJob, LabResult, LabTask } from "../api";

const place = { line: z.int().optional(), message: z.string() };
const resultSchema = z.union([
  z.object({
    example: z.object({
      outcome: outcomesSchema.valueType,
      dags: graphsSchema.valueType.optional(),
      failure: z.object(place).optional(),
    }),
  }),
  z.object({
    exercise: z.object({
      expected: expectedSchema.nullable(),
      problems: z.array(z.object({ ...place, file: z.string(), path: z.array(z.string().or(z.int())).optional() })),
    }),
  }),
  z.object({ failure: z.object({ reason: z.enum(["time-limit", "crashed", "refused"]), message: z.string() }) }),
]);
/** Checked and not rebuilt, so that the recorded files come out as the command line writes them. */
const resultsSchema = z.record(
  z.string(),
  z.custom<LabResult>((value) => resultSchema.safeParse(value).success),
);

export interface CheckRequest {
  /** JSON of a `LabResult` by each job's key. */
  results: string;
  /** From what the site has. */
  changes: FileChange[];
  /** See `readReplacedFiles`. */
  replaced: CourseFiles;
  otherCourses?: OtherCourse[];
  /** A lesson, an exercise or a dataset. The default is the whole course. */
  path?: string;
}

/** Gives the jobs whose results it lacks. Once it has them all, it records them as `check --update` does. */
export async function checkDraft(
  content: LoadedFolder,
  { results, changes, replaced, otherCourses, path = "" }: CheckRequest,
  { imagesDir, ...options }: Serving & { cache: CardCache; imagesDir: string },
): Promise<CheckAnswer> {
  const { root, labKey } = content;
  const { engines } = await readManifest();
  const known = resultsSchema.parse(JSON.parse(results));
  const jobs = new Map<string, LabJob>();
  let what = "";
  const resultOf = (job: LabTask, name: string) => {
    const key = shortHash(JSON.stringify([job, labKey, engines]));
    const result = known[key];
    if (!result) jobs.set(key, { ...job, key, what: `${what}: ${name}` });
    if (result && "failure" in result) throw new LabError(result.failure.reason, result.failure.message);
    return result;
  };
  const labWork: LabWork = {
    async recordExample(_, example) {
      const result = resultOf({ example }, example.id);
      if (result && "example" in result) return result.example;
      throw new LabError("stopped", "It has not been run yet.");
    },
    async proveExercise(_, { definition, files: { [EXPECTED_FILE]: _recorded, ...files } }, origin) {
      const result = resultOf({ bundle: { definition, files }, origin }, definition.id);
      if (result && "exercise" in result) return result.exercise;
      throw new LabError("stopped", "It has not been run yet.");
    },
  };

  // A new dataset changes nothing that does not name it.
  const isNewData = ({ path, kind }: FileChange) => path.startsWith("datasets/") && kind === "added";
  const newData = changes.filter(isNewData).map((change) => change.path);
  const changed = changes.filter((change) => !isNewData(change)).map((change) => change.path);
  const isDoubted = touchedBy([...changed, ...(await staleExercises(content))]);
  const isLabSame = changed.every((file) => file.startsWith("courses/"));
  const doubted = isLabSame ? [...content.lessons.values()].filter((each) => isDoubted(pathIn(root, each.path))) : [];
  const updates: string[] = [];
  const { problems } = await checkContent({
    ...options,
    root,
    path: join(root, path),
    update: true,
    otherCourses,
    labWork,
    maxLabs: 1,
    imagesDir: async () => imagesDir,
    isProved: (place) => !newData.includes(pathIn(root, place)) && !isDoubted(pathIn(root, place)),
    provedExamples: new Set(doubted.flatMap((lesson) => exampleStamps(asOnSite(root, lesson, changes, replaced)))),
    onProgress: (progress) => {
      what = progress.what.replace(/^[^/]*\//, "");
    },
    onUpdate: (lines) => updates.push(...lines),
  });
  return jobs.size > 0 ? { jobs: [...jobs.values()] } : { problems, updates };
}

/** A lesson as the site has it. Its examples have passed a check, so one that is still the same need not be run. */
function asOnSite(root: string, lesson: LoadedLesson, changes: FileChange[], replaced: CourseFiles): RecordedLesson {
  const prefix = `${pathIn(root, lesson.path)}/`;
  const files = new Map(lesson.folder.files);
  for (const { path } of changes.filter((change) => change.path.startsWith(prefix))) {
    const bytes = replaced.get(path);
    if (bytes) files.set(path.slice(prefix.length), bytes);
    else files.delete(path.slice(prefix.length));
  }
  return recordedLesson(new Folder(lesson.path, files, () => {}), lesson.around);
}

/** Those that publishing would refuse, as after an upgrade of the site. */
async function staleExercises(content: LoadedFolder): Promise<string[]> {
  const stale: string[] = [];
  for (const lesson of content.lessons.values()) {
    stale.push(...(await unrecordedExercises(content, lesson)));
    await setImmediate();
  }
  return stale.map((folder) => pathIn(content.root, folder));
}
