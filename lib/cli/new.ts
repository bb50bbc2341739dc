import { resolve } from "node:path";
import { Command, InvalidArgumentError, Option } from "commander";
import { contentFolderNear } from "@/lib/content/content-folder";
import { displayPath, formatProblem } from "@/lib/content/problems";
import { exerciseKinds, isExerciseKind } from "@/lib/content/scaffold/exercise-draft";
import {
  newCourse,
  newDataset,
  newDatasetFrom,
  newExercise,
  newLesson,
  type Wish,
} from "@/lib/content/scaffold/scaffold";
import type { Choices } from "@/lib/content/scaffold/spreadsheet/choices";
import type { ExerciseKind } from "@/lib/grading/kinds/schema";
import { interfaceLanguages, type Language } from "@/lib/i18n/languages";
import { contentOption } from "./content-option";
import { fileOptions } from "./file-options";
import { parseLanguages } from "./language-option";

interface Options extends Choices {
  content?: string;
  title?: string;
  languages: Language[];
  course?: string;
  lesson?: string;
  section?: number;
  paid?: boolean;
  kind: ExerciseKind;
  from?: string[];
}

export const command = new Command("new").description(
  "Make a course, lesson, exercise or dataset that works as it is.",
);

/** `make` gets the words before the name, nearest first: a lesson's course, or an exercise's lesson and course. */
function subcommand(
  name: string,
  form: string,
  make: (wish: Wish, options: Options, parents: string[]) => Promise<void>,
): Command {
  return command
    .command(name)
    .argument("<name...>", `its name in the content folder${form === "NAME" ? "" : `, as NAME or ${form}`}`)
    .addOption(contentOption())
    .action(async (words: string[], options: Options) => {
      // Never the bundled course: that lies inside the installed package.
      const root = resolve(options.content ?? contentFolderNear(process.cwd()) ?? "content");
      const parts = words.flatMap((word) => word.normalize().split(/[\\/]/)).map((part) => part.trim());
      const [own = "", ...parents] = parts.filter((part) => part !== "").reverse();
      if (parents.length >= form.split("/").length) throw new Error(`Name it as ${form}, with no spaces.`);
      await make({ root, name: own, title: options.title }, options, parents);
    });
}

/** Records the outcomes of what was just made, and says how to see it. */
async function record(path: string, { root }: Wish, options: Options): Promise<void> {
  console.log(`Made ${displayPath(path)}`);
  const { checkFolder } = await import("./check-folder");
  const { problems } = await checkFolder({ root, path, update: true });
  for (const problem of problems) console.log(formatProblem(problem));
  if (problems.length > 0) process.exitCode = 1;
  else console.log(`See it with: runtwice dev${contentArgument(options)}`);
}

function contentArgument({ content }: Options): string {
  return content ? ` --content "${content}"` : "";
}

subcommand("course", "NAME", (wish, options) => record(newCourse(wish, options.languages), wish, options))
  .description("Make a course with one lesson.")
  .option("--title <text>", "its title")
  .addOption(
    new Option("--languages <list>", "its languages, the original first")
      .argParser(parseLanguages)
      .default([...interfaceLanguages], interfaceLanguages.join(",")),
  );

subcommand("lesson", "COURSE/NAME", (wish, options, [course]) =>
  record(newLesson(wish, { course, ...options }), wish, options),
)
  .description("Make a lesson with a sandbox, and add it to a section.")
  .option("--title <text>", "its title")
  .option("--course <name>", "its course, if there are several")
  .option("--section <number>", "its section, counted from 1 (default: the last)", parseSection)
  .option("--paid", "give it a paywall");

subcommand("exercise", "COURSE/LESSON/NAME", (wish, options, [lesson, course]) =>
  record(newExercise(wish, { course, lesson, ...options }), wish, options),
)
  .description("Make a graded exercise, and add it to the end of a lesson.")
  .option("--title <text>", "its title")
  .option("--course <name>", "its course")
  .option("--lesson <name>", "its lesson, if there are several")
  .option("--kind <kind>", exerciseKinds.join(", "), parseKind, "sql-load");

const dataset = subcommand("dataset", "NAME", async (wish, options) => {
  if (!options.from) {
    const stray = fileOptions.find((option) => option.attributeName() in options);
    if (stray) throw new Error(`${stray.long} says how to read files. Name them with --from.`);
    return record(newDataset(wish), wish, options);
  }
  const { path, report } = await newDatasetFrom(wish, options.from, options);
  console.log([...report, `Made ${displayPath(path)}`].join("\n"));
  console.log(`Query it with: runtwice sql --dataset ${wish.name}${contentArgument(options)} FILE.sql`);
})
  .description("Make a dataset from your own files, or a sample one: a SQL file that loads CSV files beside it.")
  .option("--from <files...>", "CSV or TSV files, which become a table each, or a plain pg_dump");
for (const option of fileOptions) dataset.addOption(option);

function parseSection(text: string): number {
  if (!/^\d+$/.test(text.trim())) throw new InvalidArgumentError("Give its number, such as 2.");
  return Number(text);
}

function parseKind(text: string): ExerciseKind {
  const kind = text.trim().toLowerCase();
  if (!isExerciseKind(kind)) throw new InvalidArgumentError(`Choose from ${exerciseKinds.join(", ")}.`);
  return kind;
}
