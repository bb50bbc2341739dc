import { existsSync, readdirSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";

/** Debian keeps PostgreSQL's server programs off PATH, in a folder for each version. */
const DEBIAN_POSTGRES = "/usr/lib/postgresql";

/** Chromium without its windows and toolbars, which it would otherwise build for every test. */
export const HEADLESS_SHELL = "chromium-headless-shell";

export function findProgram(name: string, otherFolders: string[] = []): string | undefined {
  const folders = [...(process.env.PATH ?? "").split(delimiter).filter(Boolean), ...otherFolders];
  // Windows lists the endings that a program's file may have, such as `.EXE`.
  const endings = process.env.PATHEXT?.toLowerCase().split(";").filter(Boolean) ?? [];
  const names = [...endings.map((ending) => name + ending), name];
  return folders.flatMap((folder) => names.map((file) => join(folder, file))).find(existsSync);
}

/** A wrong CHROMIUM is returned as it is, so that it fails by name instead of being passed over. */
export function findChromium(preferred = "chromium"): string | undefined {
  return process.env.CHROMIUM || findProgram(preferred) || findProgram("chromium") || findProgram(HEADLESS_SHELL);
}

export function findFirefox(): string | undefined {
  return process.env.FIREFOX || findProgram("firefox-esr") || findProgram("firefox");
}

/** The folder of `initdb` and `pg_ctl`. */
export function findPostgresFolder(): string | undefined {
  const versions = existsSync(DEBIAN_POSTGRES) ? readdirSync(DEBIAN_POSTGRES) : [];
  const newestFirst = versions.sort((a, b) => Number(b) - Number(a));
  const initdb = findProgram(
    "initdb",
    newestFirst.map((version) => join(DEBIAN_POSTGRES, version, "bin")),
  );
  return initdb && dirname(initdb);
}
