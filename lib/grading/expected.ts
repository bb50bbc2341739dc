import { z } from "zod";
import type { Cell } from "@/lib/sql/results";
import { MAX_EXPECTED_ROWS, MAX_SHOWN_ROWS } from "./limits";
import { type Findings, type Look, type Report, rowSchema, type Table, type Trouble, tableSchema } from "./report";
import { byCells } from "./table";

/** The digest that each check found. */
const stateSchema = z.record(z.string(), z.string());
export type State = z.infer<typeof stateSchema>;

const stepSchema = z.object({
  before: stateSchema.optional(),
  after: stateSchema,
  /** Where a rerun may end, if data changes between the crash and the rerun. */
  rerun: z.array(stateSchema).optional(),
});
export type ExpectedStep = z.infer<typeof stepSchema>;

/** Digests of all that expected values depend on. */
const originSchema = z.object({ dataset: z.string(), plan: z.string(), engines: z.string() });
export type Origin = z.infer<typeof originSchema>;

export const expectedSchema = z.object({
  /** What the rest was recorded from. */
  from: originSchema,
  /** The feedback on the untouched starter. Nothing is judged by it: it is here for the author to read. */
  starter: z.string().optional(),
  /** By scenario, then by the index of the step. */
  scenarios: z.record(z.string(), z.record(z.string(), stepSchema)),
  /** How each known mistake fails: a mark for each scenario that it fails in. */
  mistakes: z.record(z.string(), z.array(z.string())),
  /** By scenario, the tasks that fail with an exception in the solution too. Feedback does not blame them. */
  raising: z.record(z.string(), z.array(z.string())).optional(),
  /** The rows behind each digest, for feedback. */
  tables: z.record(z.string(), tableSchema.extend({ rows: z.array(rowSchema) })),
  /** For a prediction, what the code did. */
  answers: z.record(z.string(), z.string()).optional(),
});
export type Expected = z.infer<typeof expectedSchema>;

/** What the solution did, as the standard for other answers. */
export function recordExpected(from: Origin, report: Report): Expected {
  const expected: Expected = { from, scenarios: {}, mistakes: {}, tables: {} };
  const record = (found: Findings): State => {
    for (const { digest, detail } of Object.values(found)) if (detail) expected.tables[digest] ??= kept(detail.table);
    return Object.fromEntries(Object.entries(found).map(([check, { digest }]) => [check, digest]));
  };
  for (const { id, looks } of report) {
    const steps: Record<string, ExpectedStep> = {};
    for (const { step, found } of looks.filter(({ moment }) => moment === "after")) {
      const here = looks.filter((look) => look.step === step);
      const before = here.find(({ moment }) => moment === "before");
      const reruns = here.filter(({ moment }) => moment === "rerun");
      const dataChanges = reruns.some(({ crash }) => crash?.statement === 0);
      steps[step] = {
        before: before && record(before.found),
        after: record(found),
        rerun: dataChanges ? reruns.map((look) => record(look.found)) : undefined,
      };
    }
    expected.scenarios[id] = steps;
    const raising = [...new Set(troublesIn(looks).map(({ where }) => where))];
    if (raising.length > 0) expected.raising = { ...expected.raising, [id]: raising };
  }
  return expected;
}

export function troublesIn(looks: Look[]): Trouble[] {
  return looks.flatMap(({ found }) => Object.values(found)[0]?.detail?.troubles ?? []);
}

/** Sorted, so that the file does not change with the order in which a query happens to return rows. */
function kept(table: Table): Table {
  const rows: Cell[][] = table.rows.toSorted(byCells);
  const isSampled = table.count > MAX_EXPECTED_ROWS && !table.whole;
  return { ...table, rows: isSampled ? rows.slice(0, MAX_SHOWN_ROWS) : rows };
}
