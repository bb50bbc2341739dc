// Lints Python and checks its format with Ruff's WebAssembly build. With --write, it formats instead of checking.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";

const RULES = ["E", "F", "W", "I", "B", "UP", "SIM", "RET", "C4", "PIE"];
/** DAG files as learners write them, and as they were recorded: some are wrong on purpose. */
const SAMPLES = /^content\/|^tests\/.*\/(cases|fixtures|runs)\//;
const ABOVE_PYTHON = { msg: "lib/python imports nothing from lib/airflow." };

const { values, positionals } = parseArgs({ options: { write: { type: "boolean" } }, allowPositionals: true });
const workspace = (select: string[]): Workspace =>
  new Workspace(
    {
      "line-length": 120,
      "target-version": "py313",
      lint: {
        select,
        ignore: ["ANN401"],
        isort: { "known-first-party": ["airflow", "runtwice", "runtwice_airflow"] },
        "flake8-tidy-imports": { "banned-api": { airflow: ABOVE_PYTHON, runtwice_airflow: ABOVE_PYTHON } },
      },
    },
    PositionEncoding.Utf16,
  );
const source = workspace([...RULES, "ANN"]);
const python = workspace([...RULES, "ANN", "TID251"]);
const tests = workspace(RULES);

const listed = execFileSync("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard", ...positionals]);
const files = String(listed)
  .split("\0")
  .filter((file) => file.endsWith(".py") && !SAMPLES.test(file) && existsSync(file));

const problems = files.flatMap((file) => {
  const ruff = file.startsWith("tests/") ? tests : file.startsWith("lib/python/") ? python : source;
  let text = readFileSync(file, "utf8");
  const found: string[] = [];
  try {
    const formatted = ruff.format(values.write ? sortImports(ruff, text) : text);
    if (formatted !== text && values.write) {
      writeFileSync(file, formatted);
      text = formatted;
    } else if (formatted !== text) found.push(`${file}: not formatted; run npm run format`);
  } catch (error) {
    found.push(`${file}: ${error}`);
  }
  for (const { code, message, start_location: at } of ruff.check(text))
    found.push(`${file}:${at.row}: ${code} ${message}`);
  return found;
});

console.log([...problems, `Ruff checked ${files.length} files: ${problems.length} problems.`].join("\n"));
process.exitCode = problems.length > 0 ? 1 : 0;

function sortImports(ruff: Workspace, text: string): string {
  const lines = text.split("\n");
  for (const { code, fix } of ruff.check(text).toReversed()) {
    const edit = code === "I001" ? fix?.edits[0] : undefined;
    if (!edit?.content) continue;
    const { location, end_location: end } = edit;
    lines.splice(location.row - 1, end.row - location.row, ...edit.content.split("\n").slice(0, -1));
  }
  return lines.join("\n");
}
