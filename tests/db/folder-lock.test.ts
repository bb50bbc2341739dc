import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { findProgram } from "@/scripts/system-programs";
import { scratchFolder } from "../scratch";

let folder: string;
beforeEach(() => {
  folder = scratchFolder();
});
afterEach(() => {
  vi.unstubAllEnvs();
  vi.doUnmock("fs-native-extensions");
});

/** Without the addon, this imitates Alpine. */
async function lock({ hasAddon }: { hasAddon: boolean }) {
  vi.resetModules();
  if (hasAddon) vi.doUnmock("fs-native-extensions");
  else vi.doMock("fs-native-extensions", () => Promise.reject(new Error("Cannot find addon")));
  return (await import("@/lib/db/folder-lock")).lockFolder(folder);
}

test.runIf(findProgram("flock")).each([
  [false, false],
  [true, false],
  [false, true],
])("a folder has one holder, with the addon or without (%s, then %s)", async (first, second) => {
  const release = await lock({ hasAddon: first });
  await expect(lock({ hasAddon: second })).rejects.toThrow(/is in use/);
  release();
  (await lock({ hasAddon: second }))();
});

test("a system with no way to lock is refused, and one with the addon alone is not", async () => {
  vi.stubEnv("PATH", folder);
  await expect(lock({ hasAddon: false })).rejects.toThrow(/cannot be locked/);
  (await lock({ hasAddon: true }))();
});
