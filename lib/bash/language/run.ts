import { Crash, Exit } from "../system/endings";
import { Pipe } from "../system/pipe";
import { runCompound } from "./compound";
import { ExpansionError } from "./jumps";
import { redirected } from "./redirections";
import type { Shell } from "./shell";
import { runSimple } from "./simple-command";
import { type CommandNode, type PipelineNode, parseScript, type StatementNode, sourcesOf } from "./syntax";

// just-bash's own interpreter holds output back until the script ends, has no traps, and differs from Bash on where
// `set -e` applies. Lessons are about exactly those things, so its syntax tree is run here.

export const TERMINATED = 143;
const MAX_COMMAND_TEXT = 80;
/** The commands whose own failure `set -e` sees. The others fail only through a command inside them. */
const CHECKED = new Set(["SimpleCommand", "Subshell", "ArithmeticCommand", "ConditionalCommand"]);

/** A script, or the text of an `eval` or a trap. */
export async function runSource(shell: Shell, source: string, lineOffset = 0): Promise<number> {
  const { statements, error } = await parseScript(source);
  const outerOffset = shell.lineOffset;
  shell.lineOffset = lineOffset;
  let status = 0;
  let droppedLine: number | undefined;
  try {
    for (const statement of statements) {
      if (droppedLine !== undefined && lineOf(statement) === droppedLine) continue;
      try {
        status = await runStatement(shell, statement);
      } catch (thrown) {
        if (!(thrown instanceof ExpansionError) || thrown.isFatal || shell.options.has("errexit")) throw thrown;
        await shell.complain(thrown.message);
        droppedLine = shell.line - lineOffset;
        status = shell.status = 1;
      }
    }
  } finally {
    shell.lineOffset = outerOffset;
  }
  if (!error) return status;
  await shell.printError(`${shell.file ?? `${shell.name}: -c`}: line ${error.line + lineOffset}: ${error.message}`);
  return 2;
}

function lineOf(statement: StatementNode): number | undefined {
  return statement.line ?? statement.pipelines[0]?.commands[0]?.line;
}

/** Runs the work as all that a process does, up to and including its EXIT trap. */
export async function inProcess(shell: Shell, work: () => Promise<number>): Promise<number> {
  const ending = async (part: () => Promise<number>): Promise<number> => {
    try {
      return await part();
    } catch (thrown) {
      if (thrown instanceof ExpansionError) {
        await shell.complain(thrown.message);
        // A quirk of `bash -c`.
        return thrown.isFatal && !shell.file && !shell.isSubshell && !shell.options.has("errexit") ? 127 : 1;
      }
      if (thrown instanceof Error) throw thrown;
      return thrown instanceof Object && "status" in thrown ? Number(thrown.status) : 0;
    }
  };
  shell.status = await ending(work);
  const status = await ending(async () => {
    await runTrap(shell, "EXIT");
    return shell.status;
  });
  await closeSubstitutions(shell, 0);
  return status;
}

export async function runTrap(shell: Shell, on: string): Promise<void> {
  const code = shell.traps.get(on);
  if (!code || (shell.isInTrap && on === "ERR")) return;
  const { status, line, isInTrap } = shell;
  shell.isInTrap = true;
  try {
    await runSource(shell, code, on === "ERR" ? line - 1 : 0);
  } finally {
    shell.isInTrap = isInTrap;
  }
  Object.assign(shell, { status, line });
}

export function runStatements(shell: Shell, statements: StatementNode[]): Promise<number> {
  const [only] = statements;
  return only && statements.length === 1 ? runStatement(shell, only) : runInTurn(shell, statements);
}

async function runInTurn(shell: Shell, statements: StatementNode[]): Promise<number> {
  let status = 0;
  for (const statement of statements) status = await runStatement(shell, statement);
  return status;
}

export async function testing(shell: Shell, work: () => Promise<number>): Promise<number> {
  shell.testing++;
  try {
    return await work();
  } finally {
    shell.testing--;
  }
}

async function runStatement(shell: Shell, statement: StatementNode): Promise<number> {
  if (statement.background) return startJob(shell, { ...statement, background: false });
  const { pipelines, operators } = statement;
  for (const [index, pipeline] of pipelines.entries()) {
    if (index > 0 && (operators[index - 1] === "&&") !== (shell.status === 0)) continue;
    const { commands, negated } = pipeline;
    const isTested = negated || index < pipelines.length - 1;
    const isSimple = commands.some(({ type }) => type === "SimpleCommand");
    const source = sourcesOf(statement)[index] ?? "";
    shell.source = source;
    if (isSimple && !shell.isInTrap) shell.command = source;
    const run = () => runPipeline(shell, pipeline);
    const status = await (isTested ? testing(shell, run) : run());
    shell.status = negated ? Number(status === 0) : status;
    if (isSimple && shell.substitutions === 0) countCommand(shell, source);
    if (shell.signalsSeen !== shell.group.signals) await handleSignal(shell);
    if (status !== 0 && !isTested && (commands.length > 1 || CHECKED.has(commands[0]?.type ?? ""))) await fail(shell);
  }
  return shell.status;
}

