import type { Problem } from "@/lib/airflow/causes";
import type { LabEvent } from "@/lib/airflow/events";
import type { Blocked } from "@/lib/airflow/hold-ups";
import type { ParseResult, SerializedDag } from "@/lib/airflow/serialized-dag";
import type { LabSetup } from "@/lib/airflow/setup";

export type Trouble =
  | { kind: "failure"; error: unknown; retry: () => void }
  | { kind: "problem"; problem: Problem }
  | { kind: "sql"; message: string }
  | { kind: "import" };

export interface LabState {
  /** The lab's own, or that of the scenario that was played last. */
  setup: LabSetup;
  events: readonly LabEvent[];
  /** Where the events of the last action begin. */
  playFrom: number;
  busy: boolean;
  trouble: Trouble | null;
  /** The last import, whether for a run or for the graph. */
  imported: { source: string; result: ParseResult } | null;
  /** The DAGs of the main file's last import that succeeded. */
  dags: readonly SerializedDag[];
  /** Row counts after SQL that was run by hand, which the log learns of only at the next action. */
  countsByHand: Record<string, number> | null;
  /** What the SQL tab's statement is waiting for. */
  handWait: Blocked | null;
  /** Grows whenever the lab has used the database. */
  revision: number;
  resets: number;
}
