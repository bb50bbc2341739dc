import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { RECORDED, scripts } from "./scripts";
import { runShell } from "./shell-bench";

const recorded = JSON.parse(readFileSync(RECORDED, "utf8"));

test.for(scripts)("%s does what it did in a real Bash", (script) => {
  const { ending, output } = runShell(script);
  expect([ending, output]).toEqual(recorded[script]);
});
