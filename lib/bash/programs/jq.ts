import startJq from "jq-wasm/dist/build/jq.js";
import { deviceAt } from "../language/redirections";
import type { Shell } from "../language/shell";
import { fromArray, toArray } from "../system/bytes";
import { refuse } from "../system/endings";
import { checkSize } from "../system/pipe";
import { openInput } from "./operands";

// The real jq, as WebAssembly. Each run has a new instance, with copies of the files that its arguments name.

/** The parts of Emscripten's runtime that the build makes public. */
interface Jq {
  callMain(args: string[]): number;
  FS: {
    mkdirTree(path: string): void;
    writeFile(path: string, bytes: Uint8Array): void;
    readFile(path: string): Uint8Array;
    open(path: string, flags: string): unknown;
    closeStream(descriptor: number): void;
  };
}

const STANDARD = ["/stdin", "/stdout", "/stderr"];

/** The places of the arguments that name files, and whether jq may read its standard input. */
function inputsOf(args: string[]): { places: number[]; readsStdin: boolean } {
  const [places, operands]: [number[], number[]] = [[], []];
  let takesFiles = true;
  for (let at = 0; at < args.length; at++) {
    const arg = args[at] ?? "";
    if (/^--(slurp|raw)file$/.test(arg)) places.push(at + 2);
    if (/^--(arg(json)?|(slurp|raw)file)$/.test(arg)) at += 2;
    else if (arg === "--indent") at++;
    else if (/^--(json)?args$/.test(arg)) takesFiles = false;
    else if (!/^-[-a-zA-Z]/.test(arg) && (takesFiles || operands.length === 0)) operands.push(at);
  }
  const has = (letter: string, name: string) =>
    args.some((arg) => arg === name || (/^-[a-zA-Z]+$/.test(arg) && arg.includes(letter)));
  const needsInput = !has("n", "--null-input") || args.some((arg) => /\binputs?\b/.test(arg));
  return {
    places: [...places, ...operands.slice(has("f", "--from-file") ? 0 : 1)].filter((at) => args[at] !== "-"),
    readsStdin: needsInput && (operands.length < 2 || args.includes("-")),
  };
}

export async function jq(shell: Shell, given: string[]): Promise<number> {
  const args = [...given];
  const { places, readsStdin } = inputsOf(args);
  if (shell.variables.get("TZ") && args.some((arg) => arg.includes("localtime"))) refuse("TZ for `jq`");
  const module = shell.machine.jq ?? refuse("Running `jq` without naming it in a file", "Add the comment # jq.");
  const { FS, callMain }: Jq = await startJq({
    thisProgram: "jq",
    environment: shell.variables.environment(),
    instantiateWasm: (imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void) =>
      receive(new WebAssembly.Instance(module, imports)),
  });
  for (const at of places) {
    const name = args[at] ?? "";
    const isDevice = deviceAt(shell, name) !== undefined;
    if (!isDevice && !shell.machine.files.isFile(shell.path(name))) continue;
    const copy = isDevice ? `input-${at}` : name.replaceAll("../", "");
    args[at] = copy;
    FS.mkdirTree(`/${copy}`.replace(/[^/]*$/, ""));
    FS.writeFile(copy, toArray(await openInput(shell, name).rest()));
  }
  FS.writeFile("/stdin", toArray(readsStdin ? await shell.stdin.rest() : ""));
  for (const [descriptor, path] of STANDARD.entries()) {
    FS.closeStream(descriptor);
    FS.open(path, descriptor === 0 ? "r" : "w");
  }
  const status = callMain(args);
  for (const descriptor of [2, 1]) {
    const bytes = FS.readFile(STANDARD[descriptor] ?? "");
    checkSize(bytes.length);
    await shell.write(descriptor, fromArray(bytes));
  }
  return status;
}
