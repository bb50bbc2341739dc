import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join, posix, resolve, sep } from "node:path";
import type { LabSetup } from "@/lib/airflow/setup";
import { readUserFile } from "./user-file";

const IMPORT = /\b(?:from[ \t]+([\w.]+)[ \t]+)?import\b[ \t]*(\([^)]*\)|[\w., \t*]+)/g;
/** A template, or a script that a command names by its path in the DAG folder. */
const TEMPLATE = /(?<![\w./-])(?:[\w/]*\/dags\/|\/)?([\w./-]+\.(?:sql|txt|sh|bash|py|awk|jq))\b/g;

/** The modules, templates and scripts in a DAG file's folder that it refers to, directly or through each other. */
export function filesBeside(path: string, source: string, { config = {} }: LabSetup): Record<string, string> {
  const backend = String(config["core.xcom_backend"] ?? "");
  const wanted = new Set([...mentionedIn(source), ...moduleFiles(backend)]);
  const found: Record<string, string> = {};
  for (const name of wanted) {
    const file = join(dirname(path), name);
    if (name.startsWith("..") || file === join(path) || !isFile(file)) continue;
    const text = readUserFile(file);
    found[name] = text;
    for (const next of mentionedIn(text, posix.dirname(name))) wanted.add(next);
  }
  return { ...found, ...pluginsFor(path) };
}

/** Airflow keeps `plugins` beside `dags`. A file in any other folder has them beside itself. */
function pluginsFor(path: string): Record<string, string> {
  const home = dirname(resolve(path));
  const folder = join(basename(home) === "dags" ? dirname(home) : home, "plugins");
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return {};
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return Object.fromEntries(
    names
      .filter((name) => name.endsWith(".py") && isFile(join(folder, name)))
      .map((name) => [`plugins/${name.replaceAll(sep, "/")}`, readUserFile(join(folder, name))]),
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** It may name too much, since only files that exist are read. `folder` is where relative imports start. */
function mentionedIn(source: string, folder = "."): string[] {
  const modules = [...source.matchAll(IMPORT)].flatMap(([, from = "", names = ""]) => {
    const dots = from.search(/[^.]|$/);
    const start = dots ? posix.join(folder, "../".repeat(dots - 1)).replaceAll("/", ".") : "";
    return (names.match(/[\w.]+|\*/g) ?? []).map((name) => `${start}.${from}.${name}`);
  });
  const templates = [...source.matchAll(TEMPLATE)].flatMap(([, name = ""]) => [
    posix.normalize(name),
    posix.join(folder, name),
  ]);
  return [...modules.flatMap(moduleFiles), ...templates];
}

/** Every file that importing a dotted name might read. */
function moduleFiles(dotted: string): string[] {
  const parts = dotted.split(".").filter(Boolean);
  return parts.flatMap((_, index) => {
    const stem = parts.slice(0, index + 1).join("/");
    return [`${stem}.py`, `${stem}/__init__.py`];
  });
}
