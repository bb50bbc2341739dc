import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { actionSchema } from "@/lib/airflow/actions";
import { labSetupSchema } from "@/lib/airflow/setup";
import { exerciseSchema } from "@/lib/grading/kinds/schema";

const reference = readFileSync("docs/exercises.md", "utf8");
const found = (pattern: RegExp) => [...reference.matchAll(pattern)].map(([, yaml = ""]) => parse(yaml));

test("the reference's examples are valid", () => {
  const blocks = found(/```yaml\r?\n(.*?)```/gs);
  const actions = found(/`(\{ type: .*?)`/g);
  expect(Math.min(blocks.length, actions.length)).toBeGreaterThan(4);
  for (const block of blocks) {
    expect(
      (block.kind ? exerciseSchema.safeParse(block) : labSetupSchema.safeParse(block.setup)).error,
    ).toBeUndefined();
  }
  for (const action of actions) expect(actionSchema.safeParse(action).error).toBeUndefined();
});
