// The tests drive a real Chromium and a real PostgreSQL server. This installs whichever is missing, where apt can.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const onPath = (program: string): boolean =>
  (process.env.PATH ?? "").split(delimiter).some((folder) => existsSync(join(folder, program)));

const present: Record<string, boolean> = {
  chromium: Boolean(process.env.CHROMIUM) || onPath("chromium"),
  postgresql: onPath("initdb") || (existsSync("/usr/lib/postgresql") && hasDebianServer()),
};

function hasDebianServer(): boolean {
  return String(execSync("ls /usr/lib/postgresql/*/bin")).includes("initdb");
}

const missing = Object.keys(present).filter((name) => !present[name]);
if (missing.length > 0) {
  if (!onPath("apt-get")) {
    console.error(`The tests need ${missing.join(" and ")}. Put chromium and initdb on PATH, then run them again.`);
    process.exit(1);
  }
  const apt = `${process.getuid?.() === 0 ? "" : "sudo "}env DEBIAN_FRONTEND=noninteractive apt-get`;
  execSync(`${apt} update && ${apt} install -y --no-install-recommends ${missing.join(" ")} fonts-liberation`, {
    stdio: "inherit",
  });
}
