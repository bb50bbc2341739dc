import { z } from "zod";
import { type Content, contentFields, type SystemAnswers } from "@/lib/python/host";

// What the shell asks of the simulation. The shell itself is a script of its own, which only some labs load.

/** A path that ends with a slash is a folder. `mode` is known only once the shell has made the file or changed it. */
export type StoredFile = Content & { modifiedAt: number; mode?: number };

export interface FinishedCommand {
  /** How its source begins. */
  text: string;
  /** Whether it may have left something behind: it changed a file, sent a request or ran Python. */
  hasEffect: boolean;
}

export interface ShellSystem {
  /** Epoch milliseconds. */
  now(): number;
  files: Map<string, StoredFile>;
  /** The files beside the DAG file, by absolute path. */
  labFiles: ReadonlyMap<string, string>;
  http(request: {
    method: string;
    url: string;
    headers: Record<string, string>;
    body: string | null;
  }): SystemAnswers["http"];
  /** Answers whether the worker crashes here. */
  afterCommand(command: FinishedCommand): boolean;
}

const text = z.string();

export const launchSchema = z.object({ argv: z.array(text), env: z.record(text, text), cwd: text, seed: z.int() });
export type Launch = z.infer<typeof launchSchema>;

/** What only the Python process that started the shell can do, since it may have to wait. */
export type Request =
  | { kind: "sleep"; seconds: number }
  /** A session is opened by its first use. */
  | { kind: "sql"; session: number; sql: string; driver: boolean; copyData?: string }
  | { kind: "disconnect"; session: number }
  | { kind: "python"; program: PythonProgram };

export interface PythonProgram {
  /** The script's path and text, or the module for `-m`. */
  main: { path: string; source: string } | { module: string };
  argv: string[];
  env: Record<string, string>;
  cwd: string;
  stdin: string;
  unbuffered: boolean;
}

export type ShellEnding =
  | { kind: "exit"; status: number }
  | { kind: "crashed" }
  | { kind: "refused"; message: string }
  | { kind: "endless"; message: string };

/** `output` is what both streams have had since the last step. */
export type ShellStep = (Request | ShellEnding) & { output: Content };

const remark = { message: text, detail: text.optional(), hint: text.optional() };
const replySchema = z.object({
  results: z.array(
    z.object({
      tag: text,
      columns: z.array(z.object({ name: text, typeOid: z.number() })).nullable(),
      rows: z.array(z.array(text.nullable())),
    }),
  ),
  notices: z.array(z.object({ ...remark, severity: text })),
  error: z.object({ ...remark, code: text, where: text.optional(), position: z.number().optional() }).nullable(),
});
export type SqlReply = z.infer<typeof replySchema>;

export const answerSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("continue") }),
  /** SIGTERM to the process group. */
  z.object({ kind: z.literal("terminate") }),
  z.object({ kind: z.literal("sql"), reply: replySchema }),
  z.object({
    kind: z.literal("python"),
    status: z.int(),
    writes: z.array(z.object({ descriptor: z.int(), ...contentFields })),
    readStdin: z.boolean(),
  }),
]);
export type ShellAnswer = z.infer<typeof answerSchema>;

export interface ShellProcess {
  /** Runs until the script ends or needs something. The first answer is `continue`. */
  advance(answer: ShellAnswer): ShellStep;
}

/** jq is most of the shell's size, so a lab loads it only if its code names it. */
export type StartShell = (launch: Launch, system: ShellSystem, jq?: WebAssembly.Module) => ShellProcess;
