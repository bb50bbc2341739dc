import type { Witness, Witnesses } from "../causes";

const NAMES_SHOWN = 3;
const UNIT_SECONDS = [86_400, 3600, 60, 1];

export function code(text: string): string {
  return `\`${text}\``;
}

export function nameOf({ taskId, mapIndex }: Pick<Witness, "taskId" | "mapIndex">): string {
  return code(mapIndex < 0 ? taskId : `${taskId}[${mapIndex}]`);
}

export function instant(at: number): string {
  return `${new Date(at).toISOString().slice(0, 19).replace("T", " ")} UTC`;
}

/** The first line of an exception's message, short enough for a sentence. */
export function gist(message: string): string {
  const [line = ""] = message.trim().split("\n", 1);
  return (line.length > 200 ? `${line.slice(0, 200)}…` : line).replace(/\.$/, "");
}

/** The phrases that differ between languages only in a few words. `units` are a day, hour, minute and second. */
export function phrases(locale: string, more: (count: number) => string, units: string[]) {
  const list = (items: string[]) => new Intl.ListFormat(locale).format(items);
  return {
    list,
    number: (value: number) => value.toLocaleString(locale),
    names({ named, count }: Witnesses): string {
      const shown = named.slice(0, count > NAMES_SHOWN + 1 ? NAMES_SHOWN : count).map(nameOf);
      return list(count > shown.length ? [...shown, more(count - shown.length)] : shown);
    },
    duration(seconds: number): string {
      let rest = seconds;
      const parts = UNIT_SECONDS.flatMap((size, index) => {
        const amount = size === 1 ? rest : Math.floor(rest / size);
        rest -= amount * size;
        return amount > 0 ? `${amount.toLocaleString(locale)} ${units[index]}` : [];
      });
      return parts.join(" ") || `0 ${units.at(-1)}`;
    },
  };
}

export const english = phrases("en-GB", (count) => `${count} more`, ["d", "h", "min", "s"]);
export const russian = phrases("ru", (count) => `ещё ${count}`, ["дн.", "ч", "мин", "с"]);
