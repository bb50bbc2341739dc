import type { Shell } from "../../language/shell";
import { Endless } from "../../system/endings";
import { CONVERSION, conversionOf, formatDouble } from "../../system/formats";
import { parseOptions, usageError } from "../options";

const MAX_YES_BYTES = 50_000_000;

export async function yes(shell: Shell, args: string[]): Promise<number> {
  const lines = `${args.join(" ") || "y"}\n`.repeat(1024);
  for (let written = 0; written < MAX_YES_BYTES; written += lines.length) await shell.print(lines);
  throw new Endless("`yes` was stopped, since nothing stops reading it.");
}

export async function seq(shell: Shell, args: string[]): Promise<number> {
  const negative = args.findIndex((arg, at) => /^-[\d.]/.test(arg) && !/^-[sf]$/.test(args[at - 1] ?? ""));
  const options = parseOptions(
    "seq",
    negative < 0 ? args : args.toSpliced(negative, 0, "--"),
    "s,separator= w,equal-width f,format=",
  );
  const { operands } = options;
  const bad = operands.find((operand) => !/^[-+]?(\d+\.?\d*|\.\d+)(e\d+)?$/.test(operand));
  if (bad !== undefined) throw usageError("seq", `invalid floating point argument: ‘${bad}’`);
  if (operands.length === 0 || operands.length > 3)
    throw usageError("seq", operands[3] ? `extra operand ‘${operands[3]}’` : "missing operand");
  const [first = "1", step = "1"] = operands.slice(0, -1);
  if (Number(step) === 0) throw usageError("seq", `invalid Zero increment value: ‘${step}’`);
  const last = operands.at(-1) ?? "";
  const places = Math.max(...[first, step].map((text) => text.split(".")[1]?.length ?? 0));
  const width = options.has("w")
    ? Math.max(...[first, last].map((text) => text.replace(/\..*/, "").length)) + (places && places + 1)
    : 0;
  const format = options.get("f") ?? (width > 0 || places > 0 ? `%0${width || ""}.${places}f` : undefined);
  const textOf = (value: number) =>
    format?.replace(CONVERSION, (...match) =>
      formatDouble(
        conversionOf(match, () => 0),
        value,
      ),
    ) ?? value;
  const count = Math.floor((Number(last) - Number(first)) / Number(step) + 1e-9) + 1;
  const separator = options.get("s") ?? "\n";
  for (let done = 0; done < count; done += 4096) {
    const length = Math.min(4096, count - done);
    const texts = Array.from({ length }, (_, at) => textOf(Number(first) + (done + at) * Number(step)));
    await shell.print(texts.join(separator) + (done + length < count ? separator : "\n"));
  }
  return 0;
}
