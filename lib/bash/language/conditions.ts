import { refuse } from "../system/endings";
import type { Status } from "../system/files";
import { evaluate } from "./arithmetic";
import { readElement } from "./assignment";
import { expandParts, expandPattern } from "./expansion";
import { longestMatches } from "./longest-match";
import { literalRegex, patternRegex, posixSource } from "./patterns";
import { quotedIfNeeded } from "./quoting";
import { deviceAt } from "./redirections";
import type { Shell } from "./shell";
import { trace } from "./simple-command";
import type { CommandOf } from "./syntax";

const FILE_TESTS: Record<string, (status: Status) => boolean> = {
  e: () => true,
  a: () => true,
  r: () => true,
  w: () => true,
  f: ({ isFolder }) => !isFolder,
  d: ({ isFolder }) => isFolder,
  s: ({ size }) => size > 0,
  x: ({ mode }) => (mode & 0o100) > 0,
  // The lab has no links, devices or terminals.
  ...Object.fromEntries([..."LhbcpSt"].map((letter) => [letter, () => false])),
};

const NUMBER_TESTS = new Map<string, (left: bigint, right: bigint) => boolean>([
  ["-eq", (left, right) => left === right],
  ["-ne", (left, right) => left !== right],
  ["-lt", (left, right) => left < right],
  ["-le", (left, right) => left <= right],
  ["-gt", (left, right) => left > right],
  ["-ge", (left, right) => left >= right],
]);

export const UNARY = /^-[a-hknoprstuvwxzGLNORS]$/;
export const BINARY = /^(==?|!=|<|>|-(eq|ne|lt|le|gt|ge|nt|ot|ef))$/;

function statusOf(shell: Shell, name: string): Status | undefined {
  const { files } = shell.machine;
  const path = shell.path(name);
  return name && (name.endsWith("/") ? files.isFolder(path) : files.exists(path)) ? files.status(path) : undefined;
}

export function unaryTest(shell: Shell, operator: string, operand: string): boolean {
  if (operator === "-z" || operator === "-n") return (operand === "") === (operator === "-z");
  if (operator === "-v") return readElement(shell, operand) !== undefined;
  if (operator === "-o") return shell.options.has(operand);
  const test = FILE_TESTS[operator.slice(1)] ?? refuse(`The test ${operator}`);
  if (deviceAt(shell, operand)) return /[erw]/.test(operator);
  const status = statusOf(shell, operand);
  return status !== undefined && test(status);
}

export function binaryTest(
  shell: Shell,
  [left, operator, right]: [string, string, string],
  toNumber: (text: string) => bigint,
): boolean {
  const compare = NUMBER_TESTS.get(operator);
  if (compare) return compare(toNumber(left), toNumber(right));
  const time = (name: string) => statusOf(shell, name)?.modifiedAt ?? -1;
  if (operator === "-nt") return time(left) > time(right);
  if (operator === "-ot") return time(left) < time(right);
  if (operator === "-ef") return time(left) >= 0 && shell.path(left) === shell.path(right);
  if (operator === "<" || operator === ">") return operator === "<" ? left < right : left > right;
  return (left === right) === (operator !== "!=");
}

/** The expression of `[[ … ]]`. */
export async function holds(shell: Shell, node: CommandOf<"ConditionalCommand">["expression"]): Promise<boolean> {
  switch (node.type) {
    case "CondNot":
      return !(await holds(shell, node.operand));
    case "CondAnd":
      return (await holds(shell, node.left)) && holds(shell, node.right);
    case "CondOr":
      return (await holds(shell, node.left)) || holds(shell, node.right);
    case "CondGroup":
      return holds(shell, node.expression);
    case "CondWord":
      return (await expandParts(shell, node.word.parts)) !== "";
    case "CondUnary": {
      const operand = await expandParts(shell, node.operand.parts);
      await trace(shell, () => `[[ ${node.operator} ${operand || quotedIfNeeded(operand)} ]]`);
      return unaryTest(shell, node.operator, operand);
    }
    case "CondBinary": {
      const { operator } = node;
      const left = await expandParts(shell, node.left.parts);
      const right = await (operator.includes("=")
        ? expandPattern(shell, node.right, operator === "=~" ? literalRegex : undefined)
        : expandParts(shell, node.right.parts));
      await trace(shell, () => `[[ ${left} ${operator} ${right} ]]`);
      if (operator === "=~") return matchRegex(shell, left, right);
      if (!operator.includes("=")) return binaryTest(shell, [left, operator, right], (text) => evaluate(shell, text));
      return patternRegex(right, { ignoreCase: shell.options.has("nocasematch") }).test(left) === (operator !== "!=");
    }
  }
}

function matchRegex(shell: Shell, subject: string, source: string): boolean {
  let regex: RegExp;
  try {
    regex = new RegExp(posixSource(source), shell.options.has("nocasematch") ? "gisu" : "gsu");
  } catch {
    refuse(`The regular expression ${source}`);
  }
  const [match] = longestMatches(regex, subject);
  shell.variables.setList(
    "BASH_REMATCH",
    Array.from(match ?? [], (group) => group ?? ""),
  );
  return match !== undefined;
}
