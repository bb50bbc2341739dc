import { z } from "zod";

export const SECOND = 1000;
export const DAY = 86_400 * SECOND;

const UNITS: Record<string, number> = { ms: 1, s: SECOND, m: 60 * SECOND, h: 3600 * SECOND, d: DAY };
const DURATION_PART = /(\d+(?:\.\d+)?)\s*(ms|s|m|h|d)/gi;
const INSTANT = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d(?::\d\d(?:\.\d+)?)?)\s*(Z|[+-]\d\d(?::?\d\d)?)?)?$/;

/** Epoch milliseconds, or NaN. A date alone is its midnight, and a time with no offset is UTC on every machine. */
export function parseInstant(text: string): number {
  const [, day, time = "00:00", offset = "Z"] = INSTANT.exec(text.trim().toUpperCase()) ?? [];
  // `Date` would roll 31 June over into July.
  if (!day || !new Date(day).toJSON()?.startsWith(day)) return Number.NaN;
  const zone = offset === "Z" ? offset : `${offset.slice(0, 3)}:${offset.slice(3).replace(":", "") || "00"}`;
  return Date.parse(`${day}T${time}${zone}`);
}

/** Milliseconds, from a number of seconds or from text such as `90s` or `1h 30m`. NaN if it is neither. */
export function parseDuration(duration: number | string): number {
  if (typeof duration === "number") return Math.round(duration * SECOND);
  if (duration.trim() === "" || duration.replace(DURATION_PART, "").trim() !== "") return Number.NaN;
  let total = 0;
  for (const [, amount, unit = ""] of duration.matchAll(DURATION_PART)) {
    total += Number(amount) * (UNITS[unit.toLowerCase()] ?? Number.NaN);
  }
  return Math.round(total);
}

const UNIT_SECONDS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;
export type DurationUnit = (typeof UNIT_SECONDS)[number][0];

/** The days, hours, minutes and seconds to name when writing a duration out. The seconds keep their fraction. */
export function durationParts(seconds: number): { unit: DurationUnit; amount: number }[] {
  let rest = seconds;
  const parts = UNIT_SECONDS.flatMap(([unit, size]) => {
    const amount = size === 1 ? rest : Math.floor(rest / size);
    rest -= amount * size;
    return amount > 0 ? { unit, amount } : [];
  });
  return parts.length > 0 ? parts : [{ unit: "second", amount: 0 }];
}

/** As Python's `isoformat()` writes a UTC instant, which is how Airflow names runs. */
export function isoFormat(instant: number): string {
  return new Date(instant)
    .toISOString()
    .replace(/\.(\d{3})Z$/, (_, ms) => (ms === "000" ? "+00:00" : `.${ms}000+00:00`));
}

export const instantSchema = z
  .string()
  .refine((text) => !Number.isNaN(parseInstant(text)), "Expected a date such as 2026-06-01 or 2026-06-01T09:30:00Z");

export const durationSchema = z
  .union([z.number(), z.string()])
  .refine(
    (duration) => parseDuration(duration) >= 0 && parseDuration(duration) <= 36_500 * DAY,
    "Expected a number of seconds, or a duration such as 90s, 5m, 2h or 1d 12h, of at most 100 years",
  );
