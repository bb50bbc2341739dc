import { longestMatches } from "../../language/longest-match";
import { CommandError, Endless } from "../../system/endings";
import { checkSize } from "../../system/pipe";
import type { Address, Instruction } from "./script";

/** On one line of input. */
const MAX_JUMPS = 1_000_000;

function replacementOf(template: string, match: RegExpExecArray): string {
  let [output, mode, once] = ["", "E", "E"];
  const cased = (text: string, how: string) =>
    /u/i.test(how) ? text.toUpperCase() : /l/i.test(how) ? text.toLowerCase() : text;
  for (const [piece, mark] of template.matchAll(/\\(.)|&|[^\\&]+/gs)) {
    if (mark && "ULE".includes(mark)) mode = mark;
    else if (mark && "ul".includes(mark)) once = mark;
    else {
      const text = cased(
        piece === "&" ? match[0] : mark && /\d/.test(mark) ? (match[Number(mark)] ?? "") : (mark ?? piece),
        mode,
      );
      output += cased(text.slice(0, 1), once) + text.slice(1);
      if (text) once = "E";
    }
  }
  return output;
}

/** Runs a script over inputs, one after another. */
export class Editor {
  /** Set by `q`. */
  status: number | undefined;
  private lines: string[] = [];
  private number = 0;
  private space = "";
  private hold = "";
  private output: string[] = [];
  private outputBeforeLast = 0;
  private added: string[] = [];
  private lastRegex: RegExp | undefined;
  /** The line at which each open range began. */
  private readonly ranges = new Map<Instruction, number>();

  constructor(
    private readonly script: Instruction[],
    private readonly isQuiet: boolean,
  ) {}

  edit(lines: string[]): string[] {
    Object.assign(this, { lines, number: 0, output: [] });
    this.ranges.clear();
    for (const one of this.script) {
      if (typeof one.from === "object" && "line" in one.from && one.from.line === 0 && one.to) this.ranges.set(one, 0);
    }
    while (this.status === undefined && this.number < lines.length) {
      this.space = this.nextLine();
      if (this.cycle() && !this.isQuiet) this.output.push(this.space);
      this.output.push(...this.added.splice(0));
    }
    return this.output;
  }

  /** Whether the output ends with what became of the input's last line. */
  get endsWithLastLine(): boolean {
    return this.isAtEnd && this.outputBeforeLast < this.output.length && this.output.at(-1) === this.space;
  }

  get linesRead(): number {
    return this.number;
  }

  private get isAtEnd(): boolean {
    return this.number === this.lines.length;
  }

  private nextLine(): string {
    this.output.push(...this.added.splice(0));
    this.outputBeforeLast = this.output.length;
    return this.lines[this.number++] ?? "";
  }

  private regex(given: RegExp | null | undefined): RegExp {
    this.lastRegex = given ?? this.lastRegex;
    if (!this.lastRegex) throw new CommandError("no previous regular expression");
    return this.lastRegex;
  }

  private isAt(address: Address): boolean {
    if (address === "$") return this.isAtEnd;
    if ("regex" in address) return this.space.search(this.regex(address.regex)) >= 0;
    if ("more" in address) return false;
    const past = this.number - address.line;
    return address.step ? past >= 0 && past % address.step === 0 : past === 0;
  }

  private selects(instruction: Instruction): boolean {
    const { from, to } = instruction;
    if (!from || !to) return !from || this.isAt(from);
    const start = this.ranges.get(instruction) ?? (this.isAt(from) ? this.number : undefined);
    if (start === undefined) return false;
    const last = to === "$" ? this.lines.length : "line" in to ? to.line : "more" in to ? start + to.more : undefined;
    if (last === undefined ? start < this.number && this.isAt(to) : this.number >= last)
      this.ranges.delete(instruction);
    else this.ranges.set(instruction, start);
    return last === undefined || this.number <= Math.max(last, start);
  }

  private substitute({ regex, text, flags = "" }: Instruction): boolean {
    const first = Number(/\d+/.exec(flags)?.[0] ?? 1);
    let [result, copied, count, lastEnd] = ["", 0, 0, -1];
    for (const match of longestMatches(this.regex(regex), this.space)) {
      if (!match[0] && match.index === lastEnd) continue;
      lastEnd = match.index + match[0].length;
      if (++count < first) continue;
      result += this.space.slice(copied, match.index) + (/[\\&]/.test(text) ? replacementOf(text, match) : text);
      copied = lastEnd;
      if (!flags.includes("g")) break;
    }
    if (count < first) return false;
    this.space = result + this.space.slice(copied);
    if (flags.includes("p")) this.output.push(this.space);
    return true;
  }

  /** Answers whether the line is then printed. */
  private cycle(): boolean {
    let [hasReplaced, jumps] = [false, 0];
    for (let at = 0; ; at++) {
      const instruction = this.script[at];
      if (!instruction) return true;
      const { name, text, target = at } = instruction;
      if (this.selects(instruction) === instruction.isNegated) {
        if (name === "{") at = target;
        continue;
      }
      if (++jumps > MAX_JUMPS) throw new Endless("`sed` was stopped. Is there an endless loop?");
      checkSize(this.space.length);
      switch (name) {
        case "s":
          hasReplaced = this.substitute(instruction) || hasReplaced;
          break;
        case "b":
        case "t":
        case "T":
          if (name === "b" || hasReplaced === (name === "t")) at = target;
          if (name !== "b") hasReplaced = false;
          break;
        case "c":
          if (!this.ranges.has(instruction)) this.output.push(text);
          return false;
        case "d":
        case "D":
          if (name === "d" || !this.space.includes("\n")) return false;
          this.space = this.space.slice(this.space.indexOf("\n") + 1);
          at = -1;
          break;
        case "n":
        case "N":
          if (this.isAtEnd) return true;
          if (name === "n" && !this.isQuiet) this.output.push(this.space);
          this.space = (name === "N" ? `${this.space}\n` : "") + this.nextLine();
          jumps = 0;
          break;
        case "q":
        case "Q":
          this.status = Number(text);
          return name === "q";
        default:
          this.apply(instruction);
      }
    }
  }

  private apply({ name, text, changes }: Instruction): void {
    const { space, hold } = this;
    if (name === "p" || name === "P") this.output.push(name === "p" ? space : space.replace(/\n.*/s, ""));
    else if (name === "i" || name === "=") this.output.push(name === "i" ? text : String(this.number));
    else if (name === "a") this.added.push(text);
    else if (name === "y") this.space = [...space].map((one) => changes?.get(one) ?? one).join("");
    else if (name === "h" || name === "H") this.hold = name === "h" ? space : `${hold}\n${space}`;
    else if (name === "g" || name === "G") this.space = name === "g" ? hold : `${space}\n${hold}`;
    else if (name === "x") [this.space, this.hold] = [hold, space];
    else if (name === "z") this.space = "";
  }
}
