/** The calendar repeats itself after 400 years, which takes it past the end of JavaScript's. */
const cycle = { years: 400, seconds: 146_097n * 86_400n };
const mostYears = 2 ** 31 - 2000;

/** The C library's calendar, in which local time is always UTC, whatever the machine's zone. */
export function calendarImports(view: () => DataView): WebAssembly.ModuleImports {
  const breakDown = (seconds: bigint, tm: number) => {
    const date = new Date(Number(seconds % cycle.seconds) * 1000);
    const year = date.getUTCFullYear();
    const dayOfYear = Math.floor((date.getTime() - new Date(0).setUTCFullYear(year, 0, 1)) / 86_400_000);
    const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const years = year - 1900 + cycle.years * Number(seconds / cycle.seconds);
    const day = [
      date.getUTCDate(),
      date.getUTCMonth(),
      Math.max(-mostYears, Math.min(years, mostYears)),
      date.getUTCDay(),
      dayOfYear,
    ];
    const daylightAndOffset = [0, 0];
    const memory = view();
    [...time, ...day, ...daylightAndOffset].forEach((field, index) => {
      memory.setInt32(tm + 4 * index, field, true);
    });
  };

  const assemble = (tm: number) => {
    const field = (index: number) => view().getInt32(tm + 4 * index, true);
    const midnight = new Date(0).setUTCFullYear(field(5) + 1900, field(4), field(3));
    if (Number.isNaN(midnight)) return -1n;
    const seconds = BigInt(midnight / 1000 + field(2) * 3600 + field(1) * 60 + field(0));
    breakDown(seconds, tm);
    return seconds;
  };

  const describeZone = (offset: number, daylight: number, ...names: number[]) => {
    view().setInt32(offset, 0, true);
    view().setInt32(daylight, 0, true);
    for (const name of names) new Uint8Array(view().buffer).set(new TextEncoder().encode("UTC\0"), name);
  };

  return {
    _gmtime_js: breakDown,
    _localtime_js: breakDown,
    _timegm_js: assemble,
    _mktime_js: assemble,
    _tzset_js: describeZone,
  };
}
