import { Endless } from "../system/endings";
import type { Shell } from "./shell";
import type { StatementNode } from "./syntax";

// Counting turns, and not seconds, stops a loop at the same place on every machine.

const IDLE_TURNS = 5_000;
const MAX_TURNS = 500_000;

/** A `while read` loop ends with its input, however long that is. */
export function readsInput([first]: StatementNode[]): boolean {
  const command = first?.pipelines[0]?.commands[0];
  const word = command?.type === "SimpleCommand" && command.redirections.length === 0 && command.name?.parts[0];
  return Boolean(word && word.type === "Literal" && word.value === "read");
}

/** Returns what to call at each turn of a loop. Only turns that take no simulated time count. */
export function watchLoop(shell: Shell): () => void {
  const place = `line ${shell.line}${shell.file ? ` of ${shell.file}` : ""}`;
  let [turns, time, seen] = [0, shell.machine.now(), ""];
  return () => {
    if (shell.machine.now() > time) [turns, time, seen] = [0, shell.machine.now(), ""];
    if (++turns % IDLE_TURNS !== 0) return;
    const state = shell.variables.fingerprint() + shell.positional.length;
    if (state === seen || turns >= MAX_TURNS) {
      throw new Endless(`The loop at ${place} was stopped after ${turns.toLocaleString("en")} turns. Is it endless?`);
    }
    seen = state;
  };
}
