import { refuse } from "../system/endings";
import { calculate } from "./arithmetic";
import { expandTarget, readElement, splitTarget, storeElement } from "./assignment";
import { expandPattern, type Piece, piecesOf, separatorsOf, sourceOf } from "./expansion";
import { ExpansionError } from "./jumps";
import { patternRegex, patternSource } from "./patterns";
import { singleQuoted } from "./quoting";
import type { Shell } from "./shell";
import type { PartOf } from "./syntax";
import { keysOf } from "./variables";

type Expansion = PartOf<"ParameterExpansion">;
type Operation = NonNullable<Expansion["operation"]>;
type OperationOf<Type> = Extract<Operation, { type: Type }>;

/** No values means unset. `list` is the sign of `$@`, `$*` or a whole array. */
interface Found {
  values: string[];
  list?: string;
}

export const OPTION_LETTERS = {
  a: "allexport",
  e: "errexit",
  f: "noglob",
  u: "nounset",
  x: "xtrace",
  C: "noclobber",
  E: "errtrace",
};

function special(shell: Shell, name: string): string | number | undefined {
  if (/^\d+$/.test(name)) return name === "0" ? shell.name : shell.positional[Number(name) - 1];
  if (name === "?") return shell.status;
  if (name === "#") return shell.positional.length;
  if (name === "$") return shell.scriptId;
  if (name === "!") return shell.lastJob;
  if (name !== "-") return readElement(shell, name);
  const letters = Object.entries(OPTION_LETTERS).flatMap(([letter, option]) =>
    shell.options.has(option) ? letter : [],
  );
  return `${letters.join("")}hB`;
}

async function find(shell: Shell, parameter: string): Promise<Found> {
  if (parameter === "@" || parameter === "*") return { values: shell.positional, list: parameter };
  const { name, subscript } = splitTarget(parameter);
  if (subscript === "@" || subscript === "*") {
    const variable = shell.variables.find(name);
    return { values: variable ? keysOf(variable).map((key) => variable.values.get(key) ?? "") : [], list: subscript };
  }
  const value = special(shell, subscript === undefined ? name : await expandTarget(shell, parameter));
  return { values: value === undefined ? [] : [String(value)] };
}

export async function expandParameter(shell: Shell, part: Expansion, isQuoted: boolean): Promise<Piece[]> {
  const { parameter, operation } = part;
  const give = ({ values, list }: Found): Piece[] => {
    const kind = isQuoted ? "quoted" : "loose";
    if (!list || (list === "*" && isQuoted)) return [{ text: values.join(separatorsOf(shell).slice(0, 1)), kind }];
    return values.flatMap((text, at): Piece[] =>
      at
        ? [
            { text: " ", kind: "boundary" },
            { text, kind },
          ]
        : [{ text, kind }],
    );
  };
  if (operation?.type === "ArrayKeys") {
    const variable = shell.variables.find(operation.array);
    return give({ values: variable ? keysOf(variable) : [], list: operation.star ? "*" : "@" });
  }
  if (operation?.type === "VarNamePrefix") {
    const values = shell.variables.names().filter((name) => name.startsWith(operation.prefix));
    return give({ values: values.sort(), list: operation.star ? "*" : "@" });
  }
  if (operation?.type === "BadSubstitution" || operation?.type === "LengthSliceError") {
    throw new ExpansionError(`\${${"text" in operation ? operation.text : parameter}}: bad substitution`);
  }
  const array = /^\w+(?=\[[@*]\]$)/.exec(parameter)?.[0];
  const variable = array ? shell.variables.find(array) : undefined;
  if (variable && operation?.type === "Length") return give({ values: [String(variable.values.size)] });
  const found = await find(shell, parameter);
  if (operation?.type === "Indirection") {
    if (!found.values[0]) throw new ExpansionError(`${parameter}: invalid indirect expansion`);
    return expandParameter(
      shell,
      { ...part, parameter: found.values[0], operation: operation.innerOp ?? null },
      isQuoted,
    );
  }
  if (operation && "checkEmpty" in operation) {
    const isMissing = found.values.length === 0 || (operation.checkEmpty && found.values.join(" ") === "");
    if (isMissing === (operation.type === "UseAlternative")) return give(isMissing ? { values: [] } : found);
    return useWord(shell, parameter, operation, isQuoted);
  }
  if (found.values.length === 0 && !found.list && shell.options.has("nounset")) {
    throw new ExpansionError(`${/^\d/.test(parameter) ? "$" : ""}${parameter}: unbound variable`, true);
  }
  if (!operation) return give(found);
  if (operation.type === "Length") {
    return give({ values: [String(found.list ? found.values.length : [...(found.values[0] ?? "")].length)] });
  }
  if (operation.type === "Substring") {
    if (!found.list) return give({ values: [(await slice(shell, [...(found.values[0] ?? "")], operation)).join("")] });
    if (variable?.kind === "indexed" && keysOf(variable).some((key, at) => Number(key) !== at))
      refuse("Taking a slice of an array that has gaps");
    const values = parameter === found.list ? [shell.name, ...found.values] : found.values;
    return give({ ...found, values: await slice(shell, values, operation) });
  }
  return give({ ...found, values: found.values.map(await editor(shell, operation)) });
}

