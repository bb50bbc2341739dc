import { BUILTINS, type Command } from "../builtins/builtins";
import { DEFAULT_PATH, type Shell } from "../language/shell";
import { LIBRARY_TOOLS, runLibraryTool } from "../library/tools";
import { decode } from "../system/bytes";
import { CommandError, Exit, refuse } from "../system/endings";
import { nameOf } from "../system/files";
import { awk } from "./awk/awk";
import { CHECKSUMS } from "./checksums";
import { curl } from "./curl";
import { date } from "./date/date";
import { cp, mkdir, mktemp, mv, rm, touch } from "./file-changes";
import { ls, realpath, stat } from "./file-listings";
import { find } from "./find";
import { gzip } from "./gzip";
import { jq } from "./jq";
import { isLacking } from "./lacking";
import { env, nohup, sleep, timeout, which } from "./processes";
import { pgIsReady, psql } from "./psql/psql";
import { python } from "./python";
import { sed } from "./sed/sed";
import { bash, sh } from "./shells";
import { sort } from "./sort";
import { cat, head, tee, wc, yes } from "./streams";
import { cut, paste } from "./text/columns";
import { seq, tac, tail, tr, uniq } from "./text/filters";
import { grep } from "./text/grep";
import { comm, join } from "./text/merges";
import { xargs } from "./xargs";

const printing =
  (line: string): Command =>
  async (shell) =>
    (await shell.print(`${line}\n`)) ?? 0;

const PROGRAMS = new Map(
  Object.entries<Command>({
    ...{ bash, sh, python, python3: python, psql, pg_isready: pgIsReady, curl, date, sort, cat, head, tee, wc, yes },
    ...{ cp, mkdir, mktemp, mv, rm, touch, ls, realpath, readlink: realpath, stat },
    ...{ env, nohup, sleep, timeout, which },
    ...{
      awk,
      mawk: awk,
      sed,
      grep,
      jq,
      gzip,
      cut,
      paste,
      seq,
      tac,
      tail,
      tr,
      uniq,
      comm,
      join,
      find,
      xargs,
      ...CHECKSUMS,
    },
    egrep: (shell, args) => grep(shell, ["-E", ...args]),
    fgrep: (shell, args) => grep(shell, ["-F", ...args]),
    gunzip: (shell, args) => gzip(shell, ["-d", ...args]),
    zcat: (shell, args) => gzip(shell, ["-dc", ...args]),
    unlink: rm,
    sync: () => 0,
    hostname: printing("airflow-worker"),
    whoami: printing("airflow"),
  }),
);
const ALSO_PROGRAMS = /^(echo|printf|true|false|test|\[|pwd)$/;
const SYSTEM_FOLDER = /^(\/usr(\/local)?)?\/s?bin\/(?=[^/]+$)/;

function installed(name: string): Command | undefined {
  if (!PROGRAMS.has(name) && isLacking(name)) refuse(`The program \`${name}\``);
  if (LIBRARY_TOOLS.has(name)) return (shell, args) => runLibraryTool(shell, name, args);
  return ALSO_PROGRAMS.test(name) ? BUILTINS.get(name) : PROGRAMS.get(name);
}

/** Where the program of this name is, if anywhere. */
export function locate(shell: Shell, name: string): string | undefined {
  const { files } = shell.machine;
  const exists = (path: string) =>
    files.exists(shell.path(path)) || (SYSTEM_FOLDER.test(path) && installed(nameOf(path)) !== undefined);
  if (name.includes("/")) {
    if (exists(name)) return name;
    // Such as /opt/spark/bin/spark-submit, or the Python of a virtualenv.
    return /(^|\/)bin\/[^/]+$/.test(name) && installed(nameOf(name)) ? refuse(`The program \`${name}\``) : undefined;
  }
  const folders = (shell.variables.get("PATH") ?? DEFAULT_PATH).split(":");
  const paths = folders.map((folder) => `${folder.replace("/usr/local/bin", "/usr/bin") || "."}/${name}`);
  return name ? paths.find(exists) : undefined;
}

/** Runs a program, or a script by its path, in a process of its own. */
export async function runProgram(shell: Shell, [name = "", ...args]: string[]): Promise<number> {
  const { files } = shell.machine;
  const fail = async (status: number, reason: string) =>
    (await shell.complain(`${name.includes("\r") ? `$'${name.replaceAll("\r", "\\r")}'` : name}: ${reason}`)) ?? status;
  const path = locate(shell, name);
  if (!path) return fail(127, name.includes("/") ? "No such file or directory" : "command not found");
  const program = files.exists(shell.path(path)) ? undefined : installed(nameOf(path));
  if (!program) {
    const { isFolder, mode } = files.status(shell.path(path));
    if (isFolder || !(mode & 0o100)) return fail(126, isFolder ? "Is a directory" : "Permission denied");
    const [, line = "bash"] = /^#! *([^\n]*)/.exec(decode(files.read(shell.path(path)).slice(0, 256))) ?? [];
    const [interpreter = "", option] = line.split(/ +(.*)/s);
    if (!locate(shell, interpreter)) return fail(127, "cannot execute: required file not found");
    return runProgram(shell, [interpreter, ...(option ? [option] : []), path, ...args]);
  }
  const child = shell.spawn();
  child.name = name;
  try {
    return await program(child, args);
  } catch (error) {
    if (error instanceof Exit) return error.status;
    if (!(error instanceof CommandError)) throw error;
    await shell.printError(`${nameOf(name)}: ${error.message}`);
    return error.status;
  }
}
