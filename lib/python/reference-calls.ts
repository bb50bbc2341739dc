import { IANAZone } from "luxon";
import { z } from "zod";

/** Questions whose answers never change, so that they need neither a simulation nor the journal. */
export type ReferenceCalls = Map<string, (argument: unknown) => unknown>;

export function referenceCalls(readLibrary: (path: string) => string | null): ReferenceCalls {
  return new Map([
    referenceCall("librarySource", z.object({ path: z.string() }), ({ path }) => readLibrary(path)),
    referenceCall("zoneExists", z.object({ zone: z.string() }), ({ zone }) => zoneExists(zone)),
    referenceCall("zoneOffset", z.object({ zone: z.string(), at: z.number() }), ({ zone, at }) =>
      Math.round(IANAZone.create(zone).offset(at) * 60),
    ),
  ]);
}

export function referenceCall<Argument>(
  name: string,
  schema: z.ZodType<Argument>,
  call: (argument: Argument) => unknown,
): [string, (argument: unknown) => unknown] {
  return [name, (argument) => call(schema.parse(argument))];
}

/** The only names of three letters that the time zone database has. */
const SHORT_ZONES = new Set("CET EET EST GMT HST MET MST PRC ROC ROK UCT UTC WET".split(" "));

/** `Intl` also takes offsets, abbreviations such as `PST`, and any letter case. Python does not. */
function zoneExists(zone: string): boolean {
  if (!IANAZone.isValidZone(zone) || !/^[A-Z][^/]*(\/[A-Z][^/]*)*$/.test(zone)) return false;
  const known = new Intl.DateTimeFormat("en", { timeZone: zone }).resolvedOptions().timeZone;
  return zone.length === 3 ? SHORT_ZONES.has(zone) : zone === known || zone.toLowerCase() !== known.toLowerCase();
}
