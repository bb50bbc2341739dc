import { DateTime, type Zone } from "luxon";

const COMPOSED: Record<string, string> = {
  F: "%Y-%m-%d",
  T: "%H:%M:%S",
  X: "%H:%M:%S",
  R: "%H:%M",
  D: "%m/%d/%y",
  x: "%m/%d/%y",
  r: "%I:%M:%S %p",
  c: "%a %b %e %H:%M:%S %Y",
};

/** The value, its width and its padding. */
const NUMBERS: Record<string, (time: DateTime) => [number, number, string?]> = {
  Y: ({ year }) => [year, 4],
  C: ({ year }) => [Math.floor(year / 100), 2],
  y: ({ year }) => [year % 100, 2],
  G: ({ weekYear }) => [weekYear, 4],
  g: ({ weekYear }) => [weekYear % 100, 2],
  q: ({ quarter }) => [quarter, 1],
  m: ({ month }) => [month, 2],
  d: ({ day }) => [day, 2],
  e: ({ day }) => [day, 2, " "],
  j: ({ ordinal }) => [ordinal, 3],
  u: ({ weekday }) => [weekday, 1],
  w: ({ weekday }) => [weekday % 7, 1],
  V: ({ weekNumber }) => [weekNumber, 2],
  U: ({ ordinal, weekday }) => [Math.floor((ordinal + 6 - (weekday % 7)) / 7), 2],
  W: ({ ordinal, weekday }) => [Math.floor((ordinal + 7 - weekday) / 7), 2],
  H: ({ hour }) => [hour, 2],
  k: ({ hour }) => [hour, 2, " "],
  I: ({ hour }) => [hour % 12 || 12, 2],
  l: ({ hour }) => [hour % 12 || 12, 2, " "],
  M: ({ minute }) => [minute, 2],
  S: ({ second }) => [second, 2],
  s: (time) => [Math.floor(time.toMillis() / 1000), 1],
};

/** In Luxon's tokens. */
const WORDS: Record<string, string> = {
  a: "ccc",
  A: "cccc",
  b: "LLL",
  h: "LLL",
  B: "LLLL",
  p: "a",
  z: "ZZZ",
  ":z": "ZZ",
};
const CHARACTERS: Record<string, string> = { n: "\n", t: "\t", "%": "%" };

/** `Intl` knows most abbreviations only in the locale of their own region. */
function zoneName(time: DateTime): string {
  if (time.zoneName === "Europe/Moscow") return "MSK";
  const names = ["en-US", "en-GB", "en-IN", "en-AU", "ja-JP"].map(
    (locale) => time.setLocale(locale).offsetNameShort ?? "",
  );
  return names.find((name) => /^[A-Z]+$/.test(name)) ?? time.toFormat("ZZZ").replace(/00$/, "");
}

export function formatDate(format: string, instant: number, zone: Zone): string {
  const time = DateTime.fromMillis(instant, { zone, locale: "en-US" });
  return format.replace(/%([-_0^]*)(\d*)(:z|.)/gs, (whole, flags: string, width: string, code: string) => {
    if (code === "N") return `${String(time.millisecond).padStart(3, "0")}000000`.slice(0, Number(width) || 9);
    const [number, usualWidth = 0, usualPadding = "0"] = NUMBERS[code]?.(time) ?? [];
    const padding = flags.includes("_") ? " " : flags.includes("0") ? "0" : number === undefined ? " " : usualPadding;
    const [composed, word] = [COMPOSED[code], WORDS[code]];
    let text = number?.toString() ?? CHARACTERS[code] ?? whole;
    if (composed) text = formatDate(composed, instant, zone);
    else if (word) text = time.toFormat(word);
    else if (code === "P") text = time.toFormat("a").toLowerCase();
    else if (code === "Z") text = zoneName(time);
    if (flags.includes("^")) text = text.toUpperCase();
    return flags.includes("-") ? text : text.padStart(Number(width) || usualWidth, padding);
  });
}
