import { BINARY, binaryTest, UNARY, unaryTest } from "../language/conditions";
import type { Shell } from "../language/shell";
import { CommandError } from "../system/endings";

function toNumber(text: string): bigint {
  if (!/^\s*[-+]?\d+[ \t]*$/.test(text)) throw new CommandError(`${text}: integer expression expected`, 2);
  return BigInt(text);
}

export function test(shell: Shell, args: string[]): number {
  return Number(!holds(shell, args));
}

export function bracket(shell: Shell, args: string[]): number {
  if (args.at(-1) !== "]") throw new CommandError("missing `]'", 2);
  return test(shell, args.slice(0, -1));
}

/** The number of arguments decides what they mean, which is why an unquoted empty variable misleads. */
function holds(shell: Shell, args: string[]): boolean {
  const [first = "", second = "", third = ""] = args;
  if (args.length <= 1) return first !== "";
  if (args.length === 3 && BINARY.test(second)) return binaryTest(shell, [first, second, third], toNumber);
  for (const joint of args.length > 2 ? ["-o", "-a"] : []) {
    let depth = 0;
    const at = args.findIndex((arg, index) => {
      depth += Number(arg === "(") - Number(arg === ")");
      return arg === joint && depth === 0 && index > 0 && index < args.length - 1;
    });
    if (at < 0) continue;
    const sides = [holds(shell, args.slice(0, at)), holds(shell, args.slice(at + 1))];
    return joint === "-o" ? sides.some(Boolean) : sides.every(Boolean);
  }
  if (first === "!") return !holds(shell, args.slice(1));
  if (args.length > 2 && first === "(" && args.at(-1) === ")") return holds(shell, args.slice(1, -1));
  if (args.length === 2 && UNARY.test(first)) return unaryTest(shell, first, second);
  const problems = [`${first}: unary operator expected`, `${second}: binary operator expected`];
  throw new CommandError(problems[args.length - 2] ?? "too many arguments", 2);
}
