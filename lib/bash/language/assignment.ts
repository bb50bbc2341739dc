import { refuse } from "../system/endings";
import { checkSize } from "../system/pipe";
import { evaluate } from "./arithmetic";
import { expandParts, expandText, expandWords } from "./expansion";
import { ExpansionError } from "./jumps";
import type { Shell } from "./shell";
import type { Part, VariableAssignment, WordNode } from "./syntax";
import { keysOf, type Variable } from "./variables";

// A target is a name, or a name with a subscript that has been expanded: `days[i+1]`.

/** The variables that Bash works out each time that they are read. */
const COMPUTED = new Map<string, (shell: Shell) => string | number | undefined>(
  Object.entries({
    RANDOM: ({ machine }) => Math.floor(machine.random() * 2 ** 15),
    SRANDOM: ({ machine }) => machine.random() * 2 ** 32,
    SECONDS: ({ machine, startedAt }) => Math.floor(machine.readClock() / 1000) - Math.floor(startedAt / 1000),
    EPOCHSECONDS: ({ machine }) => Math.floor(machine.readClock() / 1000),
    EPOCHREALTIME: ({ machine }) => (machine.readClock() / 1000).toFixed(6),
    LINENO: ({ line }) => line,
    BASHPID: ({ id }) => id,
    BASH_COMMAND: ({ command }) => command,
    BASH_SOURCE: ({ file }) => file,
    BASH_LINENO: () => refuse("$BASH_LINENO"),
    BASH_SUBSHELL: () => refuse("$BASH_SUBSHELL"),
    _: () => refuse("$_"),
  } satisfies Record<string, (shell: Shell) => unknown>),
);

/** Undefined also for a name that is special, or is not a variable's. */
export function storedValue(shell: Shell, name: string): string | undefined {
  return COMPUTED.has(name) ? undefined : shell.variables.get(name);
}

export function splitTarget(target: string): { name: string; subscript: string | undefined } {
  if (!target.endsWith("]")) return { name: target, subscript: undefined };
  const [, name = target, subscript] = /^(\w+)\[(.*)\]$/s.exec(target) ?? [];
  return { name, subscript };
}

export function keyOf(shell: Shell, variable: Variable | undefined, subscript: string | undefined): string {
  if (subscript === undefined) return "0";
  if (variable?.kind === "associative") return subscript;
  const index = Number(evaluate(shell, subscript));
  return String(index < 0 && variable ? nextIndex(variable) + index : index);
}

function nextIndex(variable: Variable): number {
  variable.end ??= Number(keysOf(variable).at(-1) ?? -1) + 1;
  return variable.end;
}

export async function expandTarget(shell: Shell, source: string): Promise<string> {
  const { name, subscript } = splitTarget(source);
  if (subscript === undefined) return name;
  return `${name}[${await expandText(shell, subscript.replace(/^(["'])(.*)\1$/s, "$2"))}]`;
}

export function readElement(shell: Shell, target: string): string | undefined {
  const { name, subscript } = splitTarget(target);
  const computed = COMPUTED.get(name);
  if (computed) return computed(shell)?.toString();
  const variable = shell.variables.find(name);
  return variable?.values.get(keyOf(shell, variable, subscript));
}

function writable(shell: Shell, name: string): Variable {
  const variable = shell.variables.declare(name);
  if (variable.readonly) throw new ExpansionError(`${name}: readonly variable`);
  if (shell.options.has("allexport")) variable.exported = true;
  return variable;
}

export function storeElement(shell: Shell, target: string, value: string, { append = false } = {}): void {
  const { name, subscript } = splitTarget(target);
  if (name === "RANDOM") refuse("Seeding $RANDOM");
  if (name === "SECONDS") shell.startedAt = shell.machine.now() - Number(value) * 1000;
  const variable = writable(shell, name);
  if (subscript !== undefined && variable.kind === "plain") variable.kind = "indexed";
  const key = keyOf(shell, variable, subscript);
  const old = append ? (variable.values.get(key) ?? "") : "";
  checkSize(old.length + value.length);
  if (variable.end !== undefined) variable.end = Math.max(variable.end, Number(key) + 1);
  variable.values.set(key, variable.integer ? String(evaluate(shell, old) + evaluate(shell, value)) : old + value);
}

export type Elements = { subscript?: string; value: string }[];

/** `[key]=value`. The parser takes a plain key for a pattern, and cuts one with quotes or a `$` into parts. */
function splitKeyed([first, ...rest]: Part[]): { source: string; key: Part[]; value: Part[] } | undefined {
  if (first?.type !== "Glob" || !first.pattern.startsWith("[")) return undefined;
  const isClosed = first.pattern.endsWith("]");
  const mark = isClosed ? "=" : "]=";
  const at = rest.findIndex((part) => part.type === "Literal" && part.value.includes(mark));
  const joint = rest[at];
  if (joint?.type !== "Literal" || (isClosed && (at > 0 || !joint.value.startsWith(mark)))) return undefined;
  const cut = joint.value.indexOf(mark);
  return {
    source: first.pattern.slice(1, isClosed ? -1 : undefined).replace(/^(["'])(.*)\1$/s, "$2"),
    key: [...rest.slice(0, at), { ...joint, value: joint.value.slice(0, cut) }],
    value: [{ ...joint, value: joint.value.slice(cut + mark.length) }, ...rest.slice(at + 1)],
  };
}

/** The words between the brackets of `name=(…)`. */
export async function expandElements(shell: Shell, words: WordNode[]): Promise<Elements> {
  const elements: Elements = [];
  for (const word of words) {
    const keyed = splitKeyed(word.parts);
    if (keyed) {
      const subscript = await expandText(shell, keyed.source);
      elements.push({
        subscript: subscript + (await expandParts(shell, keyed.key)),
        value: await expandParts(shell, keyed.value),
      });
    } else for (const value of await expandWords(shell, [word])) elements.push({ value });
  }
  return elements;
}

export function storeElements(shell: Shell, name: string, elements: Elements, { append = false } = {}): void {
  const variable = writable(shell, name);
  if (variable.kind === "plain") variable.kind = "indexed";
  if (!append) Object.assign(variable, { values: new Map(), end: 0 });
  let index = variable.kind === "indexed" ? nextIndex(variable) : 0;
  for (const { subscript, value } of elements) {
    if (subscript === undefined && variable.kind === "associative") refuse("An associative array without [key]=");
    const key = keyOf(shell, variable, subscript ?? String(index));
    variable.values.set(key, value);
    index = Number(key) + 1;
    if (variable.kind === "indexed") variable.end = Math.max(nextIndex(variable), index);
  }
}

/** An assignment whose words have been expanded. */
export interface Setting {
  target: string;
  value: string | Elements;
  append: boolean;
}

export async function expandAssignment(
  shell: Shell,
  { name, value, array, append }: VariableAssignment,
): Promise<Setting> {
  const expanded = array ? await expandElements(shell, array) : await expandParts(shell, value?.parts ?? []);
  return { target: name.endsWith("]") ? await expandTarget(shell, name) : name, value: expanded, append };
}

export function store(shell: Shell, { target, value, append }: Setting): void {
  if (typeof value === "string") storeElement(shell, target, value, { append });
  else storeElements(shell, target, value, { append });
}
