import { code, type KeyIn, type Values, type Wording } from "@/lib/i18n/wording";
import type { Witnesses } from "../causes";
import { instanceName } from "../instance-name";
import { durationParts } from "../time";

const NAMES_SHOWN = 3;

export function reason(key: KeyIn<"reasons">, values?: Values): Wording {
  return { key: `reasons.${key}`, values };
}

/** The first few by name, and how many there are, for a verb to agree with. */
export function who({ named, count }: Witnesses): { names: Wording; count: number } {
  const names = named.map((one) => code(instanceName(one)));
  return { names: listed(names, count), count };
}

export function listed(names: Wording[], count = names.length): Wording {
  const shown = names.slice(0, count > NAMES_SHOWN + 1 ? NAMES_SHOWN : count);
  const rest = count > shown.length ? [reason("more", { count: count - shown.length })] : [];
  return { and: [...shown, ...rest] };
}

export function duration(seconds: number): Wording {
  return durationParts(seconds).map(({ amount, unit }) => reason(`unit.${unit}`, { amount }));
}

/** As Airflow's logs write it, in every language. */
export function instant(at: number): string {
  return `${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

/** The first line of an exception's message, short enough for a sentence. */
export function gist(text: string): Values {
  const [line = ""] = text.trim().split("\n", 1);
  const message = (line.length > 200 ? `${line.slice(0, 200)}…` : line).replace(/\.$/, "");
  return { message, hasMessage: text !== "" };
}
