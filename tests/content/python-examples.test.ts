import { cpSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { checkContent } from "@/lib/content/check/check";
import { resolveFigure } from "@/lib/content/figures/resolve-figure";
import { tempContent } from "./temp-content";

const LESSON = "courses/scripts/orders";
const FIXTURE = "tests/grading/fixtures/scripts";
const outcomes = JSON.parse(readFileSync(join(FIXTURE, LESSON, "outcomes.json"), "utf8"));

test("check tells of a changed output, an unmeant error and a setup that is for a DAG", async () => {
  const { root, write, edit, lines } = tempContent();
  rmSync(root, { recursive: true });
  cpSync(FIXTURE, root, { recursive: true, filter: (path) => !path.endsWith("exercises") });
  const text = (tags: string) => `---\ntitle: A\nsummary: B\n---\n\n<Python file="broken.py" />\n\n${tags}\n`;
  edit("courses/scripts/course.yaml", "[en, ru]", "[en]");
  rmSync(join(root, LESSON, "ru.mdx"));
  write(`${LESSON}/pools.yaml`, "pools: { db: 1 }");
  write(
    `${LESSON}/en.mdx`,
    text('<Python file="load.py" setup="pools.yaml" />\n\n<Python file="load.py" id="b" files={["order.csv"]} />'),
  );
  edit(`${LESSON}/broken.py`, "reading", "starting");
  const told = lines((await checkContent({ root })).problems).join("\n");
  expect(told).toMatch("broken.py:2: This example fails: ValueError");
  expect(told).toMatch('changed (line 1: "reading" → "starting")');
  expect(told).toMatch('"pools" in pools.yaml is for a DAG');
  expect(told).toMatch(/"order.csv" does not exist.*orders.csv/);
});

test.each([
  [{}, { text: "Rows: 6" }],
  [{ run: 1, line: "Rows" }, { text: "3" }],
  [{ line: 1 }, { text: "Rows: 6" }],
  [{ query: "total" }, { text: "1,560" }],
  [{ file: "./load.log", show: "lines" }, { text: "2" }],
  [{ line: "Row" }, { fault: expect.stringContaining('No printed line starts with "Row"') }],
  [{ line: 2 }, { fault: expect.stringContaining("There is no printed line 2") }],
  [{ file: "orders.csv", show: "bytes" }, { fault: expect.stringContaining("There is no written file") }],
])("the figure %j", (props, figure) => {
  expect(resolveFigure({ of: "load.py", ...props }, outcomes, "en")).toEqual(figure);
});
