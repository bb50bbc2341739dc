import { z } from "zod";

export const pythonErrorSchema = z.object({
  /** The exception's class, without its module. */
  type: z.string(),
  message: z.string(),
  /** As Python prints it, with the learner's frames only. */
  traceback: z.string(),
  /** The innermost place in the learner's code, if there is one. Lines count from 1. */
  file: z.string().nullable(),
  line: z.number().nullable(),
  /** What to write instead, as for a spelling that Airflow 3 removed. */
  hint: z.string().nullable(),
  /** The simulator's own refusal (unsupported, or past a limit): a real system would not raise this. */
  refused: z.boolean(),
});
export type PythonError = z.infer<typeof pythonErrorSchema>;

/** A refusal that comes from outside Python, and so has no line. */
export function refusalError(type: string, message: string, file: string | null = null): PythonError {
  return { type, message, traceback: `${type}: ${message}`, file, line: null, hint: null, refused: true };
}
