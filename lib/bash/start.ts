import type { StartShell } from "./contract";
import { Shell } from "./language/shell";
import { runProgram } from "./programs/run-program";
import { Machine } from "./system/machine";
import { Pipe } from "./system/pipe";

/** Works only in the built script, where promises settle without an event loop: see `library/sealed-globals.ts`. */
export const startShell: StartShell = ({ argv, env, cwd, seed }, system, jq) => {
  const machine = new Machine(system, seed, jq);
  const descriptors = new Map([
    [0, { source: Pipe.of("") }],
    [1, machine.log],
    [2, machine.log],
  ]);
  const shell = new Shell(machine, { env, cwd, descriptors, group: machine.group });
  machine.start(() => runProgram(shell, argv));
  return machine;
};
