import { isDeepStrictEqual } from "node:util";
import type { z } from "zod";
import type { Problem } from "../model";
import { problemAt } from "../problems";
import type { Folder } from "./folder";

export const UPDATE_ADVICE = "Run `runtwice check --update`.";

/** Reads a file that `check --update` wrote. One that is not there is no problem here. */
export function readRecorded<T>(
  folder: Folder,
  name: string,
  schema: z.ZodType<T>,
  problems: Problem[],
): T | undefined {
  const text = folder.text(name);
  if (text === undefined) return undefined;
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    problems.push(problemAt(folder.locate(name), 1, `This file is damaged or out of date. ${UPDATE_ADVICE}`));
    return undefined;
  }
}

export function sameJson(a: unknown, b: unknown): boolean {
  const plain = (value: unknown): unknown => JSON.parse(JSON.stringify(value ?? null));
  return isDeepStrictEqual(plain(a), plain(b));
}

/** JSON with each short value on one line, so that a diff shows the row or task that changed. */
export function formatJson(value: unknown): string {
  return `${format(JSON.parse(JSON.stringify(value)), "")}\n`;
}

function format(value: unknown, indent: string): string {
  const flat = JSON.stringify(value);
  if (typeof value !== "object" || value === null || flat.length + indent.length <= 110) return flat;
  const inner = `${indent}  `;
  if (Array.isArray(value)) return `[\n${value.map((item) => inner + format(item, inner)).join(",\n")}\n${indent}]`;
  const fields = Object.entries(value).map(([key, item]) => `${inner}${JSON.stringify(key)}: ${format(item, inner)}`);
  return `{\n${fields.join(",\n")}\n${indent}}`;
}
