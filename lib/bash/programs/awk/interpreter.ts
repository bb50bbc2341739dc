import { type Bytes, compareText } from "../../system/bytes";
import { CommandError, Endless } from "../../system/endings";
import { checkSize } from "../../system/pipe";
import { callBuiltin } from "./functions";
import type { AwkCell, AwkState } from "./state";
import type { Streams } from "./streams";
import type { AwkStatement, Expression, Program } from "./syntax";
import { type AwkValue, Input, isNumeric, isTrue, regexOf, sprintf, toNumber, toText } from "./values";

/** Turns of loops, on one record. */
const MAX_TURNS = 20_000_000;
const MAX_DEPTH = 500;

const ARITHMETIC: Record<string, (one: number, other: number) => number> = {
  "+": (one, other) => one + other,
  "-": (one, other) => one - other,
  "*": (one, other) => one * other,
  "/": (one, other) => one / other,
  "%": (one, other) => one % other,
  "^": (one, other) => one ** other,
};

/** What cuts a block short. */
type Jump = "break" | "continue" | "next" | "exit" | "return" | undefined;

class JumpFromFunction {
  constructor(readonly jump: Jump) {}
}

export class AwkInterpreter {
  status = 0;
  private returned: AwkValue;
  private turns = 0;
  private depth = 0;

  constructor(
    private readonly program: Program,
    readonly state: AwkState,
    readonly streams: Streams,
    readonly random: () => number,
  ) {}

  run(): void {
    const { BEGIN, END, rules } = this.program;
    const open = new Set<object>();
    const onRecord = (): Jump => {
      for (const rule of rules) {
        if (rule.from && !open.has(rule) && !this.holds(rule.from)) continue;
        if (rule.to && this.holds(rule.to)) open.delete(rule);
        else if (rule.to) open.add(rule);
        const jump = this.execute(rule.body);
        if (jump) return jump;
      }
    };
    let hasExited = this.exits(() => this.execute({ type: "block", body: BEGIN }));
    while (!hasExited && rules.length + END.length > 0) {
      const record = this.streams.nextRecord();
      if (record === undefined) break;
      this.state.setField(0, record);
      hasExited = this.exits(onRecord);
    }
    this.exits(() => this.execute({ type: "block", body: END }));
  }

  private exits(work: () => Jump): boolean {
    this.turns = 0;
    try {
      return work() === "exit";
    } catch (thrown) {
      if (thrown instanceof JumpFromFunction) return thrown.jump === "exit";
      throw thrown;
    }
  }

  private execute(statement: AwkStatement): Jump {
    const { state } = this;
    switch (statement.type) {
      case "block":
        for (const inner of statement.body) {
          const jump = this.execute(inner);
          if (jump) return jump;
        }
        return;
      case "expression":
        return void this.value(statement.value);
      case "if":
        return this.holds(statement.test)
          ? this.execute(statement.body)
          : statement.otherwise && this.execute(statement.otherwise);
      case "loop":
        this.value(statement.start);
        return this.loop(statement.body, (turn) => {
          if (turn > 0) this.value(statement.step);
          return (statement.testsLast && turn === 0) || !statement.test || this.holds(statement.test);
        });
      case "each": {
        const keys = [...state.table(statement.array).keys()];
        return this.loop(statement.body, (turn) => {
          if (turn < keys.length) state.set(statement.name, keys[turn]);
          return turn < keys.length;
        });
      }
      case "delete":
        if (statement.args.length === 0) state.table(statement.name).clear();
        else state.table(statement.name).delete(this.key(statement.args));
        return;
      case "print":
      case "printf": {
        const values = statement.args.length > 0 ? statement.args.map((arg) => this.value(arg)) : [state.field(0)];
        const bytes =
          statement.type === "printf"
            ? sprintf(state.text(values[0]), values.slice(1))
            : values.map((value) => toText(value, state.setting("OFMT"))).join(state.setting("OFS")) +
              state.setting("ORS");
        return void this.streams.write(bytes, statement.mode, statement.target && this.text(statement.target));
      }
      case "exit":
        if (statement.value) this.status = toNumber(this.value(statement.value)) & 255;
        return "exit";
      case "return":
        this.returned = this.value(statement.value);
        return "return";
      case "nextfile":
        this.streams.skipFile();
        return "next";
      default:
        return statement.type;
    }
  }

  private loop(body: AwkStatement, goesOn: (turn: number) => boolean): Jump {
    for (let turn = 0; goesOn(turn); turn++) {
      if (++this.turns > MAX_TURNS) throw new Endless("`awk` was stopped. Is there an endless loop?");
      const jump = this.execute(body);
      if (jump && jump !== "continue") return jump === "break" ? undefined : jump;
    }
  }

