import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFolder } from "../scratch";

const FOLDER = "content/courses/data-engineering/idempotency/exercises/reload-one-day";
const scratch = scratchFolder("runtwice ответ ");

function grade(...args: string[]) {
  const { status, stdout } = spawnSync(
    process.execPath,
    ["--import", "tsx", "lib/cli/main.ts", "grade", "--json", ...args],
    { encoding: "utf8" },
  );
  return { status, ...JSON.parse(stdout || "{}") };
}

test("exits 0 for a pass, 1 for a failure, and 2 when it cannot grade", () => {
  expect(grade("reload-one-day", `${FOLDER}/solution.sql`)).toMatchObject({ status: 0, passed: true });
  expect(grade(FOLDER, `${FOLDER}/starter.sql`)).toMatchObject({
    status: 1,
    passed: false,
    message: expect.stringContaining("666 rows"),
  });
  expect(grade("reload-one-day", "no-such.sql")).toMatchObject({
    status: 2,
    message: expect.stringContaining("no-such.sql"),
  });
  expect(grade("reload-one-day")).toEqual({ status: 2 });
});

test("a prediction is read from YAML", () => {
  writeFileSync(join(scratch, "a.yaml"), "\ufeffrows: 0\r\n");
  expect(grade("after-the-crash", join(scratch, "a.yaml"), "--content", "tests/grading/fixtures/site")).toMatchObject({
    status: 0,
  });
});
