// The tests drive a real Chromium and a real PostgreSQL server. This installs whichever is missing, where apt can.
import { execSync } from "node:child_process";
import { findChromium, findPostgresFolder, findProgram } from "./system-programs";

const found = { chromium: findChromium(), postgresql: findPostgresFolder() };
const missing = Object.entries(found).flatMap(([name, path]) => (path ? [] : [name]));
if (missing.length > 0) {
  if (!findProgram("apt-get")) {
    console.error(`The tests need ${missing.join(" and ")}. Put chromium and initdb on PATH, then run them again.`);
    process.exit(1);
  }
  const apt = `${process.getuid?.() === 0 ? "" : "sudo "}env DEBIAN_FRONTEND=noninteractive apt-get`;
  execSync(`${apt} update && ${apt} install -y --no-install-recommends ${missing.join(" ")} fonts-liberation`, {
    stdio: "inherit",
  });
}
