import { CommandError, refuse } from "../system/endings";

export class Options {
  readonly operands: string[] = [];
  /** In the order given, each under its first spelling. */
  readonly given: { name: string; value: string }[] = [];

  has(name: string): boolean {
    return this.given.some((option) => option.name === name);
  }

  all(name: string): string[] {
    return this.given.flatMap((option) => (option.name === name ? option.value : []));
  }

  get(name: string): string | undefined {
    return this.all(name).at(-1);
  }
}

/**
 * Reads options as GNU programs do, and refuses any that is not in `known`. That lists them as in `u,utc d,date= I?`:
 * spellings of one option, then `=` if it takes a value, or `?` if it may have one joined to it.
 */
export function parseOptions(program: string, args: string[], known: string, { inOrder = false } = {}): Options {
  const options = new Options();
  const rest = [...args];
  const take = (spelling: string, dashes: string, joined: string | undefined): boolean => {
    const entry = known.split(/\s+/).find((one) => one.replace(/[=?]$/, "").split(",").includes(spelling));
    if (!entry) refuse(`The option ${dashes}${spelling} of \`${program}\``);
    const value = entry.endsWith("=") ? (joined ?? rest.shift()) : entry.endsWith("?") ? (joined ?? "") : "";
    if (value === undefined) throw new CommandError(`option requires an argument -- '${spelling}'`);
    options.given.push({ name: entry.replace(/[,=?].*/, ""), value });
    return /[=?]$/.test(entry);
  };
  for (let arg = rest.shift(); arg !== undefined && arg !== "--"; arg = rest.shift()) {
    const [, long, joined] = /^--([^=]+)(?:=(.*))?$/s.exec(arg) ?? [];
    if (long) take(long, "--", joined);
    else if (/^-./.test(arg)) {
      for (let at = 1; at < arg.length; at++) if (take(arg.charAt(at), "-", arg.slice(at + 1) || undefined)) break;
    } else {
      options.operands.push(arg);
      if (inOrder) break;
    }
  }
  for (const operand of rest) options.operands.push(operand);
  return options;
}

export function usageError(program: string, message: string, status = 1): CommandError {
  return new CommandError(`${message}\nTry '${program} --help' for more information.`, status);
}
