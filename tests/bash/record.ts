// Records what this machine's Bash and GNU tools do with each script: npx tsx tests/bash/record.ts
import { spawnSync } from "node:child_process";
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { RECORDED, scripts } from "./scripts";
import { ENV, FOLDER } from "./shell-bench";

const lines = scripts.map((script) => {
  mkdirSync(FOLDER);
  // As on Airflow, both streams go to one pipe.
  const args = ["--norc", "-c", 'set -o pipefail; /usr/bin/bash -c "$0" 2>&1 </dev/null | cat', script];
  const { stdout, status } = spawnSync("/bin/bash", args, {
    cwd: FOLDER,
    env: { ...ENV, NODE_ENV: "test" },
    encoding: "utf8",
  });
  rmSync(FOLDER, { recursive: true });
  return `  ${JSON.stringify(script)}: ${JSON.stringify([status, stdout])}`;
});
writeFileSync(RECORDED, `{\n${lines.join(",\n")}\n}\n`);
