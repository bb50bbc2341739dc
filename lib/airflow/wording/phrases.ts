import type { Witness, Witnesses } from "../causes";
import { instanceName } from "../instance-name";
import { type DurationUnit, durationParts } from "../time";

const NAMES_SHOWN = 3;

export function code(text: string): string {
  return `\`${text}\``;
}

export function nameOf(instance: Witness): string {
  return code(instanceName(instance));
}

export function instant(at: number): string {
  return `${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

/** The first line of an exception's message, short enough for a sentence. */
export function gist(message: string): string {
  const [line = ""] = message.trim().split("\n", 1);
  return (line.length > 200 ? `${line.slice(0, 200)}…` : line).replace(/\.$/, "");
}

/** The phrases that differ between languages only in a few words. */
function phrases(locale: string, more: (count: number) => string, units: Record<DurationUnit, string>) {
  const list = (items: string[]) => new Intl.ListFormat(locale).format(items);
  return {
    list,
    number: (value: number) => value.toLocaleString(locale),
    names({ named, count }: Witnesses): string {
      const shown = named.slice(0, count > NAMES_SHOWN + 1 ? NAMES_SHOWN : count).map(nameOf);
      return list(count > shown.length ? [...shown, more(count - shown.length)] : shown);
    },
    duration(seconds: number): string {
      return durationParts(seconds)
        .map(({ amount, unit }) => `${amount.toLocaleString(locale)} ${units[unit]}`)
        .join(" ");
    },
  };
}

export const english = phrases("en-GB", (count) => `${count} more`, {
  day: "d",
  hour: "h",
  minute: "min",
  second: "s",
});
export const russian = phrases("ru", (count) => `ещё ${count}`, { day: "дн.", hour: "ч", minute: "мин", second: "с" });
