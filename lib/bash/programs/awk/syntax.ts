import type { Bytes } from "../../system/bytes";
import { CommandError, refuse } from "../../system/endings";

export type Expression =
  | { type: "constant"; value: number | Bytes }
  | { type: "regex"; source: Bytes }
  | { type: "variable"; name: string }
  | { type: "element" | "in" | "call"; name: string; args: Expression[] }
  | { type: "group"; args: Expression[] }
  | { type: "field"; of: Expression }
  | { type: "unary" | "before" | "after"; operator: string; of: Expression }
  | { type: "binary" | "assign"; operator: string; left: Expression; right: Expression }
  | { type: "choice"; test: Expression; left: Expression; right: Expression }
  | { type: "getline"; into?: Expression; file?: Expression };

export type AwkStatement =
  | { type: "block"; body: AwkStatement[] }
  | { type: "expression" | "exit" | "return"; value?: Expression }
  | { type: "print" | "printf"; args: Expression[]; mode?: string; target?: Expression }
  | { type: "if"; test: Expression; body: AwkStatement; otherwise?: AwkStatement }
  | { type: "loop"; start?: Expression; test?: Expression; step?: Expression; body: AwkStatement; testsLast?: boolean }
  | { type: "each"; name: string; array: string; body: AwkStatement }
  | { type: "delete"; name: string; args: Expression[] }
  | { type: "next" | "nextfile" | "break" | "continue" };

export interface Program {
  BEGIN: AwkStatement[];
  END: AwkStatement[];
  rules: { from?: Expression; to?: Expression; body: AwkStatement }[];
  functions: Map<string, { parameters: string[]; body: AwkStatement }>;
}

const AWK_FUNCTIONS =
  /^(length|substr|index|split|g?sub|match|sprintf|to(upper|lower)|int|sqrt|exp|log|sin|cos|atan2|s?rand|close|fflush)$/;
const KEYWORDS =
  /^(BEGIN|END|function|if|else|while|for|do|break|continue|next|nextfile|exit|return|delete|in|printf?)$/;
const TOKEN =
  /(?:[ \t\r]|\\\n|#[^\n]*)*("(?:\\.|[^"\\\n])*"|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?|\w+|[-+*/%^=!<>]=|!~|&&|\|\||\+\+|--|>>|.|$)/sy;
const REGEX = /(?:\\.|\[\^?\]?(?:\[:\w+:\]|[^\]\n])*\]|[^/\n])*\//y;
/** From the loosest. The empty operator joins two strings. */
const LEVELS = [
  ["||"],
  ["&&"],
  ["in"],
  ["~", "!~"],
  ["<", "<=", "==", "!=", ">=", ">"],
  [""],
  ["+", "-"],
  ["*", "/", "%"],
];
const JOINING = LEVELS.findIndex(([operator]) => operator === "");
const CONTROLS: Record<string, string> = { n: "\n", t: "\t", r: "\r", a: "\x07", b: "\b", f: "\f", v: "\v" };

export function withEscapes(text: Bytes, { keepsMarks = false } = {}): Bytes {
  return text.replace(
    /\\(?:([0-7]{1,3})|x([\da-fA-F]{1,2})|(.))/gs,
    (code, octal?: string, hex?: string, mark = "") => {
      if (!mark) return String.fromCharCode(Number.parseInt(octal ?? hex ?? "", octal ? 8 : 16));
      return CONTROLS[mark] ?? (!keepsMarks && '"\\'.includes(mark) ? mark : code);
    },
  );
}

const isPlace = ({ type }: Expression): boolean => type === "variable" || type === "element" || type === "field";

export class Parser {
  private token = "";
  private end = 0;
  /** In the arguments of `print`, where `>` names a file. */
  private isPrinting = false;
  private readonly called = new Set<string>();

  constructor(private readonly source: Bytes) {
    this.advance();
  }

