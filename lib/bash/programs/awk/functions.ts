import { longestMatches } from "../../language/longest-match";
import { CommandError } from "../../system/endings";
import type { AwkInterpreter } from "./interpreter";
import type { Expression } from "./syntax";
import { type AwkValue, Input, splitFields, sprintf, toNumber } from "./values";

const { trunc: int, sqrt, exp, log, sin, cos, atan2 } = Math;
const MATHS: Record<string, (one: number, other: number) => number> = { int, sqrt, exp, log, sin, cos, atan2 };

export function callBuiltin(awk: AwkInterpreter, name: string, args: Expression[]): AwkValue {
  const { state } = awk;
  const [first, second, third] = args;
  const number = (node: Expression | undefined) => toNumber(awk.value(node));
  switch (name) {
    case "length":
      return (
        (first?.type === "variable" ? state.cell(first.name).table?.size : undefined) ??
        (first ? awk.text(first) : state.text(state.field(0))).length
      );
    case "substr": {
      const [text, start] = [awk.text(first), int(number(second))];
      // Where POSIX would shorten the result for a start before 1, mawk does not.
      const from = Math.max(start - 1, 0);
      return text.slice(from, third && from + Math.max(int(number(third)) - Math.min(start, 0), 0));
    }
    case "index":
      return awk.text(first).indexOf(awk.text(second)) + 1;
    case "split": {
      if (second?.type !== "variable") throw new CommandError("syntax error: split needs an array", 2);
      const separator = third?.type === "regex" ? awk.regex(third) : third ? awk.text(third) : state.setting("FS");
      const [fields, table] = [splitFields(awk.text(first), separator), state.table(second.name)];
      table.clear();
      for (const [at, field] of fields.entries()) table.set(String(at + 1), new Input(field));
      return fields.length;
    }
    case "sub":
    case "gsub":
      return substitute(awk, args, name === "gsub");
    case "match": {
      const [found] = longestMatches(awk.regex(second), awk.text(first));
      state.set("RLENGTH", found?.[0].length ?? -1);
      state.set("RSTART", (found?.index ?? -1) + 1);
      return state.get("RSTART");
    }
    case "sprintf":
      return sprintf(
        awk.text(first),
        args.slice(1).map((arg) => awk.value(arg)),
      );
    case "toupper":
      return awk.text(first).replace(/[a-z]+/g, (letters) => letters.toUpperCase());
    case "tolower":
      return awk.text(first).replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
    case "rand":
      return awk.random();
    case "close":
      return awk.streams.close(awk.text(first));
    case "srand":
    case "fflush":
      return 0;
    default:
      return MATHS[name]?.(number(first), number(second));
  }
}

function substitute(awk: AwkInterpreter, [pattern, replacement, target]: Expression[], isGlobal: boolean): number {
  const [regex, template, place] = [awk.regex(pattern), awk.text(replacement), awk.place(target)];
  const text = awk.state.text(place.get());
  let [result, copied, count] = ["", 0, 0];
  for (const { 0: found, index } of longestMatches(regex, text)) {
    if (!found && count > 0 && index === copied) continue;
    result += text.slice(copied, index) + template.replace(/\\([\\&])|&/g, (_, mark?: string) => mark ?? found);
    copied = index + found.length;
    count++;
    if (!isGlobal) break;
  }
  if (count > 0) place.set(result + text.slice(copied));
  return count;
}
