import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { exerciseSchema } from "@/lib/grading/kinds/schema";
import { formatJson } from "../files/json-file";
import { courseSchema, labFileSchema, lessonSchema } from "../schemas";

export const SCHEMAS_FOLDER = "schemas";

const schemas = { course: courseSchema, lesson: lessonSchema, exercise: exerciseSchema, lab: labFileSchema };

/** The first line of a YAML file that lies `depth` folders below the content folder. Editors complete and check by it. */
export function schemaComment(name: keyof typeof schemas, depth: number): string {
  return `# yaml-language-server: $schema=${"../".repeat(depth)}${SCHEMAS_FOLDER}/${name}.schema.json`;
}

/** Returns the files that it had to write. */
export function writeJsonSchemas(root: string): string[] {
  mkdirSync(join(root, SCHEMAS_FOLDER), { recursive: true });
  return Object.entries(schemas).flatMap(([name, schema]) => {
    const file = join(root, SCHEMAS_FOLDER, `${name}.schema.json`);
    // Written out in full, an exercise's schema would repeat its steps and checks for each kind.
    const reused = name === "exercise" ? "ref" : "inline";
    const text = formatJson(z.toJSONSchema(schema, { io: "input", target: "draft-7", reused }));
    if (existsSync(file) && readFileSync(file, "utf8").replaceAll("\r", "") === text) return [];
    writeFileSync(file, text);
    return [file];
  });
}