/** `${name:-word}` and its kin, when the word is what counts. */
async function useWord(
  shell: Shell,
  parameter: string,
  { type, word, checkEmpty }: Extract<Operation, { checkEmpty: boolean }>,
  isQuoted: boolean,
): Promise<Piece[]> {
  const pieces = await piecesOf(shell, word?.parts ?? [], isQuoted);
  const text = pieces.map((piece) => piece.text).join("");
  if (type === "ErrorIfUnset") {
    throw new ExpansionError(`${parameter}: ${text || `parameter ${checkEmpty ? "null or " : ""}not set`}`, true);
  }
  if (type === "AssignDefault") storeElement(shell, await expandTarget(shell, parameter), text);
  if (isQuoted && pieces.length === 0) return [{ text: "", kind: "quoted" }];
  return pieces.map((piece) => (piece.kind === "bare" ? { ...piece, kind: "loose" } : piece));
}

async function slice(shell: Shell, items: string[], { offset, length }: OperationOf<"Substring">): Promise<string[]> {
  const given = Number(await calculate(shell, sourceOf(offset)));
  const start = given < 0 ? items.length + given : given;
  const count = length ? Number(await calculate(shell, sourceOf(length))) : items.length;
  return start < 0 ? [] : items.slice(start, count < 0 ? count : start + count);
}

async function editor(
  shell: Shell,
  operation: OperationOf<"PatternRemoval" | "PatternReplacement" | "CaseModification" | "Transform">,
): Promise<(value: string) => string> {
  if (operation.type === "Transform") {
    return operation.operator === "Q" ? singleQuoted : refuse(`\${name@${operation.operator}}`);
  }
  const pattern = operation.pattern ? await expandPattern(shell, operation.pattern) : "?";
  if (operation.type === "PatternReplacement") {
    const { anchor, all, replacement } = operation;
    const source = `${anchor === "start" ? "^" : ""}(?:${patternSource(pattern)})${anchor === "end" ? "$" : ""}`;
    const pieces = await piecesOf(shell, replacement?.parts ?? []);
    const regex = new RegExp(source, all ? "gsu" : "su");
    const fill = (match: string) =>
      pieces.map(({ text, kind }) => (kind === "quoted" ? text : text.replaceAll("&", () => match))).join("");
    return (value) => value.replace(regex, (match) => (match || anchor ? fill(match) : ""));
  }
  const regex = patternRegex(pattern);
  if (operation.type === "CaseModification") {
    const change = (letter: string) => (operation.direction === "upper" ? letter.toUpperCase() : letter.toLowerCase());
    return (value) => value.replace(operation.all ? /./gsu : /./su, (one) => (regex.test(one) ? change(one) : one));
  }
  return (value) => {
    for (let tried = 0; tried <= value.length; tried++) {
      const size = operation.greedy ? value.length - tried : tried;
      const cut = operation.side === "prefix" ? size : value.length - size;
      const [head, tail] = [value.slice(0, cut), value.slice(cut)];
      if (regex.test(operation.side === "prefix" ? head : tail)) return operation.side === "prefix" ? tail : head;
    }
    return value;
  };
}
