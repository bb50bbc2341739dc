import { z } from "zod";
import type { Wording } from "@/lib/i18n/wording";
import { clip, storable } from "./code";
import { MAX_CHECKED_ROWS, MAX_SENT_ROWS, MAX_TROUBLES, MAX_TURNS } from "./limits";

// What the scenario runner saw. It comes from a learner's browser, so the server reads it through these schemas.

const words = (length: number) => z.string().transform((text) => storable(clip(text, length)));
const name = words(250);
const count = z.int().min(0);

function wordingSchema(depth: number): z.ZodType<Wording> {
  const plain = z.union([words(1500), z.number(), z.boolean()]);
  if (depth === 0) return plain;
  const part = wordingSchema(depth - 1);
  const message = z.object({
    key: z.string().regex(/^reasons\.[\w.-]+$/),
    values: z.record(z.string(), part).optional(),
  });
  return z.union([plain, message, z.object({ and: z.array(part) }), z.array(part)]);
}

/** The simulator's reason, for the server to word. A verdict can do without one, so one that is amiss is dropped. */
const reasonSchema = wordingSchema(8)
  .refine((reason) => JSON.stringify(reason).length <= 10_000)
  .catch("");

const columnSchema = z.object({ name, kind: z.enum(["text", "number", "time"]) });
export type ColumnKind = z.infer<typeof columnSchema>["kind"];

export const rowSchema = z.array(z.string().transform(storable).nullable()).max(1700);

export const tableSchema = z.object({
  columns: z.array(columnSchema).max(1700),
  /** Fewer than `count` if it is a sample. */
  rows: z.array(rowSchema).max(MAX_SENT_ROWS),
  count,
  /** The groups whose rows were not sent, since the solution has the same. See row-groups.ts. */
  sameGroups: z.array(count).max(MAX_CHECKED_ROWS).optional(),
  /** For the parts of a returned value, a file or printed lines: what they make up, and a value's beginning. */
  whole: z
    .object({
      shape: z.enum(["value", "list", "records", "dict", "rows", "lines", "missing", "empty", "binary", "unreadable"]),
      text: words(250),
    })
    .optional(),
});
export type Table = z.infer<typeof tableSchema>;

const cellsSchema = z.array(words(200).nullable());
const rowsSchema = z.object({ count, rows: z.array(cellsSchema).max(50) });

export const rowDifferenceSchema = z.object({
  columns: z.array(name).max(1700),
  /** Null if only a sample of the other side was at hand. */
  missing: rowsSchema.nullable(),
  extra: rowsSchema.nullable(),
  /** Rows that are on both sides, by their first `key` columns, and differ in the others. They are not counted above. */
  changed: z
    .object({
      count,
      key: count,
      /** The positions of the columns in which any of them differs. */
      columns: z.array(count).max(1700),
      rows: z.array(z.object({ expected: cellsSchema, actual: cellsSchema, at: z.array(count).max(1700) })).max(50),
    })
    .optional(),
  /** True if only a part of a large table was compared, so that more rows differ than are counted. */
  isPartial: z.boolean().optional(),
});
export type RowDifference = z.infer<typeof rowDifferenceSchema>;

export const graphSchema = z.object({
  tasks: z.array(name).max(500),
  edges: z.array(z.tuple([name, name])).max(5000),
});

const troubleSchema = z.object({
  task: name,
  /** The task with its run's logical date, which is the same for every answer. */
  where: name,
  type: name,
  message: words(1000),
  traceback: words(4000),
  line: count.nullable(),
});
export type Trouble = z.infer<typeof troubleSchema>;

const detailSchema = z.object({
  table: tableSchema,
  /** Why there is no table. */
  error: words(1000).optional(),
  /** A script had ended with changes that it never committed. */
  isUncommitted: z.boolean().optional(),
  graph: graphSchema.optional(),
  /** The trigger rule of each task. */
  rules: z.record(name, name).optional(),
  /** Why each row of the table is so, in the same order. */
  reasons: z.array(reasonSchema).max(MAX_SENT_ROWS).optional(),
  /** The first few tasks that failed with an exception of their own. */
  troubles: z.array(troubleSchema).max(MAX_TROUBLES).optional(),
});
export type Detail = z.infer<typeof detailSchema>;

/** What one check found. Equal digests mean equal results; the detail travels only when the judge asks for it. */
const findingSchema = z.object({ digest: z.string().max(40), count, detail: detailSchema.optional() });
export type Finding = z.infer<typeof findingSchema>;
export type Findings = Record<string, Finding>;

const trySchema = z.object({ dagId: name, runId: name, taskId: name, mapIndex: z.int().min(-1), tryNumber: count });

const crashPointSchema = z.object({
  /** Counted from 1. Null is after a task's last commit, and 0 before anything. */
  statement: count.nullable(),
  /** Inside the statement, after this many of its commits. */
  commit: count.optional(),
  /** After this command of a shell script, counted from 1. `statement` is then null. */
  scriptCommand: count.optional(),
  /** The statement's first word, such as `DELETE`, or how that command begins. */
  command: name,
  /** The last statement of the script, or of the try, whose work had been committed. 0 is none. */
  committed: count.optional(),
  /** For plain Python: which of its statements, commits and changes to files this is, counted from 1. */
  effect: count.optional(),
  file: z.object({ path: name, how: z.enum(["emptied", "written", "removed", "renamed"]) }).optional(),
  line: count.optional(),
  task: trySchema.optional(),
});
export type CrashPoint = z.infer<typeof crashPointSchema>;

