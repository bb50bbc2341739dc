import { deviceAt, openToRead, openToWrite, pathOf } from "../language/redirections";
import type { Shell } from "../language/shell";
import { CommandError, refuse } from "../system/endings";
import { FileError, nameOf } from "../system/files";
import { parseDate, zoneOf } from "./date/parse-date";
import { eachOperand } from "./operands";
import { type Options, parseOptions, usageError } from "./options";

// just-bash's own would make missing folders on the way, so a script that forgot `mkdir -p` would pass.

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

function operandsOf(shell: Shell, { operands }: Options, what = "operand"): string[] {
  if (operands.length === 0) throw usageError(nameOf(shell.name), `missing ${what}`);
  return operands;
}

/** An empty name, as from an unset variable, is no name for the working folder. */
export function mkdir(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const options = parseOptions("mkdir", args, "p,parents m,mode=");
  const mode = options.get("m");
  if (mode && !/^0?7[0-7]{2}$/.test(mode)) refuse(`\`mkdir -m ${mode}\``);
  return eachOperand(
    shell,
    operandsOf(shell, options),
    (name) => `cannot create directory ‘${name}’`,
    (name) => {
      const path = pathOf(shell, name);
      const isNew = !files.exists(path);
      files.makeFolder(path, { parents: options.has("p") });
      if (mode && isNew) files.change(path, { mode: Number.parseInt(mode, 8) });
    },
  );
}

export function rm(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const options = parseOptions("rm", args, "r,R,recursive f,force v,verbose");
  const operands = options.has("f") ? options.operands : operandsOf(shell, options);
  return eachOperand(
    shell,
    operands,
    (name) => `cannot remove '${name}'`,
    async (name) => {
      if (options.has("f") && !(name && files.exists(shell.path(name)))) return;
      const path = pathOf(shell, name);
      const isFolder = files.isFolder(path);
      if (isFolder && !options.has("r")) throw new FileError("EISDIR");
      if (path === "/")
        throw new CommandError(
          "it is dangerous to operate recursively on '/'\nrm: use --no-preserve-root to override this failsafe",
        );
      if (/^\.\.?$/.test(nameOf(name)))
        throw new CommandError(`refusing to remove '.' or '..' directory: skipping '${name}'`);
      files.remove(path);
      if (options.has("v")) await shell.print(`removed ${isFolder ? "directory " : ""}'${name}'\n`);
    },
  );
}

export function touch(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const options = parseOptions("touch", args, "d,date= t= c,no-create m");
  const given =
    options.get("d") ??
    options.get("t")?.replace(/^(\d{8})(\d\d)(\d\d)(?:\.(\d\d))?$/, (_, day, h, m, s = 0) => `${day} ${h}:${m}:${s}`);
  const modifiedAt = given === undefined ? shell.machine.now() : parseDate(given, shell.machine.now(), zoneOf(shell));
  if (modifiedAt === null) throw new CommandError(`invalid date format ‘${given}’`);
  return eachOperand(
    shell,
    operandsOf(shell, options, "file operand"),
    (name) => `cannot touch '${name}'`,
    (name) => {
      const path = pathOf(shell, name);
      if (!files.exists(path) && !options.has("c")) files.write(path, "");
      if (files.exists(path)) files.change(path, { modifiedAt });
    },
  );
}

export async function mktemp(shell: Shell, args: string[]): Promise<number> {
  const { machine } = shell;
  const options = parseOptions("mktemp", args, "d,directory u,dry-run q,quiet t p= tmpdir? suffix=");
  const [given] = options.operands;
  const isInFolder = given === undefined || ["t", "p", "tmpdir"].some((name) => options.has(name));
  const folder = options.get("p") || options.get("tmpdir") || shell.variables.get("TMPDIR") || "/tmp";
  const template = `${isInFolder ? `${folder.replace(/\/$/, "")}/` : ""}${given ?? "tmp.XXXXXXXXXX"}`;
  const suffix = options.get("suffix") ?? "";
  if (!/XXX[^X/]*$/.test(template)) throw new CommandError(`too few X's in template ‘${given}’`);
  const letter = () => LETTERS.charAt(machine.random() * LETTERS.length);
  const name = template.replace(/X{3,}(?=[^X/]*$)/, (marks) => Array.from(marks, letter).join("")) + suffix;
  const preface = () =>
    `failed to create ${options.has("d") ? "directory" : "file"} via template ‘${template}${suffix}’`;
  return eachOperand(shell, [name], preface, () => {
    if (!options.has("u")) {
      if (options.has("d")) machine.files.makeFolder(shell.path(name));
      else machine.files.write(shell.path(name), "");
    }
    return shell.print(`${name}\n`);
  });
}

