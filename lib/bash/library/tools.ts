import { Bash, type Command, createCommandContext, type ExecResult } from "just-bash/browser";
import type { Shell } from "../language/shell";
import { type Bytes, encode } from "../system/bytes";
import { Endless, refuse, Unsupported } from "../system/endings";
import { nameOf } from "../system/files";
import { fileSystemOf } from "./file-system";

/** The programs that just-bash provides. Its others give other results than GNU's in everyday use. */
export const LIBRARY_TOOLS = new Set(
  "base64 basename chmod column diff dirname expand expr fold nl printenv rev rmdir split unexpand".split(/\s+/),
);

/** The uses that a tool gets wrong without saying so. */
function wrongUse(shell: Shell, name: string, args: string[]): string | undefined {
  const has = (pattern: RegExp) => args.some((arg) => pattern.test(arg));
  if (name === "expr" && has(/^(:|match)$/)) return "Matching with `expr`";
  if (name === "expr" && has(/^-?(\d*\.\d+|\d{16,})$/)) return "A fraction or a number of over 15 digits in `expr`";
  if (name === "split" && has(/^(-n|--number)/)) return "`split -n`";
  if (/^(base|dir)name$/.test(name) && has(/^\/+$/)) return `\`${name} /\``;
  if (name === "basename" && nameOf(args[0] ?? "") === args[1]) return `\`basename ${args.join(" ")}\``;
  if (name === "diff" && args.some((arg) => shell.machine.files.isFolder(shell.path(arg)))) return "`diff` on a folder";
}

const MENDS: Record<string, (output: string) => string> = {
  nl: (output) => output.replace(/^( +)\t$/gm, "$1 "),
  dirname: (output) => output.replace(/(?<=[^/\n])\/+$/gm, ""),
};

const MANY = 20_000_000;
const executionLimits = {
  maxLoopIterations: MANY,
  maxArrayElements: MANY,
  maxStringLength: 100_000_000,
  maxOutputSize: 100_000_000,
};

/** How the tools say that they lack something. The real one may well have it. */
const LACKS =
  /(invalid|unrecognized|unknown|illegal) (option|predicate|function|command)|not (yet )?(supported|implemented)|unsupported|^usage:/im;

let registry: Map<string, Command> | undefined;

/** just-bash offers no way to call one of its tools without its interpreter, so its version is pinned. */
function toolNamed(name: string): Command {
  registry ??= Reflect.get(new Bash({ defenseInDepth: false }), "commands");
  const tool = registry?.get(name);
  if (!tool) throw new Error(`just-bash has no ${name}.`);
  return tool;
}

export async function runLibraryTool(shell: Shell, name: string, args: string[]): Promise<number> {
  const { stdin } = shell;
  const wrong = wrongUse(shell, name, args);
  if (wrong) refuse(wrong);
  let result = await attempt(shell, name, args);
  // The tools take their input whole. One that turns out to want it starts again once it has all come.
  if (!result) {
    await stdin.whole();
    result = await attempt(shell, name, args);
  }
  const { stdout = "", stderr = "", exitCode = 1, stdoutKind, stdoutEncoding } = result ?? {};
  const problem = stderr
    .replace(/^bash: /, "")
    .trim()
    .split("\n")[0];
  if (exitCode !== 0 && LACKS.test(stderr))
    throw new Unsupported(`This use of \`${name}\` is not supported in this simulator (${problem}).`);
  if (exitCode === 126 && /exceed|limit/.test(stderr))
    throw new Endless(`\`${name}\` was stopped (${problem}). Is there an endless loop?`);

  const isBytes = (stdoutKind ?? stdoutEncoding) === "bytes" || (!stdoutKind && stdoutEncoding === "binary");
  const output = MENDS[name]?.(stdout) ?? stdout;
  const writeOutput = () => shell.write(1, isBytes ? output : encode(output));
  const writeErrors = () =>
    stderr.startsWith("bash: ") ? shell.complain(stderr.slice(6).trimEnd()) : shell.write(2, encode(stderr));
  // The tool kept the two apart. An error about the last file came after the output of the others.
  const isErrorLast = stderr.includes(`${args.at(-1)}:`);
  for (const write of isErrorLast ? [writeOutput, writeErrors] : [writeErrors, writeOutput]) await write();
  return exitCode;
}

class InputIsNotWhole extends Error {}

async function attempt(shell: Shell, name: string, args: string[]): Promise<ExecResult | null> {
  const exportedEnv = shell.variables.environment();
  const context = createCommandContext({
    fs: fileSystemOf(shell),
    cwd: shell.cwd,
    env: new Map(Object.entries(exportedEnv)),
    exportedEnv,
    executionLimits,
  });
  let input: Bytes | undefined;
  let isEarly = false;
  Object.defineProperty(context, "stdin", {
    get() {
      isEarly = !shell.stdin.closed;
      if (isEarly) throw new InputIsNotWhole();
      input ??= shell.stdin.take();
      return input;
    },
  });
  try {
    const result = await toolNamed(name).execute(args, context);
    return isEarly ? null : result;
  } catch (error) {
    if (isEarly) return null;
    if (!(error instanceof Error) || error instanceof Unsupported || error instanceof Endless) throw error;
    if (error.name === "ExecutionLimitError") return { stdout: "", stderr: `limit: ${error.message}`, exitCode: 126 };
    throw new Unsupported(`This use of \`${name}\` is not supported in this simulator (${error.message}).`);
  }
}
