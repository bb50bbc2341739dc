import { useTranslations } from "next-intl";
import { Select } from "@/components/ui/field";
import type { Arrivals } from "@/lib/airflow/setup";
import { parseDuration } from "@/lib/airflow/time";
import { shortInstant, useDuration } from "../instants";
import { useLab } from "../session/lab-context";

type Arrival = Arrivals[string];

const CHOICES: Arrival[] = ["on-time", { late: "10m" }, { late: "1h" }, { late: "6h" }, { late: "1d" }, "never"];
const optionOf = (arrival: Arrival) => (typeof arrival === "string" ? arrival : String(parseDuration(arrival.late)));

/** Makes each file, key, answer or batch of rows that the lab scripts come late or never. */
export function ArrivalFields({ arrivals, onChange }: { arrivals: Arrivals; onChange: (arrivals: Arrivals) => void }) {
  const t = useTranslations("dag.arrivals");
  const duration = useDuration();
  const { setup, present, act, busy } = useLab();
  const ids = [...new Set(setup.world?.flatMap(({ id }) => id ?? []))];
  const chosen = new Map(Object.entries(arrivals));
  if (ids.length === 0) return null;

  function choose(id: string, arrival: Arrival | undefined) {
    if (!arrival || busy) return;
    onChange({ ...arrivals, [id]: arrival });
    act({ type: "world", arrivals: { [id]: arrival } });
  }

  return (
    <fieldset className="min-w-0 space-y-3 border-t pt-3">
      <legend className="eyebrow pr-2">{t("title")}</legend>
      {ids.map((id) => {
        const current = chosen.get(id) ?? "on-time";
        const choices = CHOICES.some((choice) => optionOf(choice) === optionOf(current))
          ? CHOICES
          : [...CHOICES, current];
        const at = present.world.find((item) => item.id === id)?.arrivesAt;
        return (
          <Select
            key={id}
            label={<code className="wrap-anywhere font-mono text-xs">{id}</code>}
            hint={typeof at === "number" && t(at > present.now ? "due" : "came", { time: shortInstant(at) })}
            value={optionOf(current)}
            onChange={({ target }) => choose(id, choices[target.selectedIndex])}
          >
            {choices.map((choice) => (
              <option key={optionOf(choice)} value={optionOf(choice)}>
                {typeof choice === "string" ? t(choice) : t("late", { duration: duration(parseDuration(choice.late)) })}
              </option>
            ))}
          </Select>
        );
      })}
    </fieldset>
  );
}
