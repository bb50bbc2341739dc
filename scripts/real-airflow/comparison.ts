import { isDeepStrictEqual } from "node:util";
import type { Action } from "@/lib/airflow/actions";
import type { Run } from "./scenario";

/** Airflow has one switch for both kinds of schedule. Assets must start runs here, and the real date must not. */
export const NO_RUNS_BY_THE_CLOCK = `
  CREATE FUNCTION never_due() RETURNS trigger LANGUAGE plpgsql
    AS 'BEGIN NEW.next_dagrun_create_after = NULL; RETURN NEW; END';
  CREATE TRIGGER never_due BEFORE INSERT OR UPDATE ON dag FOR EACH ROW EXECUTE FUNCTION never_due()`;

/** DAGs that wait for assets are switched on, and the others are triggered: together, unless their events could merge. */
export function startAll(dags: { dagId: string; assetCondition: unknown }[], logicalDate: string): Action[] {
  const waiting = dags.filter(({ assetCondition }) => assetCondition);
  const manual = dags.filter(({ assetCondition }) => !assetCondition);
  return [
    ...waiting.map(({ dagId }): Action => ({ type: "schedule", dagId, on: true, wait: false })),
    ...manual.map(({ dagId }, index): Action => {
      const wait = waiting.length > 0 || index === manual.length - 1;
      return { type: "trigger", dagId, runId: "case", logicalDate, wait };
    }),
  ];
}

export type Facts = (readonly [place: string, value: unknown])[];

export function states(runs: Run[]): Facts {
  return runs.flatMap(({ dag, run, state, tasks }) =>
    Object.entries({ "(the run)": state, ...tasks }).map(([task, value]) => [`${dag} ${run} ${task}`, value] as const),
  );
}

/** Of states and try numbers. */
export function differencesBetween(onAirflow: Run[], inSimulator: Run[]): string[] {
  return differencesIn(states(onAirflow), states(inSimulator));
}

export function differencesIn(onAirflow: Facts, inSimulator: Facts): string[] {
  const [real, simulated] = [new Map(onAirflow), new Map(inSimulator)];
  const shown = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));
  return [...new Set([...real.keys(), ...simulated.keys()])]
    .filter((place) => !isDeepStrictEqual(real.get(place), simulated.get(place)))
    .map(
      (place) => `${place}: Airflow has ${shown(real.get(place))}; the simulator has ${shown(simulated.get(place))}`,
    );
}
