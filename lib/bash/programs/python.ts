import type { PythonProgram } from "../contract";
import { openToRead } from "../language/redirections";
import type { Shell } from "../language/shell";
import { decode, fromContent } from "../system/bytes";
import { CommandError, refuse } from "../system/endings";
import { FileError } from "../system/files";

export async function python(shell: Shell, args: string[]): Promise<number> {
  const { machine, stdin, cwd } = shell;
  const start = args.findIndex((arg) => !/^-[uB]+$/.test(arg));
  const [first = "-", ...rest] = start < 0 ? [] : args.slice(start);
  let main: PythonProgram["main"];
  if (first === "-V" || first === "--version") return (await shell.print("Python 3.13.0\n")) ?? 0;
  if (first === "-c") main = { path: "<string>", source: rest.shift() ?? "" };
  else if (first === "-m") main = { module: rest.shift() ?? "" };
  else if (first === "-") main = { path: "<stdin>", source: decode(await stdin.rest()) };
  else if (first.startsWith("-")) refuse(`The option ${first} of \`python\``);
  else main = { path: shell.path(first), source: await readScript(shell, first) };

  const env = shell.variables.environment();
  const unbuffered = Boolean(env.PYTHONUNBUFFERED) || args.slice(0, start).some((arg) => arg.includes("u"));
  const program = { main, argv: [first, ...rest], env, cwd, stdin: decode(await stdin.whole()), unbuffered };
  machine.hasEffect = true;
  const answer = await machine.ask({ kind: "python", program });
  if (answer.kind !== "python") return 1;
  if (machine.now() > shell.group.deadline)
    refuse("Ending `python` with `timeout`", "Use the task's execution_timeout.");
  if (answer.readStdin) stdin.take();
  for (const write of answer.writes) await shell.write(write.descriptor, fromContent(write));
  return answer.status;
}

async function readScript(shell: Shell, name: string): Promise<string> {
  try {
    return decode(await openToRead(shell, name).rest());
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    if (error.code === "EISDIR") refuse("Running a folder with `python`");
    throw new CommandError(`can't open file '${shell.path(name)}': [Errno 2] ${error.reason}`, 2);
  }
}
