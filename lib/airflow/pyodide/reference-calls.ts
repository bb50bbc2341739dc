import { CronExpressionParser } from "cron-parser";
import { IANAZone } from "luxon";
import { z } from "zod";

/** Questions whose answers never change, so that they need neither a simulation nor the journal. */
export type ReferenceCalls = Map<string, (argument: unknown) => unknown>;

export function referenceCalls(readLibrary: (path: string) => string | null): ReferenceCalls {
  return new Map([
    answer("librarySource", z.object({ path: z.string() }), ({ path }) => readLibrary(path)),
    answer("cronProblem", z.object({ expression: z.string() }), ({ expression }) => cronProblem(expression)),
    answer("zoneOffset", z.object({ zone: z.string(), at: z.number() }), ({ zone, at }) => {
      const found = IANAZone.create(zone);
      return found.isValid ? Math.round(found.offset(at) * 60) : null;
    }),
  ]);
}

function answer<Argument>(
  name: string,
  schema: z.ZodType<Argument>,
  call: (argument: Argument) => unknown,
): [string, (argument: unknown) => unknown] {
  return [name, (argument) => call(schema.parse(argument))];
}

/** Airflow takes an expression for a day that never comes, such as 31 February, but the parser does not. */
function cronProblem(expression: string): { message: string; neverFires: boolean } | null {
  try {
    // With no zone, the parser would ask the machine for its own, which is slow.
    CronExpressionParser.parse(expression, { tz: "UTC" });
    return null;
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { message, neverFires: message.includes("explicit day of month") };
  }
}
