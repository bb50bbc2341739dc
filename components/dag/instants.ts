import { useWords } from "@/components/i18n/use-words";
import type { RunInfo } from "@/lib/airflow/events";
import { duration } from "@/lib/airflow/wording/phrases";

// The lab shows UTC everywhere, as Airflow's logs and `ds` do, whatever the learner's time zone.

export const dayOf = (at: number) => new Date(at).toISOString().slice(0, 10);
export const timeOf = (at: number) => new Date(at).toISOString().slice(11, 19);

/** The date, with only as much of the time as is not zero. */
export function shortInstant(at: number): string {
  return `${dayOf(at)} ${timeOf(at)}`.replace(/ 00:00:00$|:00$/, "");
}

/** A run is known by its logical date, or by when it was due if it has none. */
export const runInstant = (run: RunInfo) => run.logicalDate ?? run.runAfter;

export function useDuration(): (milliseconds: number) => string {
  const words = useWords();
  return (milliseconds) =>
    words(duration(milliseconds < 10_000 ? milliseconds / 1000 : Math.round(milliseconds / 1000)));
}
