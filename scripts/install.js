// Installs the dependencies unless they are up to date. It is plain JavaScript, because it runs before any of them.
import { execSync } from "node:child_process";
import { copyFileSync, existsSync, readFileSync } from "node:fs";

const lock = new URL("../package-lock.json", import.meta.url);
const installed = new URL("../node_modules/.installed-lock.json", import.meta.url);

if (process.argv.includes("--done")) {
  if (existsSync(lock)) copyFileSync(lock, installed);
} else if (!existsSync(installed) || !readFileSync(installed).equals(readFileSync(lock))) {
  execSync("npm ci --include=dev", { stdio: "inherit", cwd: new URL("..", import.meta.url) });
}