/** Where the first run is held while the second starts. */
const overlapPointSchema = z.object({
  /** After this statement, counted from 1. It is 0 for a DAG that sends none, whose runs start together. */
  statement: count,
  /** Inside the statement, just before this one of its commits. */
  commit: count.optional(),
  /** Inside the statement, just before one of PL/pgSQL. */
  inner: z.object({ number: count, line: count }).optional(),
  /** From there on the runs take turns, a statement or an implicit commit each. */
  inTurns: z.boolean().optional(),
  command: name,
  /** How often a script sleeps when it runs alone. */
  sleeps: count.optional(),
  task: trySchema.optional(),
  /** For a DAG that runs alone: the seconds from its trigger to this point, and to its end. */
  seconds: z.object({ reached: z.number().min(0), whole: z.number().min(0) }).optional(),
});
export type OverlapPoint = z.infer<typeof overlapPointSchema>;

/** What became of a statement of one of two overlapping runs. */
const turnSchema = z.object({
  run: z.literal([1, 2]),
  task: name.optional(),
  sql: words(200),
  event: z.enum(["done", "failed", "waiting", "held", "looping"]),
  /** The command's tag, or the error's message. */
  reply: words(200).optional(),
  lock: z.object({ type: name, relation: name.nullable() }).optional(),
  /** The line of PL/pgSQL before which it is held. Without one, it is held before its commit. */
  line: count.optional(),
});
export type ReportedTurn = z.infer<typeof turnSchema>;

/** Two runs, in the order in which things happened. */
export const interleavingSchema = z.object({
  turns: z.array(turnSchema).max(MAX_TURNS),
  /** How many turns in the middle are left out. */
  omitted: count,
});
export type Interleaving = z.infer<typeof interleavingSchema>;

export const placeSchema = z.object({
  step: count,
  /** `refused` is after an error that the step allows. `crashed` and `rerun` have a `crash`. */
  moment: z.enum(["before", "after", "refused", "crashed", "rerun", "overlapped"]),
  crash: crashPointSchema.optional(),
  overlap: overlapPointSchema.optional(),
});
export type Place = z.infer<typeof placeSchema>;

const lookSchema = placeSchema.extend({
  found: z.record(z.string().max(200), findingSchema),
  /** The types of the exceptions that tasks had failed with by then. */
  raised: z.array(name).max(20).optional(),
  /** After an overlap, whether either run had waited for the other. */
  waited: z.boolean().optional(),
});
export type Look = z.infer<typeof lookSchema>;

/** What is wrong with an answer whatever the solution does. It ends its scenario. */
const faultSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.enum(["empty", "too-long", "open-transaction", "no-error", "no-result", "no-dag", "stuck"]) }),
  z.object({ kind: z.literal("time-limit"), seconds: count, task: name.optional() }),
  z.object({
    kind: z.literal("sql-error"),
    code: name,
    message: words(1000),
    hint: words(1000).optional(),
    line: count,
    placeholder: name.optional(),
    /** A template on that line that stands outside quotes. */
    unquoted: name.optional(),
  }),
  /** One of two overlapping runs met an error that a run alone does not. */
  z.object({
    kind: z.literal("overlap-error"),
    run: z.literal([1, 2]),
    task: name.optional(),
    /** The SQLSTATE, or the type of a task's exception. */
    code: name,
    message: words(1000),
    traceback: words(4000).optional(),
    line: count.nullable(),
  }),
  z.object({
    kind: z.literal("import-error"),
    type: name,
    message: words(1000),
    hint: words(1000).optional(),
    traceback: words(4000),
    line: count.nullable(),
  }),
  /** The next three are how plain Python ended. `expected` is the exception that it should have raised. */
  z.object({
    kind: z.literal("raised"),
    type: name,
    message: words(1000),
    traceback: words(4000),
    line: count.nullable(),
    expected: name.optional(),
    /** What the message should have held. */
    mentions: name.optional(),
  }),
  z.object({ kind: z.literal("not-raised"), expected: name.optional(), returned: words(250).optional() }),
  z.object({ kind: z.literal("exited"), status: count, expected: name.optional() }),
  z.object({ kind: z.literal("action-refused"), problem: name, reason: reasonSchema }),
  /** The scenario's own SQL could not run on what the answer left. */
  z.object({ kind: z.literal("step-failed"), message: words(1000) }),
  z.object({
    kind: z.literal("changed"),
    /** Its place in `unchanged`. */
    index: count,
    digest: name,
    difference: rowDifferenceSchema.nullable(),
    error: words(1000).optional(),
  }),
]);
export type Fault = z.infer<typeof faultSchema>;

const scenarioReportSchema = z.object({
  id: z.string().max(80),
  looks: z.array(lookSchema).max(1000),
  stop: placeSchema.extend({ fault: faultSchema }).nullable(),
  crashPoints: count.max(1_000_000),
  overlapPoints: count.max(1_000_000).optional(),
  /** The first overlap that did not end as one run does. */
  interleaving: interleavingSchema.optional(),
});
export type ScenarioReport = z.infer<typeof scenarioReportSchema>;

export const reportSchema = z.array(scenarioReportSchema).max(40);
export type Report = z.infer<typeof reportSchema>;

/** Which finding of a report the judge wants the detail of. */
export interface Wanted {
  scenario: string;
  look: number;
  check: string;
  /** The digests of the solution's groups of rows, if it has many rows. */
  groups?: string[];
}
