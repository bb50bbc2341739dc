import { z } from "zod";
import { pythonErrorSchema } from "@/lib/python/python-error";
import type { DagFile } from "../serialized-dag";
import type { TableDiff } from "../warehouse/table-diff";

// A plain Python file, run in the lab's world with no DAG around it.

export interface ScriptRequest {
  file: DagFile;
  /** `sys.argv`, after the file's name. */
  args?: string[];
  /** Python that ends in an expression. The file is then imported instead of run as `__main__`, and this runs in it. */
  call?: string;
  /** Kills the process after one of its `effects`, counted from 1, or after so many commits inside that statement. */
  crash?: { afterEffect: number; afterCommits?: number };
  /** Whether to find out which files and tables the run changed. */
  watch?: boolean;
}

/** A Python value, with its class's name. `text` is equal for equal values, such as `1` and `1.0`. */
export type PythonValue = { type: string } & (
  | { text: string }
  | { items: PythonValue[]; isSet: boolean }
  | { entries: [PythonValue, PythonValue][] }
);

const type = z.string();
const valueSchema: z.ZodType<PythonValue> = z.lazy(() =>
  z.union([
    z.object({ type, text: z.string() }),
    z.object({ type, items: z.array(valueSchema), isSet: z.boolean() }),
    z.object({ type, entries: z.array(z.tuple([valueSchema, valueSchema])) }),
  ]),
);

/** `shown` is the value's `repr`, cut short if that is long. */
const returnedSchema = z.object({ shown: z.string(), value: valueSchema });

const endingSchema = z.discriminatedUnion("kind", [
  /** There is a value only after a call. */
  z.object({ kind: z.literal("finished"), returned: returnedSchema.nullable() }),
  /** `classes` are the exception's own and those that it inherits from. */
  z.object({ kind: z.literal("raised"), error: pythonErrorSchema, classes: z.array(z.string()) }),
  z.object({ kind: z.literal("exited"), status: z.int() }),
]);
export type ScriptEnding = z.infer<typeof endingSchema> | { kind: "killed" };

export const scriptExitSchema = z.object({ ending: endingSchema, printed: z.string() });

export interface ScriptExit {
  ending: ScriptEnding;
  /** The whole standard output, unless the process was killed. */
  printed: string;
}

/** A step that may leave something behind. */
export type Effect =
  | { kind: "statement"; statement: number; sql: string; commits: number }
  | { kind: "commit" }
  /** Opening a file for writing empties it. */
  | { kind: "file"; path: string; how: "emptied" | "written" | "removed" | "renamed" };

export interface LabFileView {
  /** From the working folder if it is inside it. An object is `s3://BUCKET/KEY`. */
  path: string;
  bytes: number;
  /** Its start if it is long, and Base64 if it is binary. */
  text: string;
  isWhole: boolean;
  isBinary: boolean;
}

export interface ScriptRun extends ScriptExit {
  /** Cut short if it is long. */
  output: { stream: "out" | "error"; text: string }[];
  effects: Effect[];
  /** Whether a connection closed with changes that were never committed. */
  hasLostChanges: boolean;
  /** On the simulated clock. */
  seconds: number;
  /** These two are empty without `watch`. A removed file is shown as it was. */
  files: (LabFileView & { change: "created" | "changed" | "removed" })[];
  tables: TableDiff[];
}
