import { DEFAULT_PATH, type Shell } from "../language/shell";
import { decode } from "../system/bytes";
import { CommandError, Exit, refuse } from "../system/endings";
import { nameOf } from "../system/files";
import { installed } from "./installed";

const SYSTEM_FOLDER = /^(\/usr(\/local)?)?\/s?bin\/(?=[^/]+$)/;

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
