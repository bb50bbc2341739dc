import { OPTION_LETTERS } from "../language/parameters";
import type { Shell } from "../language/shell";
import { parseOptions } from "../programs/options";
import { CommandError, refuse } from "../system/endings";

const SHOPT = new Set(["nullglob", "dotglob", "failglob", "nocasematch", "inherit_errexit"]);
const USAGE = "set: usage: set [-abefhkmnptuvxBCEHPT] [-o option-name] [--] [-] [arg ...]";
const LACKING = /^(verbose|posix|noexec|monitor|notify|functrace|physical|braceexpand|hashall|history|histexpand)$/;

/** Applies the leading options, as `set` and `bash` both take them, and returns the other arguments. */
export function applyOptions(shell: Shell, args: string[], ownLetters = ""): { rest: string[]; own: string } {
  const rest = [...args];
  let own = "";
  while (/^[-+][^-]/.test(rest[0] ?? "")) {
    const [sign, ...letters] = rest.shift() ?? "";
    const stray = letters.find((letter) => !/[a-z]/i.test(letter));
    if (stray) throw new CommandError(`${sign}${stray}: invalid option\n${USAGE}`, 2);
    for (const letter of letters) {
      if (ownLetters.includes(letter)) {
        own += letter;
        continue;
      }
      const name = letter === "o" ? (rest.shift() ?? refuse("Listing the shell's options")) : optionOf(letter);
      if (LACKING.test(name)) refuse(`\`set -o ${name}\``);
      if (name !== "pipefail" && !Object.values(OPTION_LETTERS).includes(name)) {
        throw new CommandError(`${name}: invalid option name`, 2);
      }
      if (sign === "-") shell.options.add(name);
      else shell.options.delete(name);
    }
  }
  return { rest, own };
}

function optionOf(letter: string): string {
  return new Map(Object.entries(OPTION_LETTERS)).get(letter) ?? refuse(`The shell's option -${letter}`);
}

export function set(shell: Shell, args: string[]): number {
  if (args.length === 0) refuse("`set` with no arguments", "Use `env`.");
  const { rest } = applyOptions(shell, args);
  if (rest.length > 0) shell.positional = rest.slice(rest[0] === "--" ? 1 : 0);
  return 0;
}

export function shopt(shell: Shell, args: string[]): number {
  const options = parseOptions("shopt", args, "s u");
  if (options.given.length === 0) refuse("`shopt` without -s or -u");
  for (const name of options.operands) {
    if (!SHOPT.has(name)) refuse(`\`shopt ${name}\``);
    if (options.has("s")) shell.options.add(name);
    else shell.options.delete(name);
  }
  return 0;
}
