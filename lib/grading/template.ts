import { DAY } from "@/lib/airflow/time";

const PLACEHOLDER = /\{\{-?\s*(?:ds(_nodash)?|macros\.ds_add\(\s*ds\s*,\s*([-+]?\d{1,5})\s*\))\s*-?\}\}/gi;

/** Fills in `{{ ds }}`, `{{ ds_nodash }}` and `{{ macros.ds_add(ds, N) }}`. Other braces may be an array, so they stay. */
export function fillTemplate(sql: string, ds: string): string {
  return sql.replace(PLACEHOLDER, (_, nodash?: string, days?: string) => {
    if (days !== undefined) return new Date(Date.parse(ds) + Number(days) * DAY).toISOString().slice(0, 10);
    return nodash ? ds.replaceAll("-", "") : ds;
  });
}

/** The first thing in filled-in SQL that still looks like a template. */
export function unfilledPlaceholder(sql: string): string | null {
  return /\{\{\s*[A-Za-z_][^{}\n]{0,80}\}\}/.exec(sql)?.[0] ?? null;
}

/** The first date template in a line of SQL that is outside a string, where `2026-06-01` is a subtraction. */
export function unquotedPlaceholder(line: string): string | null {
  const bare = line.replace(/'[^']*(?:'|$)|--.*/g, "");
  return [...bare.matchAll(PLACEHOLDER)].find(([, nodash]) => !nodash)?.[0] ?? null;
}