  private holds(node: Expression): boolean {
    return isTrue(this.value(node));
  }

  text(node: Expression | undefined): Bytes {
    return this.state.text(this.value(node));
  }

  regex(node: Expression | undefined): RegExp {
    return regexOf(node?.type === "regex" ? node.source : this.text(node));
  }

  private key(args: Expression[]): Bytes {
    return args.length === 1
      ? this.text(args[0])
      : args.map((arg) => this.text(arg)).join(this.state.setting("SUBSEP"));
  }

  /** Finds a variable, field or element once, for reading and then writing. The default is the record. */
  place(node: Expression | undefined): { get(): AwkValue; set(value: AwkValue): void } {
    const { state } = this;
    if (node?.type === "variable")
      return { get: () => state.get(node.name), set: (value) => state.set(node.name, value) };
    if (node?.type === "element") {
      const [table, key] = [state.table(node.name), this.key(node.args)];
      if (!table.has(key)) table.set(key, undefined);
      return { get: () => table.get(key), set: (value) => table.set(key, value) };
    }
    if (node && node.type !== "field")
      throw new CommandError("syntax error: only a variable or a field can be changed", 2);
    const index = Math.trunc(toNumber(this.value(node?.of)));
    return { get: () => state.field(index), set: (value) => state.setField(index, value) };
  }

  value(node: Expression | undefined): AwkValue {
    switch (node?.type) {
      case undefined:
        return undefined;
      case "constant":
        return node.value;
      case "regex":
        return Number(toText(this.state.field(0)).search(this.regex(node)) >= 0);
      case "variable":
        return this.state.get(node.name);
      case "element":
      case "field":
        return this.place(node).get();
      case "group":
        return this.value(node.args[0]);
      case "in":
        return Number(this.state.table(node.name).has(this.key(node.args)));
      case "choice":
        return this.value(this.holds(node.test) ? node.left : node.right);
      case "unary":
        return node.operator === "!"
          ? Number(!this.holds(node.of))
          : toNumber(this.value(node.of)) * (node.operator === "-" ? -1 : 1);
      case "before":
      case "after": {
        const place = this.place(node.of);
        const old = toNumber(place.get());
        place.set(old + (node.operator === "++" ? 1 : -1));
        return node.type === "after" ? old : place.get();
      }
      case "assign": {
        const [place, given] = [this.place(node.left), this.value(node.right)];
        const value = ARITHMETIC[node.operator]?.(toNumber(place.get()), toNumber(given)) ?? given;
        place.set(value);
        return value;
      }
      case "binary":
        return this.binary(node.operator, node.left, node.right);
      case "getline": {
        const record = node.file ? this.streams.recordOf(this.text(node.file)) : this.streams.nextRecord();
        if (typeof record !== "string") return record === null ? -1 : 0;
        this.place(node.into).set(new Input(record));
        return 1;
      }
      case "call":
        return this.call(node.name, node.args);
    }
  }

  private binary(operator: string, left: Expression, right: Expression): AwkValue {
    if (operator === "&&") return Number(this.holds(left) && this.holds(right));
    if (operator === "||") return Number(this.holds(left) || this.holds(right));
    if (operator.endsWith("~")) return Number(this.text(left).search(this.regex(right)) >= 0 === (operator === "~"));
    const [one, other] = [this.value(left), this.value(right)];
    const calculate = ARITHMETIC[operator];
    if (calculate) return calculate(toNumber(one), toNumber(other));
    if (operator === "") {
      const text = this.state.text(one) + this.state.text(other);
      checkSize(text.length);
      return text;
    }
    const order =
      isNumeric(one) && isNumeric(other)
        ? toNumber(one) - toNumber(other)
        : compareText(this.state.text(one), this.state.text(other));
    return Number(operator === "!=" ? order !== 0 : operator.includes(order < 0 ? "<" : order > 0 ? ">" : "="));
  }

  private call(name: string, args: Expression[]): AwkValue {
    const { state } = this;
    const defined = this.program.functions.get(name);
    if (!defined) return callBuiltin(this, name, args);
    if (this.depth >= MAX_DEPTH) throw new Endless(`\`awk\` was stopped, since ${name} calls itself without end.`);
    const cellOf = (arg: Expression | undefined): AwkCell => ({
      value: this.value(arg),
      ...(arg?.type === "variable" && { origin: state.cell(arg.name), table: state.cell(arg.name).table }),
    });
    const outer = state.locals;
    state.locals = new Map(defined.parameters.map((parameter, at) => [parameter, cellOf(args[at])]));
    this.depth++;
    const jump = this.execute(defined.body);
    this.depth--;
    state.locals = outer;
    if (jump === "exit" || jump === "next") throw new JumpFromFunction(jump);
    return jump === "return" ? this.returned : undefined;
  }
}
