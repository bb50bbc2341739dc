import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type { FinishedCommand, ShellSystem, StartShell } from "@/lib/bash/contract";
import { BUILT_FOLDER, readManifest } from "@/lib/lab/built-files";

const { script, jq } = (await readManifest()).shell;
const jqModule = await WebAssembly.compile(await readFile(join(BUILT_FOLDER, jq.name)));
const { startShell }: { startShell: StartShell } = await import(pathToFileURL(join(BUILT_FOLDER, script.name)).href);

export const START = Date.UTC(2026, 5, 1);
export const FOLDER = "/tmp/shell-case";
export const ENV = { HOME: "/home/airflow", PATH: "/usr/bin:/bin", LANG: "C.UTF-8" };

/** Runs a script in the built shell, with no Python around it. */
export function runShell(
  source: string,
  { seed = 1, http = (() => null) as ShellSystem["http"], crashAfter = 0 } = {},
) {
  let now = START;
  let output = "";
  const commands: FinishedCommand[] = [];
  const files: ShellSystem["files"] = new Map([[`${FOLDER}/`, { body: "", base64: false, modifiedAt: now }]]);
  const shell = startShell(
    { argv: ["/usr/bin/bash", "-c", source], env: ENV, cwd: FOLDER, seed },
    {
      now: () => now,
      files,
      labFiles: new Map(),
      http,
      afterCommand: (command) => commands.push(command) === crashAfter,
    },
    jqModule,
  );
  for (;;) {
    const step = shell.advance({ kind: "continue" });
    output += step.output.body;
    if (step.kind === "sleep") now += Math.round(step.seconds * 1000);
    else {
      const ending = step.kind === "exit" ? step.status : "message" in step ? step.message : step.kind;
      return { output, ending, seconds: (now - START) / 1000, commands, files };
    }
  }
}
