import { expandElements, expandTarget, type Setting, splitTarget, store } from "../language/assignment";
import { expandParts, expandWords } from "../language/expansion";
import { ExpansionError } from "../language/jumps";
import type { Shell } from "../language/shell";
import { type Part, parseList, parseWords, type WordNode } from "../language/syntax";
import { NAME } from "../language/variables";
import { CommandError, refuse } from "../system/endings";

export const DECLARERS = new Set(["export", "local", "declare", "typeset", "readonly"]);

const ASSIGNMENT = /^([A-Za-z_]\w*(?:\[.*?\])?)(\+?)=(.*)$/s;

/** An argument of these commands that looks like an assignment is expanded as one. */
export async function expandDeclaration(shell: Shell, words: WordNode[]): Promise<(string | Setting)[]> {
  const items: (string | Setting)[] = [];
  for (const word of words) {
    const [first, ...rest] = word.parts;
    const [, name, plus, start = ""] = ASSIGNMENT.exec(first?.type === "Literal" ? first.value : "") ?? [];
    if (!name) {
      items.push(...(await expandWords(shell, [word])));
      continue;
    }
    const bare = word.parts.map((part) => (part.type === "Literal" ? part.value : "")).join("");
    if (/\{.*,.*\}/.test(bare) && !start.startsWith("("))
      refuse(`Expanding braces in the declaration of ${name}`, "Put the value in quotes.");
    const home = /^~(\/|$)/.test(start) ? ((await parseWords("~"))[0]?.parts ?? []) : [];
    const parts: Part[] = [...home, { type: "Literal", value: start.slice(home.length) }, ...rest];
    const value = start.startsWith("(")
      ? await expandElements(shell, await parseList(shell.source, `${name}${plus}=(`))
      : await expandParts(shell, parts);
    items.push({ target: await expandTarget(shell, name), value, append: plus === "+" });
  }
  return items;
}

export function declare(shell: Shell, command: string, items: (string | Setting)[]): number {
  const isOption = (item: string | Setting): item is string => typeof item === "string" && /^[-+]/.test(item);
  const flags = items.filter(isOption).join("").replaceAll("-", "");
  const operands = items.filter((item) => !isOption(item));
  const unknown = (command === "export" ? /[^fn]/ : /[^aAgirx]/).exec(flags);
  if (unknown || operands.length === 0) refuse(`\`${command} ${unknown ? `-${unknown[0]}` : "-p"}\``);
  if (command === "local" && shell.calls.length === 0) throw new CommandError("can only be used in a function");
  const isLocal = shell.calls.length > 0 && command !== "export" && command !== "readonly";

  for (const operand of operands) {
    if (flags.includes("f")) {
      shell.exportedFunctions.add(String(operand));
      continue;
    }
    const [, target, plus, value = ""] = ASSIGNMENT.exec(typeof operand === "string" ? operand : "") ?? [];
    const setting = target ? { target, value, append: plus === "+" } : operand;
    const name = typeof setting === "string" ? setting : splitTarget(setting.target).name;
    if (!NAME.test(name)) throw new CommandError(`\`${name}': not a valid identifier`);
    const variable = shell.variables.declare(name, flags.includes("g") ? "global" : isLocal ? "local" : "visible");
    if (/[aA]/.test(flags)) variable.kind = flags.includes("A") ? "associative" : "indexed";
    if (flags.includes("i")) variable.integer = true;
    try {
      if (typeof setting !== "string") store(shell, setting);
    } catch (error) {
      throw error instanceof ExpansionError ? new CommandError(error.message) : error;
    }
    if (command === "export" || flags.includes("x")) variable.exported = !flags.includes("n");
    if (command === "readonly" || flags.includes("r")) variable.readonly = true;
  }
  return 0;
}
