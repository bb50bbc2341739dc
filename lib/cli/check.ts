import { existsSync, realpathSync } from "node:fs";
import { join, resolve } from "node:path";
import { Command } from "commander";
import { chooseContentFolder } from "@/lib/content/content-folder";
import { displayPath, formatProblem, isWithin } from "@/lib/content/problems";
import { SCHEMAS_FOLDER, writeJsonSchemas } from "@/lib/content/scaffold/json-schemas";
import { checkFolder } from "./check-folder";
import { contentOption } from "./content-option";

interface Options {
  content?: string;
  update?: boolean;
  mutants?: boolean;
  json?: boolean;
}

export const command = new Command("check")
  .description("Check content: load it, follow its links, run its examples and prove its exercises.")
  .argument("[path]", "a course, lesson, exercise or dataset (default: everything)")
  .addOption(contentOption())
  .option("--update", "record the examples' outcomes and the exercises' expected.json, and print what changes")
  .option("--mutants", "also make small changes to each solution, and list those that still pass")
  .option("--json", "print {lessons, exercises, problems} as JSON")
  .action(async (given: string | undefined, { content, update = false, mutants, json }: Options) => {
    const root = chooseContentFolder(content, given && existsSync(given) ? given : undefined);
    // With --json, standard output holds nothing else.
    const say = json ? console.error : console.log;
    if (content === undefined && given === undefined) console.error(`Checking ${displayPath(root)}`);
    const result = await checkFolder({
      root,
      path: given === undefined ? root : locate(given, root),
      update,
      mutants,
      onProgress: ({ done, total, what }) => console.error(`[${done + 1}/${total}] ${what}`),
      onUpdate: (lines) => say(lines.join("\n")),
    });
    if (update && given === undefined && existsSync(join(root, SCHEMAS_FOLDER))) {
      for (const file of writeJsonSchemas(root)) say(`Updated ${displayPath(file)}`);
    }

    const { lessons, exercises, problems } = result;
    const verdict = problems.length > 0 ? count(problems.length, "problem") : "no problems";
    const summary = `Checked ${count(lessons, "lesson")} and ${count(exercises, "exercise")}: ${verdict}.`;
    console.log(json ? JSON.stringify(result) : [...problems.map(formatProblem), summary].join("\n"));
    process.exitCode = problems.length > 0 ? 1 : 0;
  });

/** The path may be given from here, from the content folder or from its courses. */
function locate(given: string, root: string): string {
  const existing = [".", root, join(root, "courses")].map((base) => resolve(base, given)).filter(existsSync);
  if (existing.length === 0) throw new Error(`There is no file or folder ${given}.`);
  const realRoot = realpathSync(root);
  for (const path of existing) {
    if (isWithin(root, path)) return path;
    const real = realpathSync(path);
    if (isWithin(realRoot, real)) return join(root, real.slice(realRoot.length));
    if (isWithin(real, realRoot)) return root;
  }
  throw new Error(`${given} is outside the content folder ${root}. Name its folder with --content.`);
}

function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}
