import { DEFAULT_START, type LabSetup } from "@/lib/airflow/setup";
import { parseInstant } from "@/lib/airflow/time";

/** The instant at which a lab's clock starts. */
export function startOf(setup: LabSetup): number {
  return parseInstant(setup.start ?? DEFAULT_START);
}
