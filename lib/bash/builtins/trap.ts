import type { Shell } from "../language/shell";
import { CommandError, refuse } from "../system/endings";

/** By number. Of the signals, only TERM ever comes. */
const EVENTS = "EXIT HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM ERR RETURN".split(" ");

export function trap(shell: Shell, args: string[]): number {
  const operands = args[0] === "--" ? args.slice(1) : args;
  if (operands.length === 0 || /^-[lp]$/.test(args[0] ?? "")) refuse("Listing traps");
  const [code = "-", ...names] = operands.length === 1 ? ["-", ...operands] : operands;
  for (const name of names) {
    const event = EVENTS[Number(name)] ?? name.toUpperCase().replace(/^SIG/, "");
    if (event === "DEBUG" || event === "CHLD") refuse(`A trap on ${event}`);
    if (!EVENTS.includes(event)) throw new CommandError(`${name}: invalid signal specification`);
    if (code === "-") shell.traps.delete(event);
    else shell.traps.set(event, code);
  }
  return 0;
}
