import { z } from "zod";
import { InterpreterCrash } from "./pyodide/interpreter";
import { type PythonError, refusalError } from "./python-error";

/** What to tell the learner when their code broke a run of Python. Any other error is thrown on. */
export function crashError(error: unknown): PythonError {
  if (error instanceof InterpreterCrash) return refusalError("Unsupported", `${error.message}.`);
  if (error instanceof z.ZodError) return refusalError("TypeError", z.prettifyError(error));
  if (isStackOverflow(error)) return refusalError("RecursionError", "maximum recursion depth exceeded");
  throw error;
}

/** V8 and JavaScriptCore throw a RangeError, and SpiderMonkey an InternalError. */
function isStackOverflow(error: unknown): boolean {
  return error instanceof Error && /call stack|too much recursion/i.test(error.message);
}
