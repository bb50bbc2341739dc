import { readdirSync, readFileSync } from "node:fs";
import { importProblems } from "./import-order";

const problems = ["lib", "components", "app"]
  .flatMap((root) => readdirSync(root, { recursive: true, encoding: "utf8" }).map((name) => `${root}/${name}`))
  .filter((path) => /\.tsx?$/.test(path))
  .flatMap((path) => importProblems(path.replaceAll("\\", "/"), readFileSync(path, "utf8")));

for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