  program(): Program {
    const program: Program = { BEGIN: [], END: [], rules: [], functions: new Map() };
    while (this.skipEnds()) {
      const special = this.take("BEGIN", "END");
      if (special) program[special].push(this.block());
      else if (this.take("function")) {
        const name = this.advance();
        this.expect("(");
        const parameters = this.list(")").map((one) => (one.type === "variable" ? one.name : this.fail()));
        this.skipLines();
        program.functions.set(name, { parameters, body: this.block() });
      } else {
        const from = this.is("{") ? undefined : this.expression();
        const to = this.take(",") && this.expression();
        program.rules.push({ from, to, body: this.is("{") ? this.block() : { type: "print", args: [] } });
      }
    }
    for (const name of this.called)
      if (!AWK_FUNCTIONS.test(name) && !program.functions.has(name)) refuse(`The function ${name}() of \`awk\``);
    return program;
  }

  private is(...tokens: string[]): boolean {
    return tokens.includes(this.token);
  }

  private advance(): string {
    const { token } = this;
    TOKEN.lastIndex = this.end;
    this.token = TOKEN.exec(this.source)?.[1] ?? "";
    this.end = TOKEN.lastIndex;
    if (/^(,|&&|\|\|)$/.test(token)) this.skipLines();
    return token;
  }

  private take<Token extends string>(...tokens: Token[]): Token | undefined {
    const found = tokens.find((token) => token === this.token);
    if (found) this.advance();
    return found;
  }

  private fail(): never {
    const line = this.source.slice(0, this.end).split("\n").length;
    throw new CommandError(`line ${line}: syntax error at or near ${this.token.trim() || "end of line"}`, 2);
  }

  private expect(token: string): void {
    if (!this.take(token)) this.fail();
  }

  private skipLines(): void {
    while (this.is("\n")) this.advance();
  }

  private skipEnds(): string {
    while (this.is("\n", ";")) this.advance();
    return this.token;
  }

  private block(): AwkStatement {
    const body: AwkStatement[] = [];
    this.expect("{");
    while (this.skipEnds() !== "}") body.push(this.statement());
    this.advance();
    return { type: "block", body };
  }

  private condition(): Expression {
    this.expect("(");
    return this.upTo(")") ?? this.fail();
  }

  private upTo(end: string): Expression | undefined {
    const value = this.is(end) ? undefined : this.expression();
    this.expect(end);
    return value;
  }

  private statement(): AwkStatement {
    this.skipLines();
    if (this.is("{")) return this.block();
    if (this.take(";")) return { type: "block", body: [] };
    if (this.take("while")) return { type: "loop", test: this.condition(), body: this.statement() };
    if (this.take("if")) {
      const [test, body] = [this.condition(), this.statement()];
      this.skipEnds();
      return { type: "if", test, body, otherwise: this.take("else") && this.statement() };
    }
    if (this.take("do")) {
      const body = this.statement();
      this.skipEnds();
      this.expect("while");
      return { type: "loop", body, test: this.condition(), testsLast: true };
    }
    if (this.take("for")) {
      this.expect("(");
      const start = this.is(";") ? undefined : this.expression();
      if (start?.type === "in" && start.args[0]?.type === "variable" && this.take(")"))
        return { type: "each", name: start.args[0].name, array: start.name, body: this.statement() };
      this.expect(";");
      return { type: "loop", start, test: this.upTo(";"), step: this.upTo(")"), body: this.statement() };
    }
    const statement = this.simpleStatement();
    if (!this.is("}") && !this.take(";", "\n")) this.fail();
    return statement;
  }

  private simpleStatement(): AwkStatement {
    const jump = this.take("next", "nextfile", "break", "continue");
    if (jump) return { type: jump };
    if (this.take("delete"))
      return { type: "delete", name: this.advance(), args: this.take("[") ? this.list("]") : [] };
    const type = this.take("exit", "return", "print", "printf");
    if (!type) return { type: "expression", value: this.expression() };
    if (type === "exit" || type === "return")
      return { type, value: this.is(";", "\n", "}") ? undefined : this.expression() };
    this.isPrinting = true;
    const given = this.is(";", "\n", "}", ">", ">>", "|") ? [] : this.expressions();
    const mode = this.take(">", ">>", "|");
    const target = mode && this.binary(JOINING);
    this.isPrinting = false;
    return { type, args: given.length === 1 && given[0]?.type === "group" ? given[0].args : given, mode, target };
  }

