import { DateTime, FixedOffsetZone, IANAZone, type Zone } from "luxon";
import type { Shell } from "../../language/shell";
import { refuse } from "../../system/endings";

// The language of GNU's `date -d`: a date, a time, a zone, a weekday and any number of shifts, in any order.

interface Reading {
  date?: { year?: number; month: number; day: number };
  time?: { hour: number; minute: number; second: number; millisecond: number };
  /** Minutes east of UTC. */
  offset?: number;
  weekday?: { day: number; ordinal: number };
  shift?: { months: number; days: number; seconds: number };
}

const MONTHS = "january february march april may june july august september october november december".split(" ");
const DAYS = "sunday monday tuesday wednesday thursday friday saturday".split(" ");
const ORDINALS = "last this next - third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split(" ");
const UNITS: Record<string, [keyof NonNullable<Reading["shift"]>, number]> = {
  year: ["months", 12],
  month: ["months", 1],
  fortnight: ["days", 14],
  week: ["days", 7],
  day: ["days", 1],
  hour: ["seconds", 3600],
  minute: ["seconds", 60],
  min: ["seconds", 60],
  second: ["seconds", 1],
  sec: ["seconds", 1],
};
/** Hours east of UTC. */
const ZONES: Record<string, number> = {
  ...{ utc: 0, ut: 0, gmt: 0, z: 0, wet: 0, bst: 1, cet: 1, cest: 2, eet: 2, eest: 3, msk: 3, ist: 5.5, jst: 9 },
  ...{ est: -5, edt: -4, cst: -6, cdt: -5, mst: -7, mdt: -6, pst: -8, pdt: -7 },
};

const names = (words: string[]) =>
  `(${[...words, ...words.map((word) => word.slice(0, 3))].join("|")}|sept|tues|thurs?)\\b\\.?`;
const [MONTH, DAY] = [names(MONTHS), names(DAYS)];
const ORDINAL = `first|${ORDINALS.filter((word) => word !== "-").join("|")}`;
const UNIT = `(${Object.keys(UNITS).join("|")})s?\\b`;
const NO_UNIT = `(?![\\d:]|\\s*(?:${Object.keys(UNITS).join("|")}))`;
const OFFSET = String.raw`([-+])\s*(\d\d?)(?::?(\d\d))?`;

const indexIn = (words: string[], name = "") => words.findIndex((word) => word.startsWith(name.slice(0, 3)));
const ordinalOf = (word: string) =>
  word === "first" ? 1 : ORDINALS.includes(word) ? ORDINALS.indexOf(word) - 1 : Number(word.replace(/\s/g, ""));
const minutesOf = (sign = "+", hours = "0", minutes = "0") =>
  (sign === "-" ? -1 : 1) * (Number(hours) * 60 + Number(minutes));

function dateOf(year: string | undefined, month: string | number = 0, day = "1"): Reading {
  const century = year?.length === 2 ? (Number(year) < 69 ? 2000 : 1900) : 0;
  return { date: { year: year ? Number(year) + century : undefined, month: Number(month), day: Number(day) } };
}

function timeOf(hour = "0", minute = "0", second = "0", half?: string): Reading {
  const hours = half ? (Number(hour) % 12) + (half === "p" ? 12 : 0) : Number(hour);
  const millisecond = Math.round(Number(second.replace(",", ".")) * 1000);
  return {
    time: {
      hour: hours,
      minute: Number(minute),
      second: Math.floor(millisecond / 1000),
      millisecond: millisecond % 1000,
    },
  };
}

function shiftOf(count: number, unit = ""): Reading {
  const [field, size] = UNITS[unit] ?? ["days", 0];
  return { shift: { months: 0, days: 0, seconds: 0, [field]: count * size } };
}

type Rule = [string, (groups: (string | undefined)[], sofar: Reading) => Reading | null];

