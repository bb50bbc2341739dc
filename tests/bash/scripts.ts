import { readFileSync } from "node:fs";
import { join } from "node:path";

export const RECORDED = join(import.meta.dirname, "recorded.json");

/** Each line of scripts.txt is a script, with ↵ for its line breaks. */
export const scripts = readFileSync(join(import.meta.dirname, "scripts.txt"), "utf8")
  .split("\n")
  .filter((line) => line && !line.startsWith("#"))
  .map((line) => line.replaceAll("↵", "\n"));
