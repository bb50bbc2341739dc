import { TERMINATED } from "../language/run";
import type { Shell } from "../language/shell";
import { CommandError } from "../system/endings";
import { ProcessGroup } from "../system/machine";
import { parseOptions, usageError } from "./options";
import { locate, runProgram } from "./run-program";

const UNITS: Record<string, number> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

function milliseconds(program: string, text: string, status: number): number {
  if (/^inf(inity)?$/i.test(text)) return Number.POSITIVE_INFINITY;
  const [, amount, unit = "s"] = /^(\d+\.?\d*|\.\d+)([smhd])?$/.exec(text) ?? [];
  if (!amount) throw usageError(program, `invalid time interval ‘${text}’`, status);
  return Number(amount) * (UNITS[unit] ?? 0);
}

export async function sleep(shell: Shell, args: string[]): Promise<number> {
  if (args.length === 0) throw usageError("sleep", "missing operand");
  const length = args.reduce((sum, arg) => sum + milliseconds("sleep", arg, 1), 0);
  return (await shell.machine.sleep(length, shell.group)) ? 0 : TERMINATED;
}

export async function timeout(shell: Shell, args: string[]): Promise<number> {
  const { machine } = shell;
  const options = parseOptions("timeout", args, "k,kill-after= preserve-status foreground", { inOrder: true });
  const [duration = "", ...argv] = options.operands;
  const limit = milliseconds("timeout", duration, 125) || Number.POSITIVE_INFINITY;
  const [timer, group] = [new ProcessGroup(), new ProcessGroup(machine.now() + limit)];
  Object.assign(shell, { group, signalsSeen: group.signals });
  let isLate = false;
  void machine.sleep(limit, timer).then((isOnTime) => {
    isLate = isOnTime;
    if (isOnTime) machine.terminate(group);
  });
  const status = await runOther(shell, argv, "failed to run command ");
  machine.terminate(timer);
  return isLate && !options.has("preserve-status") ? 124 : status;
}

function runOther(shell: Shell, argv: string[], preface = ""): Promise<number> {
  const [name = ""] = argv;
  if (!locate(shell, name)) throw new CommandError(`${preface}‘${name}’: No such file or directory`, 127);
  return runProgram(shell, argv);
}

export function nohup(shell: Shell, argv: string[]): Promise<number> {
  return runOther(shell, argv, "failed to run command ");
}

export async function env(shell: Shell, args: string[]): Promise<number> {
  const options = parseOptions("env", args, "i,ignore-environment u,unset=", { inOrder: true });
  const { operands } = options;
  for (const name of options.has("i") ? shell.variables.names() : options.all("u")) shell.variables.unset(name);
  while (operands[0]?.includes("=")) {
    const [name = "", value = ""] = operands.shift()?.split(/=(.*)/s) ?? [];
    shell.variables.set(name, value).exported = true;
  }
  return runOther(shell, operands.length > 0 ? operands : ["/usr/bin/printenv"]);
}

export async function which(shell: Shell, args: string[]): Promise<number> {
  const { operands } = parseOptions("which", args, "");
  const paths = operands.flatMap((name) => locate(shell, name) ?? []);
  await shell.print(paths.map((path) => `${path}\n`).join(""));
  return Number(paths.length < Math.max(operands.length, 1));
}