  private expressions(): Expression[] {
    const all = [this.expression()];
    while (this.take(",")) all.push(this.expression());
    return all;
  }

  private list(end: string): Expression[] {
    const { isPrinting } = this;
    this.isPrinting = false;
    const all = this.is(end) ? [] : this.expressions();
    this.expect(end);
    this.isPrinting = isPrinting;
    return all;
  }

  private expression(): Expression {
    const test = this.binary(0);
    if (this.is("|") && !this.isPrinting) refuse("Reading a command's output in `awk`");
    if (!this.take("?")) return test;
    return { type: "choice", test, left: this.upTo(":") ?? this.fail(), right: this.expression() };
  }

  private binary(level: number): Expression {
    const operators = LEVELS[level];
    if (!operators) return this.unary();
    let left = this.binary(level + 1);
    const goesOn = () =>
      level === JOINING
        ? /^([\w"$(.]|!$)/.test(this.token) && !KEYWORDS.test(this.token)
        : this.is(...operators) && !(this.isPrinting && this.is(">"));
    while (goesOn()) {
      const operator = level === JOINING ? "" : this.advance();
      left =
        operator === "in"
          ? { type: "in", args: left.type === "group" ? left.args : [left], name: this.advance() }
          : { type: "binary", operator, left, right: this.binary(level + 1) };
    }
    return left;
  }

  private unary(): Expression {
    const sign = this.take("!", "-", "+");
    if (sign) return { type: "unary", operator: sign, of: this.unary() };
    let left = this.primary();
    if (isPlace(left) && this.is("=", "+=", "-=", "*=", "/=", "%=", "^="))
      return { type: "assign", operator: this.advance().slice(0, -1), left, right: this.expression() };
    if (isPlace(left) && this.is("++", "--")) left = { type: "after", operator: this.advance(), of: left };
    return this.take("^") ? { type: "binary", operator: "^", left, right: this.unary() } : left;
  }

  private primary(): Expression {
    const { token, end } = this;
    if (this.is("/", "/=")) {
      REGEX.lastIndex = end - token.length + 1;
      const source = REGEX.exec(this.source)?.[0].slice(0, -1) ?? this.fail();
      this.end = REGEX.lastIndex;
      this.advance();
      return { type: "regex", source };
    }
    if (!/^([\w$(]|\.\d|".|\+\+|--)/s.test(token) || KEYWORDS.test(token)) this.fail();
    this.advance();
    if (token === "$") return { type: "field", of: this.primary() };
    if (token === "++" || token === "--") return { type: "before", operator: token, of: this.primary() };
    if (token === "(") return { type: "group", args: this.list(")") };
    if (token.startsWith('"')) return { type: "constant", value: withEscapes(token.slice(1, -1)) };
    if (/^[\d.]/.test(token)) return { type: "constant", value: Number(token) };
    if (token === "getline") {
      const into = /^[A-Za-z_$]/.test(this.token) ? this.primary() : undefined;
      return { type: "getline", into, file: this.take("<") && this.primary() };
    }
    if (this.source[end] === "(" || AWK_FUNCTIONS.test(token)) {
      this.called.add(token);
      return { type: "call", name: token, args: this.take("(") ? this.list(")") : [] };
    }
    if (/^(ARG[CV]|FPAT|FIELDWIDTHS|IGNORECASE|PROCINFO)$/.test(token)) refuse(`The variable ${token} of \`awk\``);
    return this.take("[") ? { type: "element", name: token, args: this.list("]") } : { type: "variable", name: token };
  }
}