async function fail(shell: Shell): Promise<void> {
  if (shell.testing > 0) return;
  await runTrap(shell, "ERR");
  if (shell.options.has("errexit")) throw new Exit(shell.status);
}

function countCommand({ machine }: Shell, source: string): void {
  const { hasEffect } = machine;
  machine.hasEffect = false;
  const start = source.slice(0, MAX_COMMAND_TEXT).replace(/\n.*/s, "");
  const text = start === source ? start : `${start} …`;
  if (machine.system.afterCommand({ text, hasEffect })) {
    machine.fail(new Crash());
    throw new Crash();
  }
}

async function handleSignal(shell: Shell): Promise<void> {
  shell.signalsSeen = shell.group.signals;
  if (!shell.traps.has("TERM")) throw new Exit(TERMINATED);
  await runTrap(shell, "TERM");
}

function startJob(shell: Shell, statement: StatementNode): number {
  const { machine } = shell;
  const child = shell.fork();
  child.descriptors.set(0, { source: Pipe.of("") });
  const first = statement.pipelines[0]?.commands.at(-1)?.redirections ?? [];
  const isSilenced = (descriptor: number) =>
    shell.descriptors.get(descriptor) !== machine.log ||
    first.some(
      ({ fd, operator }) => operator.startsWith("&") || (operator.startsWith(">") && (fd ?? 1) === descriptor),
    );
  // A new process takes a moment to start, so the script's next commands come first.
  const work = machine.sleep(0, child.group).then(() => inProcess(child, () => runStatement(child, statement)));
  shell.jobs.set(child.id, machine.inBackground(work, { holdsLog: !isSilenced(1) || !isSilenced(2) }));
  shell.lastJob = child.id;
  shell.status = 0;
  return 0;
}

async function runPipeline(shell: Shell, { commands, pipeStderr, timed, timePosix }: PipelineNode): Promise<number> {
  const { machine } = shell;
  const startedAt = machine.now();
  const [only] = commands;
  let statuses: number[];
  if (only && commands.length === 1) statuses = [await runCommand(shell, only)];
  else {
    shell.line = (only?.line ?? 1) + shell.lineOffset;
    const pipes = commands.slice(1).map(() => new Pipe(() => machine.now()));
    const stages = commands.map(async (command, index) => {
      const child = shell.fork();
      const [input, output] = [pipes[index - 1], pipes[index]];
      if (input) child.descriptors.set(0, { source: input });
      if (output)
        for (const descriptor of pipeStderr?.[index] ? [1, 2] : [1]) child.descriptors.set(descriptor, output.writeEnd);
      const status = await inProcess(child, () => runCommand(child, command));
      input?.abandon();
      await Promise.all([...child.jobs.values()]);
      output?.close();
      return status;
    });
    statuses = await Promise.all(stages);
  }
  if (commands.length > 1 || CHECKED.has(only?.type ?? "")) shell.variables.setList("PIPESTATUS", statuses.map(String));
  if (timed) await shell.printError(timing((machine.now() - startedAt) / 1000, timePosix));
  return (shell.options.has("pipefail") ? statuses.findLast(Boolean) : statuses.at(-1)) ?? 0;
}

function timing(seconds: number, isPosix = false): string {
  if (isPosix) return `real ${seconds.toFixed(2)}\nuser 0.00\nsys 0.00`;
  return `\nreal\t${Math.floor(seconds / 60)}m${(seconds % 60).toFixed(3)}s\nuser\t0m0.000s\nsys\t0m0.000s`;
}

export async function runCommand(shell: Shell, command: CommandNode): Promise<number> {
  if (command.line !== undefined) shell.line = command.line + shell.lineOffset;
  if (shell.machine.isBusyWaiting) await shell.machine.sleep(1000, shell.group);
  if (command.type === "FunctionDef") {
    shell.functions.set(command.name, command);
    return 0;
  }
  const open = shell.closers.length;
  const onFailure = async () => {
    shell.status = 1;
    if (!CHECKED.has(command.type)) await fail(shell);
  };
  const status = await (command.type === "SimpleCommand"
    ? runSimple(shell, command)
    : redirected(shell, command.redirections, () => runCompound(shell, command), { onFailure }));
  if (shell.closers.length > open && !isExec(command)) await closeSubstitutions(shell, open);
  return status;
}

export function isExec(command: CommandNode): boolean {
  const word = command.type === "SimpleCommand" ? command.name?.parts[0] : undefined;
  return word?.type === "Literal" && word.value === "exec";
}

async function closeSubstitutions(shell: Shell, kept: number): Promise<void> {
  for (const close of shell.closers.splice(kept).reverse()) await close();
}
