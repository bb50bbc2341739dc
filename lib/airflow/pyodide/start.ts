import { z } from "zod";
import type { Executor } from "../executor";
import { pythonFiles } from "./files";
import { Interpreter } from "./interpreter";
import { decodeSnapshot } from "./memory-image";
import { PythonExecutor } from "./python-executor";
import { referenceCalls } from "./reference-calls";

/** Starts Python from the files that `buildPythonFiles` made. */
export async function startPython(load: (name: string) => Promise<Response>): Promise<Executor> {
  const [module, snapshot, libraryText] = await Promise.all([
    load(pythonFiles.interpreter).then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
    load(pythonFiles.snapshot).then(async (response) => decodeSnapshot(await response.arrayBuffer())),
    load(pythonFiles.library).then((response) => response.arrayBuffer()),
  ]);
  // Few DAG files import anything that is not in the snapshot.
  let library: Record<string, string> | undefined;
  const readLibrary = (path: string) => {
    library ??= z.record(z.string(), z.string()).parse(JSON.parse(new TextDecoder().decode(libraryText)));
    return library[path] ?? null;
  };
  return new PythonExecutor(await Interpreter.start(module, snapshot), referenceCalls(readLibrary));
}