/** The first that matches wins. */
const RULES: Rule[] = [
  [String.raw`(\d+)-(\d+)-(\d+)(?:t(?=\d))?`, ([year, month, day]) => dateOf(year, month, day)],
  [String.raw`(\d{4})/(\d+)/(\d+)`, ([year, month, day]) => dateOf(year, month, day)],
  [String.raw`(\d+)/(\d+)(?:/(\d+))?`, ([month, day, year]) => dateOf(year, month, day)],
  [
    String.raw`(\d\d?)(?::(\d+)(?::(\d+))?)?\s*([ap])\.?m\b\.?`,
    ([hour, minute, second, half]) => timeOf(hour, minute, second, half),
  ],
  // A signed number after a time is its zone, even in `12:00 +1 day`.
  [
    String.raw`(\d+):(\d+)(?::(\d+(?:[.,]\d+)?))?(?:\s*${OFFSET}(?!\d))?`,
    ([hour, minute, second, sign, ...offset]) => ({
      ...timeOf(hour, minute, second),
      ...(sign && { offset: minutesOf(sign, ...offset) }),
    }),
  ],
  [
    String.raw`(\d\d?)[\s-]*${MONTH}(?:[\s-]*(\d+)${NO_UNIT})?`,
    ([day, month, year]) => dateOf(year, indexIn(MONTHS, month) + 1, day),
  ],
  [
    String.raw`${MONTH}\s*(\d+)(?:,?\s+(\d{4})${NO_UNIT})?`,
    ([month, day, year]) => dateOf(year, indexIn(MONTHS, month) + 1, day),
  ],
  [
    String.raw`(?:([-+]?\s*\d+|${ORDINAL})\s*)?${UNIT}(\s+ago\b)?`,
    ([count = "1", unit, ago]) => shiftOf(ordinalOf(count) * (ago ? -1 : 1), unit),
  ],
  [
    String.raw`(yesterday|today|now|tomorrow)\b`,
    ([word]) => shiftOf(Number(word === "tomorrow") - Number(word === "yesterday"), "day"),
  ],
  [
    String.raw`(?:(\d+|${ORDINAL})[\s-]*)?${DAY},?`,
    ([count = "0", day]) => ({ weekday: { day: indexIn(DAYS, day), ordinal: ordinalOf(count) } }),
  ],
  [
    String.raw`(${Object.keys(ZONES).join("|")})(?![a-z])(?:\s*${OFFSET}${NO_UNIT})?`,
    ([zone = "", ...offset]) => ({ offset: (ZONES[zone] ?? 0) * 60 + minutesOf(...offset) }),
  ],
  [String.raw`(\d{2,4})(\d\d)(\d\d)(?!\d)`, ([year, month, day]) => dateOf(year, month, day)],
  [
    String.raw`(\d\d?)(\d\d)?(?!\d)`,
    ([hour = "", minute], sofar) => {
      if (!sofar.date || sofar.date.year !== undefined || !minute) return timeOf(hour, minute);
      sofar.date.year = Number(hour + minute);
      return {};
    },
  ],
];
const PATTERNS = RULES.map(([source, read]) => ({ pattern: new RegExp(`^${source}\\s*`), read }));

function read(text: string): Reading | null {
  const reading: Reading = {};
  for (let rest = text; rest; ) {
    const rule = PATTERNS.find(({ pattern }) => pattern.test(rest));
    const [matched = "", ...groups] = rule?.pattern.exec(rest) ?? [];
    const item = rule?.read(groups, reading);
    if (!item) {
      // GNU also reads comments, and any letter or rare abbreviation as a zone.
      if (/^(\(|[a-z]{1,4}(?![a-z]))/.test(rest) && reading.time) refuse(`The date ‘${text}’`);
      return null;
    }
    const { shift, ...once } = item;
    if (Object.keys(once).some((key) => key in reading)) return null;
    Object.assign(reading, once);
    const { months = 0, days = 0, seconds = 0 } = reading.shift ?? {};
    if (shift)
      reading.shift = { months: months + shift.months, days: days + shift.days, seconds: seconds + shift.seconds };
    rest = rest.slice(matched.length);
  }
  return reading;
}

function zoneNamed(name: string): Zone {
  if (/^(|UTC0?|Etc\/UTC)$/.test(name)) return FixedOffsetZone.utcInstance;
  return name.includes("/") && IANAZone.isValidZone(name) ? IANAZone.create(name) : refuse(`The time zone ${name}`);
}

export function zoneOf(shell: Shell): Zone {
  return zoneNamed(shell.variables.get("TZ") ?? "");
}

/** Epoch milliseconds, or null for what GNU calls an invalid date. */
export function parseDate(given: string, now: number, localZone: Zone): number | null {
  const [, ownZone, text = ""] = /^\s*(?:TZ="([^"]*)"\s*)?(.*?)\s*$/s.exec(given) ?? [];
  if (/^@-?\d+(\.\d+)?$/.test(text))
    return Math.abs(Number(text.slice(1))) < 8e12 ? Math.round(Number(text.slice(1)) * 1000) : null;
  const reading = read(text.toLowerCase());
  if (!reading) return null;
  const { date, weekday, shift, offset } = reading;
  const zone = ownZone === undefined ? localZone : zoneNamed(ownZone);
  const { year, month, day, hour, minute, second, millisecond } = DateTime.fromMillis(now, { zone });
  const time = reading.time ?? (shift && !date && !weekday ? { hour, minute, second, millisecond } : { hour: 0 });
  const fields = { month, day, ...date, year: date?.year ?? year, ...time };
  let moment = DateTime.fromObject(fields, { zone: offset === undefined ? zone : FixedOffsetZone.instance(offset) });
  if (!moment.isValid || moment.hour !== time.hour) return null;
  if (weekday && !date) {
    const ahead = (weekday.day - moment.weekday + 7) % 7;
    moment = moment.plus({ days: ahead + 7 * (weekday.ordinal - Number(weekday.ordinal > 0 && ahead !== 0)) });
  }
  if (!shift) return moment.toMillis();
  const calendar = moment.setZone("utc", { keepLocalTime: true });
  // A month after 31 January is "31 February", which runs over into March.
  const shifted = calendar
    .set({ day: 1 })
    .plus({ months: shift.months })
    .plus({ days: calendar.day - 1 + shift.days });
  const result = shifted.setZone(moment.zone, { keepLocalTime: true }).plus({ seconds: shift.seconds });
  return result.isValid ? result.toMillis() : null;
}
