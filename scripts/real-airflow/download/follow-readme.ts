import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { GaveUp } from "../airflow";
import { type Installation, postgresHook, writeFiles } from "../services";

const MINUTES = 5;

/** `airflow dags test` fails when the run does, which is an outcome to compare. A lesson has the reader run it twice. */
const runTwice = (step: string) => `for _ in 1 2; do ${step.trim()} || true; done`;

/** The README's blocks of commands, with the reader's own server in place of the one that it suggests. */
function stepsOf(readme: string, postgres: string): string[] {
  const { hostname, port, username, password } = new URL(postgres);
  const own = {
    "=localhost ": `=${hostname} `,
    "=5432 ": `=${port || 5432} `,
    "'USER'": `'${decodeURIComponent(username)}'`,
    "'PASSWORD'": `'${decodeURIComponent(password)}'`,
  };
  const filled = Object.entries(own).reduce((text, [blank, value]) => {
    if (text.split(blank).length !== 2) throw new Error(`The README must have ${blank} once, for the reader to edit.`);
    return text.replace(blank, () => value);
  }, readme);
  return Array.from(filled.matchAll(/^```sh\n(.*?)^```$/gms), ([, commands = ""]) => commands);
}

/** Unpacks the zip in `folder` and types its README's commands into one shell. Gives the project's folder. */
export async function followReadme(zip: Uint8Array, folder: string, where: Installation): Promise<string> {
  writeFileSync(join(folder, "download.zip"), zip);
  execFileSync("unzip", ["-q", "download.zip", "-d", "unpacked"], { cwd: folder });
  const [name = ""] = readdirSync(join(folder, "unpacked"));
  const project = join(folder, "unpacked", name);
  const steps = stepsOf(readFileSync(join(project, "README.md"), "utf8"), where.postgres);
  const script = [`. "$INSTALL"`, "set -x", ...steps.slice(0, -1), ...steps.slice(-1).map(runTwice)];

  writeFiles(join(folder, "stand-in"), { ".keep": "", ...postgresHook(where.prefix) });
  const log = join(folder, "steps.log");
  const output = openSync(log, "w");
  const shell = spawn("bash", ["-e", "-c", script.join("\n")], {
    cwd: project,
    stdio: ["ignore", output, output],
    // A group of its own, so that a task that is still running can be ended with it.
    detached: true,
    env: {
      NODE_ENV: process.env.NODE_ENV,
      PATH: process.env.PATH,
      LANG: "C.UTF-8",
      HOME: folder,
      // A step that names no server finds none.
      PGHOST: folder,
      PREFIX: where.prefix,
      STAND_IN: join(folder, "stand-in"),
      INSTALL: join(import.meta.dirname, "install.sh"),
    },
  });
  const timer = setTimeout(() => shell.pid && process.kill(-shell.pid, "SIGKILL"), MINUTES * 60_000);
  const [status] = await once(shell, "exit");
  clearTimeout(timer);
  closeSync(output);
  if (status === null) throw new GaveUp(`It still ran after ${MINUTES} minutes.`);
  if (status !== 0) throw new Error(`A step failed:\n${readFileSync(log, "utf8").slice(-1000)}`);
  return project;
}
