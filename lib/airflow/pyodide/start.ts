import { z } from "zod";
import type { Executor } from "../executor";
import type { PythonFiles } from "./files";
import { Interpreter } from "./interpreter";
import { decodeSnapshot } from "./memory-image";
import { PythonExecutor } from "./python-executor";
import { referenceCalls } from "./reference-calls";

/** Starts Python from the files that `buildPythonFiles` made. */
export async function startPython(files: PythonFiles): Promise<Executor> {
  // Few DAG files import anything that is not in the snapshot.
  let library: Record<string, string> | undefined;
  const readLibrary = (path: string) => {
    library ??= z.record(z.string(), z.string()).parse(JSON.parse(new TextDecoder().decode(files.library)));
    return library[path] ?? null;
  };
  return new PythonExecutor(
    await Interpreter.start(files.interpreter, decodeSnapshot(files.snapshot)),
    referenceCalls(readLibrary),
  );
}
