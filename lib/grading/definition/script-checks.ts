import { z } from "zod";
import { sqlCheckSchema } from "./checks";
import { textSchema } from "./text";

const label = textSchema.optional().describe("What feedback calls the thing looked at.");
const anyOrder = z.boolean().optional().describe("The order of the items, rows or lines does not count.");
const path = z.string().trim().min(1);

const fileFormats = ["text", "csv", "tsv", "json", "jsonl"] as const;
export type FileFormat = (typeof fileFormats)[number];

/** What can be looked at after a plain Python file has run. */
export const scriptCheckSchema = z.union([
  sqlCheckSchema,
  z.strictObject({
    label,
    returns: z.literal("value").describe("Compares what the call returned."),
    anyOrder,
    types: z.boolean().optional().describe("Classes count too: 1 is not 1.0, and a tuple is not a list."),
  }),
  z.strictObject({ label, prints: z.literal("lines").describe("Compares the standard output."), anyOrder }),
  z.strictObject({
    label,
    file: path.describe("Compares what this file holds. The path can use `{{ ds }}`."),
    as: z.enum(fileFormats).optional().describe("How to read it. The default goes by its extension."),
    anyOrder,
  }),
  z.strictObject({ label, files: path.describe("Compares the names of the files in this folder, at any depth.") }),
]);
export type ScriptCheck = z.infer<typeof scriptCheckSchema>;
