import { Command } from "commander";
import { parse } from "yaml";
import { imageCache } from "@/lib/content/author-cache";
import { findExercise } from "@/lib/content/load/find-exercise";
import { gradeAnswer } from "@/lib/grading/grade";
import { graderOf } from "@/lib/grading/kinds/graders";
import { openExercise } from "@/lib/grading/open-exercise";
import { originOf } from "@/lib/grading/origin";
import { evidenceLines, verdictMessage } from "@/lib/grading/story/message";
import type { Verdict } from "@/lib/grading/verdict";
import { defaultLanguage, inLanguage, type Language } from "@/lib/i18n/languages";
import { nodeLab } from "@/lib/lab/node-lab";
import { contentOption } from "./content-option";
import { parseLanguage } from "./language-option";
import { readUserFile } from "./user-file";

interface Options {
  content?: string;
  language: Language;
  json?: boolean;
}

export const command: Command = new Command("grade")
  .description("Grade an answer. Exits 0 if it passed, 1 if not, and 2 if it could not be graded.")
  .argument("<exercise>", "the exercise's folder name, or its path")
  .argument("<file>", "the answer: SQL, Python, or for a prediction, a quiz or a project YAML or JSON")
  .addOption(contentOption())
  .option("--language <code>", "the language of the feedback", parseLanguage, defaultLanguage)
  .option("--json", "print {passed, message}")
  // Commander exits 1 on bad usage, which here would mean that the answer failed.
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .action(async (name: string, path: string, options: Options) => {
    const verdict = await grade(name, path, options.content).catch((error: unknown) => {
      if (options.json && error instanceof Error)
        console.log(JSON.stringify({ passed: false, message: error.message }));
      throw error;
    });
    const message = verdictMessage(verdict, options.language);
    if (options.json) console.log(JSON.stringify({ passed: verdict.passed, message }));
    else {
      const title = verdict.scenario?.title;
      console.log(
        `${verdict.passed ? "PASS" : "FAIL"}${title ? `: ${inLanguage(title, options.language)}` : ""}\n${message}`,
      );
      for (const evidence of verdict.evidence) console.log(`\n${evidenceLines(evidence, options.language).join("\n")}`);
    }
    process.exitCode = verdict.passed ? 0 : 1;
  });

async function grade(name: string, path: string, content?: string): Promise<Verdict> {
  const { root, bundle, datasets, wheels } = findExercise(name, content);
  const text = readUserFile(path);
  const lab = nodeLab({ datasets, wheels, cacheDir: await imageCache(root, datasets) });
  try {
    const opened = await openExercise(bundle, await originOf(bundle, datasets, wheels), (work) => work(lab));
    if (!opened.exercise) throw new Error(`This exercise cannot be graded. ${opened.problem}`);
    const { exercise, isStale } = opened;
    if (isStale)
      console.error("expected.json is out of date, so the solution was run again. Run: runtwice check --update");
    return await gradeAnswer(lab, exercise, graderOf(exercise).answerFormat === "json" ? yamlAsJson(text) : text);
  } finally {
    await lab.close();
  }
}

/** Text that is not YAML is left for the judge, who says what an answer looks like. */
function yamlAsJson(text: string): string {
  try {
    return JSON.stringify(parse(text, { schema: "failsafe" }) ?? {});
  } catch {
    return text;
  }
}
