import { z } from "zod";
import type { PythonFiles } from "@/lib/python/pyodide/files";
import { referenceCall } from "@/lib/python/reference-calls";
import { startPython } from "@/lib/python/start";
import type { Executor } from "../executor";
import { cronProblem } from "../timetables/cron-dialect";
import { PythonExecutor } from "./python-executor";

export async function startExecutor(files: PythonFiles): Promise<Executor> {
  const python = await startPython(files);
  python.references.set(
    ...referenceCall("cronProblem", z.object({ expression: z.string() }), ({ expression }) => cronProblem(expression)),
  );
  return new PythonExecutor(python);
}
