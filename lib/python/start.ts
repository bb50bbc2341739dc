import { z } from "zod";
import type { PythonFiles } from "./pyodide/files";
import { Interpreter } from "./pyodide/interpreter";
import { decodeSnapshot } from "./pyodide/snapshot";
import { type ReferenceCalls, referenceCalls } from "./reference-calls";
import { Shelf } from "./wheels/shelf";

/** What all processes share. */
export interface Python {
  interpreter: Interpreter;
  references: ReferenceCalls;
  shelf: Shelf;
}

/** Starts Python from the files that `buildPythonFiles` made. */
export async function startPython(files: PythonFiles): Promise<Python> {
  // Few files import anything that is not in the snapshot.
  let library: Record<string, string> | undefined;
  const readLibrary = (path: string) => {
    library ??= z.record(z.string(), z.string()).parse(JSON.parse(new TextDecoder().decode(files.library)));
    return library[path] ?? null;
  };
  const interpreter = await Interpreter.start(files.interpreter, decodeSnapshot(files.snapshot));
  return { interpreter, references: referenceCalls(readLibrary), shelf: new Shelf() };
}
