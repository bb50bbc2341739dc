import type { z } from "zod";
import { parseYaml } from "../files/yaml-file";
import type { ReportProblem } from "../problems";
import { frontMatterSchema } from "../schemas";

const FRONT_MATTER = /^(\s*---[ \t]*\n)((?:.*\n)*?)---[ \t]*(?=\n|$)/;

/** The body keeps the front matter's lines, blank, so that its line numbers are the editor's. */
export function splitFrontMatter(
  text: string,
  report: ReportProblem,
): Partial<z.infer<typeof frontMatterSchema>> & { body: string } {
  const [whole, opening = "", yaml = ""] = FRONT_MATTER.exec(text) ?? [];
  if (whole === undefined) {
    report(1, 'The title is missing. Start the file with three lines: "---", "title: Your title" and "---".');
    return { body: text };
  }
  const blanked = (part: string) => part.replace(/[^\n]/g, "");
  const fields = parseYaml(blanked(opening) + yaml, frontMatterSchema, report)?.value;
  return { ...fields, body: blanked(whole) + text.slice(whole.length) };
}
