import { FixedOffsetZone } from "luxon";
import type { Shell } from "../../language/shell";
import { CommandError, refuse } from "../../system/endings";
import { eachOperand } from "../operands";
import { type Options, parseOptions, usageError } from "../options";
import { formatDate } from "./format-date";
import { parseDate, zoneOf } from "./parse-date";

const KNOWN = "u,utc,universal d,date= r,reference= I,iso-8601? R,rfc-email,rfc-2822 rfc-3339=";
const ISO = { date: "%F", hours: "%FT%H%:z", minutes: "%FT%R%:z", seconds: "%FT%T%:z", ns: "%FT%T,%N%:z" };
const RFC_3339 = { date: "%F", seconds: "%F %T%:z", ns: "%F %T.%N%:z" };

function formatOf(options: Options): string {
  const [format, extra] = options.operands;
  if (extra !== undefined) throw usageError("date", `extra operand ‘${extra}’`);
  if (format?.startsWith("+")) return format.slice(1);
  if (format !== undefined) throw new CommandError(`invalid date ‘${format}’`);
  const precision = options.get("I") ?? options.get("rfc-3339");
  if (precision === undefined) return options.has("R") ? "%a, %d %b %Y %T %z" : "%a %b %e %T %Z %Y";
  const named = Object.entries(options.has("I") ? ISO : RFC_3339).find(([name]) => name.startsWith(precision));
  return named?.[1] ?? refuse(`The precision ${precision} of \`date\``);
}

export async function date(shell: Shell, args: string[]): Promise<number> {
  const { machine } = shell;
  const options = parseOptions("date", args, KNOWN);
  const format = formatOf(options);
  const zone = options.has("u") ? FixedOffsetZone.utcInstance : zoneOf(shell);
  const print = (instant: number) => shell.print(`${formatDate(format, instant, zone)}\n`);
  if (options.has("r")) {
    return eachOperand(shell, options.all("r"), String, (name) =>
      print(machine.files.status(shell.path(name)).modifiedAt),
    );
  }
  const given = options.get("d");
  const instant = given === undefined ? machine.readClock() : parseDate(given, machine.now(), zone);
  if (instant === null) throw new CommandError(`invalid date ‘${given}’`);
  await print(instant);
  return 0;
}
