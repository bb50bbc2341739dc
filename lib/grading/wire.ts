import { MAX_SENT_CHARACTERS, MAX_SENT_ROWS } from "./limits";
import type { Detail, Findings, Report, Wanted } from "./report";
import { withoutSameGroups } from "./row-groups";

/** A report as it is sent: digests only, a few kilobytes, and the rows of the one finding that the judge wants. */
export function forWire(report: Report, wanted?: Wanted): Report {
  return report.map((scenario) => ({
    ...scenario,
    looks: scenario.looks.map((look, index) => {
      const found: Findings = {};
      for (const [check, { digest, count, detail }] of Object.entries(look.found)) {
        const isWanted = wanted?.scenario === scenario.id && wanted.look === index && wanted.check === check;
        found[check] =
          isWanted && detail ? { digest, count, detail: trimmed(detail, wanted.groups) } : { digest, count };
      }
      return { ...look, found };
    }),
  }));
}

function trimmed(detail: Detail, groups?: string[]): Detail {
  const table = groups ? withoutSameGroups(detail.table, groups) : detail.table;
  let size = 0;
  const rows = table.rows.slice(0, MAX_SENT_ROWS).filter((row, at) => {
    size += JSON.stringify([row, detail.reasons?.[at]]).length;
    return size <= MAX_SENT_CHARACTERS;
  });
  return { ...detail, table: { ...table, rows }, reasons: detail.reasons?.slice(0, rows.length) };
}
