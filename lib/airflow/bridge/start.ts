import type { PythonFiles } from "@/lib/python/pyodide/files";
import { startPython } from "@/lib/python/start";
import type { Executor } from "../executor";
import { PythonExecutor } from "./python-executor";
import { timetableCalls } from "./timetable-calls";

export async function startExecutor(files: PythonFiles): Promise<Executor> {
  const python = await startPython(files);
  for (const call of timetableCalls) python.references.set(...call);
  return new PythonExecutor(python);
}
