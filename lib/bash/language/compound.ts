import { calculate } from "./arithmetic";
import { storeElement } from "./assignment";
import { holds } from "./conditions";
import { readsInput, watchLoop } from "./endless-loops";
import { expandParts, expandPattern, expandWords, sourceOf } from "./expansion";
import { ExpansionError, LoopJump } from "./jumps";
import { patternRegex } from "./patterns";
import { quotedIfNeeded } from "./quoting";
import { inProcess, runStatements, testing } from "./run";
import type { Shell } from "./shell";
import { trace } from "./simple-command";
import type { CommandNode, CommandOf, StatementNode } from "./syntax";

type Compound = Exclude<CommandNode, { type: "SimpleCommand" | "FunctionDef" }>;

export async function runCompound(shell: Shell, command: Compound): Promise<number> {
  const succeeds = async (statements: StatementNode[]) =>
    (await testing(shell, () => runStatements(shell, statements))) === 0;
  switch (command.type) {
    case "Group":
      return runStatements(shell, command.body);
    case "Subshell": {
      const child = shell.fork();
      return inProcess(child, () => runStatements(child, command.body));
    }
    case "If":
      for (const { condition, body } of command.clauses)
        if (await succeeds(condition)) return runStatements(shell, body);
      return runStatements(shell, command.elseBody ?? []);
    case "While":
    case "Until": {
      const watch = readsInput(command.condition) ? undefined : watchLoop(shell);
      return loop(
        shell,
        command.body,
        async () => (await succeeds(command.condition)) === (command.type === "While"),
        watch,
      );
    }
    case "For": {
      const values = command.words ? await expandWords(shell, command.words) : shell.positional;
      return loop(shell, command.body, async (turn) => {
        const value = values[turn];
        if (value === undefined) return false;
        await trace(shell, () => `for ${command.variable} in ${values.map(quotedIfNeeded).join(" ")}`);
        storeElement(shell, command.variable, value);
        return true;
      });
    }
    case "CStyleFor":
      return loop(
        shell,
        command.body,
        async (turn) => {
          const step = turn === 0 ? command.init : command.update;
          if (step) await traced(shell, sourceOf(step));
          return !command.condition || (await traced(shell, sourceOf(command.condition))) !== 0n;
        },
        watchLoop(shell),
      );
    case "Case":
      return runCase(shell, command);
    case "ArithmeticCommand":
      await trace(shell, () => `(( ${sourceOf(command.expression)} ))`);
      return asStatus(shell, "((", async () => (await calculate(shell, sourceOf(command.expression))) !== 0n);
    case "ConditionalCommand":
      return asStatus(shell, "[[", () => holds(shell, command.expression));
  }
}

async function traced(shell: Shell, source: string): Promise<bigint> {
  await trace(shell, () => `(( ${source.trimStart()} ))`);
  return calculate(shell, source);
}

/** In these commands, bad arithmetic is only a failure. */
export async function asStatus(shell: Shell, name: string, test: () => Promise<boolean>): Promise<number> {
  try {
    return Number(!(await test()));
  } catch (error) {
    if (!(error instanceof ExpansionError) || error.isFatal) throw error;
    await shell.complain(`${name}: ${error.message}`);
    return 1;
  }
}

async function loop(
  shell: Shell,
  body: StatementNode[],
  goesOn: (turn: number) => Promise<boolean>,
  watch?: () => void,
): Promise<number> {
  let status = 0;
  shell.loops++;
  try {
    for (let turn = 0; ; turn++) {
      try {
        watch?.();
        if (!(await goesOn(turn))) return status;
        status = await runStatements(shell, body);
      } catch (jump) {
        if (!(jump instanceof LoopJump) || --jump.levels > 0) throw jump;
        status = shell.status = 0;
        if (jump.kind === "break") return 0;
      }
    }
  } finally {
    shell.loops--;
  }
}

async function runCase(shell: Shell, { word, items }: CommandOf<"Case">): Promise<number> {
  const subject = await expandParts(shell, word.parts);
  const ignoreCase = shell.options.has("nocasematch");
  let status = 0;
  let fallsThrough = false;
  for (const { patterns, body, terminator } of items) {
    let matches: boolean = fallsThrough;
    for (const pattern of patterns)
      matches ||= patternRegex(await expandPattern(shell, pattern), { ignoreCase }).test(subject);
    if (!matches) continue;
    status = await runStatements(shell, body);
    if (terminator === ";;") break;
    fallsThrough = terminator === ";&";
  }
  return status;
}
