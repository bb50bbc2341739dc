import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { forkLimited } from "@/lib/publishing/trial/limited-process";

test("a trial's process ends, though the site was gone before it had loaded", async () => {
  const child = forkLimited("trial.js", [], 512);
  onTestFinished(() => void child.kill("SIGKILL"));
  child.disconnect();
  expect(await once(child, "exit")).toEqual([0, null]);
});
