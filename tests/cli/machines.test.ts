import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { packageRoot } from "@/lib/files/package-root";
import { findProgram } from "@/scripts/system-programs";
import { scratchFolder } from "../scratch";

const cli = join(packageRoot, "bin/runtwice.js");
const scratch = scratchFolder();

function folder(path: string): string {
  mkdirSync(join(scratch, path), { recursive: true });
  return join(scratch, path);
}

test("`new` in an empty folder makes its own content, and leaves a parent's alone", () => {
  const make = (cwd: string, name: string) => execFileSync(process.execPath, [cli, "new", "dataset", name], { cwd });
  make(folder("work"), "first");
  make(folder("work/empty"), "second");
  make(folder("work/content/datasets"), "third");
  expect(existsSync(join(scratch, "work/empty/content/datasets/second.sql"))).toBe(true);
  expect(readdirSync(join(scratch, "work/content/datasets")).filter((name) => name.endsWith(".sql"))).toEqual([
    "first.sql",
    "third.sql",
  ]);
});

test("a backup that is stopped leaves no file, and one that is killed leaves none after the next", async () => {
  // It takes the connection and never answers, so the backup is still under way when the signal comes.
  const silent = createServer(() => {}).listen(0, "127.0.0.1");
  await once(silent, "listening");
  onTestFinished(() => void silent.close());
  const cwd = folder("backups");
  async function interrupted(signal: NodeJS.Signals) {
    const env = { ...process.env, DATABASE_URL: `postgres://nobody@127.0.0.1:${silent.address().port}/site` };
    const child = spawn(process.execPath, [cli, "backup"], { cwd, env });
    await once(silent, "connection");
    child.kill(signal);
    await once(child, "exit");
    return readdirSync(cwd);
  }
  expect(await interrupted("SIGINT")).toEqual([]);
  expect(await interrupted("SIGKILL")).toEqual([expect.stringMatching(/partial$/)]);
  expect(await interrupted("SIGTERM")).toEqual([]);
});

test("a program is found by the endings that Windows gives it", () => {
  writeFileSync(join(folder("bin"), "initdb.exe"), "");
  vi.stubEnv("PATH", folder("bin"));
  vi.stubEnv("PATHEXT", ".COM;.EXE");
  onTestFinished(() => void vi.unstubAllEnvs());
  expect(findProgram("initdb")).toBe(join(scratch, "bin/initdb.exe"));
});
