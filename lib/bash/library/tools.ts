import { Bash, type Command, createCommandContext, type ExecResult } from "just-bash/browser";
import { storeElement } from "../language/assignment";
import { singleQuoted } from "../language/quoting";
import type { Shell } from "../language/shell";
import { runProgram } from "../programs/run-program";
import { type Bytes, decode, encode } from "../system/bytes";
import { Endless, Refusal } from "../system/endings";
import { Pipe } from "../system/pipe";
import { fileSystemOf } from "./file-system";

/** The programs that just-bash provides. */
export const LIBRARY_TOOLS = new Set(
  `awk base64 basename column comm cut diff dirname egrep expand expr fgrep find fold grep gunzip gzip join jq md5sum
  nl od paste printf rev sed seq sha1sum sha256sum split tac tail tr unexpand uniq xargs zcat`.split(/\s+/),
);

const MANY = 20_000_000;
const executionLimits = {
  maxAwkIterations: 2_000_000,
  maxSedIterations: 2_000_000,
  maxJqIterations: MANY,
  maxLoopIterations: MANY,
  maxArrayElements: MANY,
  maxQueryElements: MANY,
  maxStringLength: 100_000_000,
  maxOutputSize: 100_000_000,
};

/** How the tools say that they lack something. The real one may well have it. */
const LACKS =
  /(invalid|unrecognized|unknown|illegal) (option|predicate|function|command)|not (yet )?(supported|implemented)|unsupported/i;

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
    throw new Refusal(`This use of \`${name}\` is not supported in this simulator (${problem}).`);
  if (exitCode === 126 && /exceed|limit/.test(stderr))
    throw new Endless(`\`${name}\` was stopped (${problem}). Is there an endless loop?`);

  const isBytes = (stdoutKind ?? stdoutEncoding) === "bytes" || (!stdoutKind && stdoutEncoding === "binary");
  const writeOutput = () => shell.write(1, isBytes ? stdout : encode(stdout));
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
    assignShellVariable: (target, value, subscript) =>
      storeElement(shell, subscript === undefined ? target : `${target}[${subscript}]`, value),
    exec: (command, options) => runForTool(shell, command, options),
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
    if (!(error instanceof Error) || error instanceof Refusal || error instanceof Endless) throw error;
    if (error.name === "ExecutionLimitError") return { stdout: "", stderr: `limit: ${error.message}`, exitCode: 126 };
    throw new Refusal(`This use of \`${name}\` is not supported in this simulator (${error.message}).`);
  }
}

/** For `xargs`, `find -exec` and awk's `system`. */
async function runForTool(
  shell: Shell,
  command: string,
  { cwd, args = [], stdin = "" }: { cwd: string; args?: string[]; stdin?: string },
): Promise<ExecResult> {
  const child = shell.spawn();
  const output = new Pipe();
  const bytes = output.rest();
  child.cwd = cwd;
  child.descriptors.set(0, { source: Pipe.of(encode(stdin)) }).set(1, output.writeEnd);
  const line = [command, ...args.map(singleQuoted)].join(" ");
  const exitCode = await shell.machine.watched(runProgram(child, ["bash", "-c", line]));
  output.close();
  return { stdout: decode(await bytes), stderr: "", exitCode };
}
