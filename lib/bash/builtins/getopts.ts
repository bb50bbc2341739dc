import type { Shell } from "../language/shell";

/** How far into a cluster such as `-ab` each shell has come, and at which argument. */
const progress = new WeakMap<Shell, { index: number; offset: number }>();

export async function getopts(shell: Shell, [known = "", name = "", ...given]: string[]): Promise<number> {
  const { variables } = shell;
  const args = given.length > 0 ? given : shell.positional;
  let index = Number(variables.get("OPTIND") ?? 1);
  const before = progress.get(shell);
  const offset = before?.index === index ? before.offset : 1;
  const arg = args[index - 1] ?? "";
  variables.unset("OPTARG");
  if (!/^-./.test(arg) || arg === "--") {
    variables.set("OPTIND", String(index + Number(arg === "--")));
    variables.set(name, "?");
    return 1;
  }
  const letter = arg.charAt(offset);
  const takesValue = known.includes(`${letter}:`);
  const joined = arg.slice(offset + 1);
  const isDone = takesValue || !joined;
  if (isDone) index++;
  const value = takesValue ? joined || args[index++ - 1] : undefined;
  progress.set(shell, { index, offset: isDone ? 1 : offset + 1 });
  variables.set("OPTIND", String(Math.min(index, args.length + 1)));
  variables.set(name, letter);
  if (value !== undefined) variables.set("OPTARG", value);
  else if (takesValue || !known.includes(letter)) {
    const isSilent = known.startsWith(":");
    variables.set(name, isSilent && takesValue ? ":" : "?");
    const problem = takesValue ? "option requires an argument" : "illegal option";
    if (isSilent) variables.set("OPTARG", letter);
    else await shell.printError(`${shell.name}: ${problem} -- ${letter}`);
  }
  return 0;
}
