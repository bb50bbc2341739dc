import { evaluate } from "../language/arithmetic";
import { expandTarget, keyOf, splitTarget } from "../language/assignment";
import { asStatus } from "../language/compound";
import { LoopJump, Return } from "../language/jumps";
import { openToRead } from "../language/redirections";
import { runSource } from "../language/run";
import type { Shell } from "../language/shell";
import { dispatch, returnable } from "../language/simple-command";
import { parseOptions } from "../programs/options";
import { locate, runProgram } from "../programs/run-program";
import { decode } from "../system/bytes";
import { CommandError, Exit, refuse } from "../system/endings";
import { FileError } from "../system/files";
import { declare } from "./declare";
import { echo } from "./echo";
import { getopts } from "./getopts";
import { printf } from "./printf";
import { mapfile, read } from "./read";
import { set, shopt } from "./set";
import { bracket, test } from "./test";
import { trap } from "./trap";

export type Command = (shell: Shell, args: string[]) => Promise<number> | number;

export const LACKING_BUILTINS = new Set(
  `alias bg bind caller compgen complete coproc dirs disown enable fc fg hash help history jobs kill popd pushd select
  suspend times ulimit umask unalias`.split(/\s+/),
);

export const BUILTINS: ReadonlyMap<string, Command> = new Map(
  Object.entries<Command>({
    ...{ echo, read, mapfile, readarray: mapfile, getopts, set, shopt, test, trap, cd, source, unset, shift, wait },
    "[": bracket,
    ".": source,
    ":": () => 0,
    true: () => 0,
    false: () => 1,
    printf,
    pwd: async (shell) => (await shell.print(`${shell.cwd}\n`)) ?? 0,
    eval: (shell, args) => runSource(shell, args.join(" "), shell.line - 1),
    let: (shell, args) => asStatus(shell, "let", async () => Boolean(args.map((arg) => evaluate(shell, arg)).at(-1))),
    export: (shell, args) => declare(shell, "export", args),
    builtin: (shell, args) => dispatch(shell, args, { skipFunctions: true }),
    command: (shell, args) =>
      args[0] === "-v" ? describe(shell, args.slice(1), "path") : dispatch(shell, args, { skipFunctions: true }),
    type: (shell, args) => describe(shell, parseOptions("type", args, "").operands, "sentence"),
    break: (shell, args) => jump(shell, "break", args),
    continue: (shell, args) => jump(shell, "continue", args),
    exit: async (shell, args) => {
      throw new Exit(await statusFrom(shell, "exit", args));
    },
    return: async (shell, args) => {
      if (shell.returnable === 0) throw new CommandError("can only `return' from a function or sourced script", 2);
      throw new Return(await statusFrom(shell, "return", args));
    },
    exec: async (shell, args) => {
      const { operands } = parseOptions("exec", args, "", { inOrder: true });
      if (operands.length === 0) return 0;
      shell.traps.clear();
      throw new Exit(await runProgram(shell, operands));
    },
  }),
);

async function statusFrom(shell: Shell, name: string, [given]: string[]): Promise<number> {
  if (given === undefined) return shell.status;
  if (/^\s*[-+]?\d+[ \t]*$/.test(given)) return Number(BigInt.asUintN(8, BigInt(given)));
  await shell.complain(`${name}: ${given}: numeric argument required`);
  return 2;
}

function jump(shell: Shell, kind: LoopJump["kind"], [levels = "1"]: string[]): number {
  if (shell.loops === 0) throw new CommandError("only meaningful in a `for', `while', or `until' loop", 0);
  throw new LoopJump(kind, Math.min(Number(levels), shell.loops));
}

async function cd(shell: Shell, args: string[]): Promise<number> {
  const { variables, machine } = shell;
  const [given, extra] = parseOptions("cd", args, "L P").operands;
  if (extra !== undefined) throw new CommandError("too many arguments");
  const fallback = given === "-" ? "OLDPWD" : "HOME";
  const target = given === undefined || given === "-" ? variables.get(fallback) : given;
  if (target === undefined) throw new CommandError(`${fallback} not set`);
  const path = shell.path(target);
  if (!machine.files.isFolder(path)) {
    throw new CommandError(`${target}: ${new FileError(machine.files.isFile(path) ? "ENOTDIR" : "ENOENT").reason}`);
  }
  variables.set("OLDPWD", shell.cwd);
  variables.set("PWD", path);
  shell.cwd = path;
  if (given === "-") await shell.print(`${path}\n`);
  return 0;
}

async function source(shell: Shell, [name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new CommandError("filename argument required", 2);
  let code: string;
  try {
    code = decode(await openToRead(shell, name).rest());
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    await shell.complain(`${name}: ${error.reason}`);
    return 1;
  }
  const { file, positional } = shell;
  Object.assign(shell, { file: name, positional: args.length > 0 ? args : positional });
  try {
    return await returnable(shell, name, () => runSource(shell, code));
  } finally {
    Object.assign(shell, { file }, args.length > 0 && { positional });
  }
}

async function unset(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("unset", args, "f v");
  for (const operand of options.operands) {
    const { name, subscript } = splitTarget(await expandTarget(shell, operand));
    const variable = options.has("f") ? undefined : shell.variables.find(name);
    if (variable?.readonly) throw new CommandError(`${name}: cannot unset: readonly variable`);
    if (!variable) shell.functions.delete(name);
    else if (subscript === undefined) shell.variables.unset(name);
    else {
      variable.values.delete(keyOf(shell, variable, subscript));
      variable.end = undefined;
    }
  }
  return 0;
}

function shift(shell: Shell, [count = "1"]: string[]): number {
  if (Number(count) > shell.positional.length) return 1;
  shell.positional = shell.positional.slice(Number(count));
  return 0;
}

async function wait(shell: Shell, args: string[]): Promise<number> {
  const { jobs } = shell;
  const options = parseOptions("wait", args, "n");
  if (options.has("n")) {
    if (jobs.size === 0) return 127;
    const [id, status] = await Promise.race([...jobs].map(async ([key, job]) => [key, await job] as const));
    jobs.delete(id);
    return status;
  }
  let status = 0;
  for (const id of options.operands) {
    if (id.startsWith("%")) refuse("Naming a job with %", "Use $!.");
    const job = jobs.get(Number(id));
    if (!job) throw new CommandError(`pid ${id} is not a child of this shell`, 127);
    status = await job;
  }
  if (options.operands.length > 0) return status;
  await Promise.all([...jobs.values()]);
  jobs.clear();
  return 0;
}

async function describe(shell: Shell, names: string[], form: "path" | "sentence"): Promise<number> {
  let status = 0;
  for (const name of names) {
    const kind = shell.functions.has(name) ? "a function" : BUILTINS.has(name) ? "a shell builtin" : undefined;
    const path = kind ? name : locate(shell, name);
    if (path) await shell.print(form === "path" ? `${path}\n` : `${name} is ${kind ?? path}\n`);
    else if (form === "sentence") await shell.complain(`type: ${name}: not found`);
    if (!path) status = 1;
  }
  return status;
}
