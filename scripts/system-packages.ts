// The tests drive real browsers and a real PostgreSQL server. This installs whichever is missing, where apt can.
import { execSync, spawnSync } from "node:child_process";
import { findChromium, findFirefox, findPostgresFolder, findProgram, HEADLESS_SHELL } from "./system-programs";

/** By Debian's name. Only the journey in Firefox and WebKit does without a package that has a `skipped`. */
const PACKAGES = [
  { name: HEADLESS_SHELL, find: findChromium, hint: "Put chromium on PATH, or set CHROMIUM to its path." },
  { name: "postgresql", find: findPostgresFolder, hint: "Install PostgreSQL, and put initdb on PATH." },
  {
    name: "firefox-esr",
    find: findFirefox,
    skipped: "Firefox",
    hint: "Put firefox on PATH, or set FIREFOX to its path.",
  },
  {
    name: "webkit2gtk-driver",
    find: () => findProgram("WebKitWebDriver"),
    skipped: "WebKit",
    hint: "It needs WebKitGTK's WebKitWebDriver on PATH, which only Linux has.",
  },
  { name: "xvfb", find: () => findProgram("Xvfb"), skipped: "WebKit", hint: "It needs Xvfb on PATH." },
];

const missing = () => PACKAGES.filter(({ find }) => !find());

if (missing().length > 0 && findProgram("apt-get")) {
  const apt = `${process.getuid?.() === 0 ? "" : "sudo "}env DEBIAN_FRONTEND=noninteractive apt-get`;
  execSync(`${apt} update`, { stdio: "inherit" });
  // Other systems with apt lack some of Debian's packages, and one unknown name would stop the rest.
  const names = missing().flatMap(({ name }) =>
    spawnSync("apt-get", ["install", "--simulate", name]).status === 0 ? [name] : [],
  );
  execSync(`${apt} install -y --no-install-recommends ${names.join(" ")} fonts-liberation`, { stdio: "inherit" });
}

for (const { name, skipped, hint } of missing()) {
  const isNeeded = !skipped || Boolean(process.env.CI);
  console.error(`${isNeeded ? `The tests need ${name}.` : `The tests in ${skipped} will be skipped.`} ${hint}`);
  if (isNeeded) process.exitCode = 1;
}
