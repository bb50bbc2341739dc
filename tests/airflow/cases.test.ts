import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";

const FOLDER = join(import.meta.dirname, "cases/runs");
const names = readdirSync(FOLDER).filter((name) => name.endsWith(".py"));
let lines: string[] = [];

beforeAll(() => {
  const args = ["bin/runtwice.js", "dag", "--json", ...names.map((name) => join(FOLDER, name))];
  lines = spawnSync(process.execPath, args, { encoding: "utf8" }).stdout.trimEnd().split("\n");
});

/** Of an import error, only the type is compared: the simulator words its own messages. */
function comparable(json = "{}") {
  const record = JSON.parse(json);
  return { ...record, import_error: record.import_error?.type ?? null };
}

test.for(names)("%s does what it did on a real Airflow", (name) => {
  const recorded = readFileSync(join(FOLDER, name.replace(/py$/, "json")), "utf8");
  expect(comparable(lines[names.indexOf(name)])).toEqual(comparable(recorded));
});
