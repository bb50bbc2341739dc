import { BUILTINS, LACKING_BUILTINS } from "../builtins/builtins";
import { DECLARERS, declare, expandDeclaration } from "../builtins/declare";
import { runProgram } from "../programs/run-program";
import { CommandError, Endless, refuse } from "../system/endings";
import { expandAssignment, type Setting, splitTarget, store } from "./assignment";
import { expandText, expandWords } from "./expansion";
import { Return } from "./jumps";
import { quotedIfNeeded } from "./quoting";
import { redirected } from "./redirections";
import { isExec, runCommand, runTrap } from "./run";
import type { Shell } from "./shell";
import type { CommandOf, SimpleCommandNode } from "./syntax";

const MAX_DEPTH = 1_000;

export function trace(shell: Shell, line: () => string): Promise<void> | void {
  if (shell.options.has("xtrace")) return showTrace(shell, line);
}

async function showTrace(shell: Shell, line: () => string): Promise<void> {
  shell.options.delete("xtrace");
  const prompt = await expandText(shell, shell.variables.get("PS4") ?? "+ ");
  shell.options.add("xtrace");
  await shell.printError(prompt.slice(0, 1).repeat(shell.substitutions) + prompt + line());
}

function showSetting({ target, value, append }: Setting): string {
  const text = Array.isArray(value)
    ? `(${value.map((element) => quotedIfNeeded(element.value)).join(" ")})`
    : value && quotedIfNeeded(value);
  return `${target}${append ? "+=" : "="}${text}`;
}

export async function runSimple(shell: Shell, command: SimpleCommandNode): Promise<number> {
  const { name, args, assignments, redirections } = command;
  shell.substitutionStatus = undefined;
  const [first, ...others] = name?.parts ?? [];
  if (first?.type === "Literal" && others.length === 0 && DECLARERS.has(first.value)) {
    const items = await expandDeclaration(shell, args);
    await trace(shell, () =>
      [first.value, ...items.map((item) => (typeof item === "string" ? item : showSetting(item)))].join(" "),
    );
    for (const item of /^(export|readonly)$/.test(first.value) ? items : [])
      if (typeof item !== "string") await trace(shell, () => showSetting(item));
    return redirected(shell, redirections, () =>
      asBuiltin(shell, first.value, async () => declare(shell, first.value, items)),
    );
  }

  const argv = await expandWords(shell, name ? [name, ...args] : args);
  const assign = async () => {
    for (const assignment of assignments) {
      const setting = await expandAssignment(shell, assignment);
      await trace(shell, () => showSetting(setting));
      if (argv.length > 0) shell.variables.declare(splitTarget(setting.target).name, "local").exported = true;
      store(shell, setting);
    }
  };
  if (argv.length === 0) {
    await assign();
    return redirected(shell, redirections, () => Promise.resolve(shell.substitutionStatus ?? 0));
  }
  const run = async () => {
    if (assignments.length > 0) await assign();
    await trace(shell, () => argv.map(quotedIfNeeded).join(" "));
    return redirected(shell, redirections, () => dispatch(shell, argv), { keep: isExec(command) });
  };
  return assignments.length === 0 ? run() : shell.variables.inScope(run);
}

export function dispatch(shell: Shell, argv: string[], { skipFunctions = false } = {}): Promise<number> {
  const [name = "", ...args] = argv;
  const definition = skipFunctions ? undefined : shell.functions.get(name);
  if (definition) return callFunction(shell, definition, args);
  const builtin = BUILTINS.get(name);
  if (builtin) return asBuiltin(shell, name, () => builtin(shell, args));
  if (LACKING_BUILTINS.has(name)) refuse(`The shell's command \`${name}\``);
  return runProgram(shell, argv);
}

async function asBuiltin(shell: Shell, name: string, work: () => Promise<number> | number): Promise<number> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof CommandError)) throw error;
    await shell.complain(`${name}: ${error.message}`);
    return error.status;
  }
}

export function checkDepth(shell: Shell, name: string): void {
  if (shell.depth >= MAX_DEPTH) throw new Endless(`The script was stopped, since ${name} calls itself without end.`);
}

/** The body of a function or of a sourced file, which `return` leaves. */
export async function returnable(shell: Shell, name: string, work: () => Promise<number>): Promise<number> {
  checkDepth(shell, name);
  const { line } = shell;
  shell.depth++;
  shell.returnable++;
  try {
    shell.status = await work();
  } catch (jump) {
    if (!(jump instanceof Return)) throw jump;
    shell.status = jump.status;
  }
  shell.depth--;
  shell.returnable--;
  shell.line = line;
  return shell.status;
}

async function callFunction(shell: Shell, definition: CommandOf<"FunctionDef">, args: string[]): Promise<number> {
  const { name, body, redirections } = definition;
  const { positional, loops, lineOffset, calls } = shell;
  const hiddenTrap = shell.options.has("errtrace") ? undefined : shell.traps.get("ERR");
  if (hiddenTrap) shell.traps.delete("ERR");
  Object.assign(shell, { positional: args, loops: 0, lineOffset: 0, calls: [name, ...calls] });
  try {
    return await shell.variables.inScope(async () => {
      shell.variables.declare("FUNCNAME", "local");
      shell.variables.setList("FUNCNAME", shell.calls);
      const hadTrap = shell.traps.has("RETURN");
      const status = await returnable(shell, name, () =>
        redirected(shell, redirections, () => runCommand(shell, body)),
      );
      if (!hadTrap) await runTrap(shell, "RETURN");
      return status;
    });
  } finally {
    Object.assign(shell, { positional, loops, lineOffset, calls });
    if (hiddenTrap && !shell.traps.has("ERR")) shell.traps.set("ERR", hiddenTrap);
  }
}
