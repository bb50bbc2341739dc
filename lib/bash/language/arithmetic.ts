import { readElement, storeElement } from "./assignment";
import { expandText } from "./expansion";
import { ExpansionError } from "./jumps";
import type { Shell } from "./shell";
import { NAME } from "./variables";

// just-bash parses arithmetic into floating-point numbers, so it is read again here, with Bash's 64 bits.

const TOKEN =
  /\d[\w#@]*|[A-Za-z_]\w*(?:\[(?:[^[\]]|\[[^\]]*\])*\])?|\+\+|--|\*\*|&&|\|\||(?:<<|>>|[-+*/%&|^<>=!])=?|\S/g;
const ASSIGNS = /^(<<|>>|[-+*/%&|^])?=$/;
const MAX_DEPTH = 100;

type Operation = (left: bigint, right: bigint) => bigint | boolean;
/** From the loosest to the tightest. */
const LEVELS: Record<string, Operation>[] = [
  { "||": (a, b) => Boolean(a || b) },
  { "&&": (a, b) => Boolean(a && b) },
  { "|": (a, b) => a | b },
  { "^": (a, b) => a ^ b },
  { "&": (a, b) => a & b },
  { "==": (a, b) => a === b, "!=": (a, b) => a !== b },
  { "<": (a, b) => a < b, "<=": (a, b) => a <= b, ">": (a, b) => a > b, ">=": (a, b) => a >= b },
  { "<<": (a, b) => a << (b & 63n), ">>": (a, b) => a >> (b & 63n) },
  { "+": (a, b) => a + b, "-": (a, b) => a - b },
  { "*": (a, b) => a * b, "/": (a, b) => a / b, "%": (a, b) => a % b },
  { "**": power },
];
const OPERATORS = new Map(
  LEVELS.flatMap((level, rank) => Object.entries(level).map(([sign, apply]) => [sign, { rank, apply }] as const)),
);

function power(base: bigint, exponent: bigint): bigint {
  if (exponent === 0n) return 1n;
  return BigInt.asIntN(64, power(base, exponent / 2n) ** 2n * (exponent % 2n ? base : 1n));
}

/** For source text, which may hold `$` expansions. */
export async function calculate(shell: Shell, source: string): Promise<bigint> {
  return evaluate(shell, (/[$`\\]/.test(source) ? await expandText(shell, source) : source).replaceAll('"', ""));
}

export function evaluate(shell: Shell, text: string, depth = 0): bigint {
  return /^[1-9]\d{0,15}$/.test(text) ? BigInt(text) : new Calculation(shell, text, depth).result();
}

class Calculation {
  private readonly tokens: RegExpExecArray[];
  private at = 0;
  /** Above 0 in a branch that is not taken. */
  private idle = 0;

  constructor(
    private readonly shell: Shell,
    private readonly text: string,
    private readonly depth: number,
  ) {
    this.tokens = [...text.matchAll(TOKEN)];
  }

  result(): bigint {
    if (this.depth > MAX_DEPTH) this.fail("expression recursion level exceeded");
    const value = this.tokens.length > 0 ? this.sequence() : 0n;
    if (this.next === "") return value;
    return this.fail(
      /^[\w(]/.test(this.next) ? "syntax error in expression" : "syntax error: invalid arithmetic operator",
    );
  }

  private get next(): string {
    return this.tokens[this.at]?.[0] ?? "";
  }

  private accept(token: string): boolean {
    const isNext = this.next === token;
    if (isNext) this.at++;
    return isNext;
  }

  private fail(reason: string, at = this.at): never {
    const token = this.text.slice((this.tokens[at] ?? this.tokens.at(-1))?.index);
    throw new ExpansionError(`${this.text.trimStart()}: ${reason} (error token is "${token}")`);
  }

  private sequence(): bigint {
    let value = this.assignment();
    while (this.accept(",")) value = this.assignment();
    return value;
  }

  private assignment(): bigint {
    const target = this.next;
    const sign = ASSIGNS.exec(this.tokens[this.at + 1]?.[0] ?? "");
    if (!sign || !/^[A-Za-z_]/.test(target)) return this.conditional();
    this.at += 2;
    const value = this.assignment();
    return this.store(target, sign[1] ? this.apply(sign[1], this.load(target), value) : value);
  }

  private conditional(): bigint {
    const test = this.binary(0);
    if (!this.accept("?")) return test;
    const yes = this.unless(!test, () => this.sequence());
    if (!this.accept(":")) this.fail("`:' expected for conditional expression");
    const no = this.unless(Boolean(test), () => this.conditional());
    return test ? yes : no;
  }

  private binary(lowest: number): bigint {
    let left = this.unary();
    for (;;) {
      // As in `5--3`, which `$a-$b` can become.
      const doubled = this.next === "--" || this.next === "++";
      const sign = doubled ? "+" : this.next;
      const rank = OPERATORS.get(sign)?.rank ?? -1;
      if (rank < lowest) return left;
      this.at++;
      const isDecided = (sign === "&&" && !left) || (sign === "||" && Boolean(left));
      const right = this.unless(isDecided, () => this.binary(sign === "**" ? rank : rank + 1));
      left = this.apply(sign, left, right);
    }
  }

  private apply(sign: string, left: bigint, right: bigint): bigint {
    if (this.idle) return 0n;
    if (!right && (sign === "/" || sign === "%")) this.fail("division by 0", this.at - 1);
    if (right < 0 && sign === "**") this.fail("exponent less than 0", this.at - 1);
    return BigInt.asIntN(64, BigInt(OPERATORS.get(sign)?.apply(left, right) ?? 0));
  }

  private unary(): bigint {
    if (this.accept("-")) return BigInt.asIntN(64, -this.unary());
    if (this.accept("+")) return this.unary();
    if (this.accept("!")) return BigInt(!this.unary());
    if (this.accept("~")) return ~this.unary();
    if (this.accept("(")) {
      const value = this.sequence();
      return this.accept(")") ? value : this.fail("missing `)'");
    }
    const before = this.step();
    const token = this.next;
    if (!/^\w/.test(token)) this.fail("syntax error: operand expected");
    this.at++;
    if (/^\d/.test(token)) return this.number(token);
    const value = this.load(token);
    if (before) return this.store(token, value + before);
    const after = this.step();
    if (after) this.store(token, value + after);
    return value;
  }

  private step(): bigint {
    return this.accept("++") ? 1n : this.accept("--") ? -1n : 0n;
  }

  private number(token: string): bigint {
    const [, prefix = "", digits = ""] = /^(\d+#|0[xX]|0)?(.*)$/.exec(token) ?? [];
    const base = prefix.endsWith("#") ? Number.parseInt(prefix, 10) : ([10, 8, 16][prefix.length] ?? 10);
    let value = 0n;
    for (const digit of digits) {
      const worth = Number.parseInt(digit, 36);
      if (!(worth < base)) {
        const seen = this.text.slice(0, (this.tokens[this.at - 1]?.index ?? 0) + token.length).trimStart();
        throw new ExpansionError(`${seen}: value too great for base (error token is "${token}")`);
      }
      value = value * BigInt(base) + BigInt(worth);
    }
    return BigInt.asIntN(64, value);
  }

  private unless(isIdle: boolean, work: () => bigint): bigint {
    this.idle += Number(isIdle);
    const value = work();
    this.idle -= Number(isIdle);
    return value;
  }

  private load(target: string): bigint {
    if (this.idle) return 0n;
    const value = readElement(this.shell, target);
    if (value === undefined && NAME.test(target) && this.shell.options.has("nounset")) {
      throw new ExpansionError(`${target}: unbound variable`, true);
    }
    return evaluate(this.shell, value ?? "", this.depth + 1);
  }

  private store(target: string, value: bigint): bigint {
    if (!this.idle) storeElement(this.shell, target, String(value));
    return value;
  }
}