/** What `cp` and `mv` share: where each source goes, and whether it may. */
function transfer(
  shell: Shell,
  options: Options,
  { preface, verb }: { preface(from: string, to: string): string; verb: string },
  work: (from: string, to: string) => unknown,
): Promise<number> {
  const { files } = shell.machine;
  const sources = [...operandsOf(shell, options, "file operand")];
  const target = options.get("t") ?? sources.pop() ?? "";
  if (sources.length === 0) throw usageError(nameOf(shell.name), `missing destination file operand after '${target}'`);
  const isInto = target !== "" && files.isFolder(shell.path(target)) && !options.has("T");
  if (!isInto && sources.length > 1) {
    throw new CommandError(
      `target '${target}': ${new FileError(files.exists(shell.path(target)) ? "ENOTDIR" : "ENOENT").reason}`,
    );
  }
  const destination = (from: string) => (isInto ? `${target.replace(/\/$/, "")}/${nameOf(from)}` : target);
  return eachOperand(
    shell,
    sources,
    (from) => preface(from, destination(from)),
    async (from) => {
      const to = destination(from);
      const path = shell.path(from);
      if (!(from && files.exists(path)) && !deviceAt(shell, path))
        throw new CommandError(`cannot stat '${from}': No such file or directory`);
      if (path === pathOf(shell, to)) throw new CommandError(`'${from}' and '${to}' are the same file`);
      if (shell.path(to).startsWith(`${path}/`)) throw new CommandError(`cannot put '${from}' into itself, '${to}'`);
      if (to.endsWith("/") && !files.isFolder(path)) throw new FileError("ENOTDIR");
      if (options.has("n") && files.exists(shell.path(to))) return;
      await work(from, to);
      if (options.has("v")) await shell.print(`${verb}'${from}' -> '${to}'\n`);
    },
  );
}

const TRANSFER_OPTIONS = "f,force n,no-clobber v,verbose t,target-directory= T,no-target-directory";

export function mv(shell: Shell, args: string[]): Promise<number> {
  const wording = { preface: (from: string, to: string) => `cannot move '${from}' to '${to}'`, verb: "renamed " };
  return transfer(shell, parseOptions("mv", args, TRANSFER_OPTIONS), wording, (from, to) =>
    shell.machine.files.move(shell.path(from), shell.path(to)),
  );
}

export function cp(shell: Shell, args: string[]): Promise<number> {
  const { files } = shell.machine;
  const options = parseOptions("cp", args, `${TRANSFER_OPTIONS} r,R,recursive a,archive p`);
  const copy = async (from: string, to: string): Promise<void> => {
    if (!files.isFolder(from)) {
      const [bytes, isNew] = [await openToRead(shell, from).rest(), !files.exists(to)];
      await openToWrite(shell, to).write?.(bytes);
      if (!files.isFile(from) || !files.isFile(to)) return;
      const { mode, modifiedAt } = files.status(from);
      files.change(to, options.has("p") || options.has("a") ? { mode, modifiedAt } : isNew ? { mode } : {});
      return;
    }
    if (!files.isFolder(to)) files.makeFolder(to);
    for (const name of files.list(from)) await copy(`${from}/${name}`, `${to}/${name}`);
  };
  const preface = (from: string, to: string) =>
    `cannot create ${files.isFolder(shell.path(from)) ? "directory" : "regular file"} '${to}'`;
  return transfer(shell, options, { preface, verb: "" }, (from, to) => {
    if (files.isFolder(shell.path(from)) && !options.has("r") && !options.has("a")) {
      throw new CommandError(`-r not specified; omitting directory '${from}'`);
    }
    return copy(shell.path(from), shell.path(to));
  });
}
