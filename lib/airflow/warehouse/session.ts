import type { TransactionState } from "@/lib/sql/results";
import type { Footprint } from "./footprint";

/** One connection. While another has its turn on the database, this is all that is left of it. */
export interface Session {
  transaction: TransactionState;
  /** When its open transaction began, which is what `now()` reads inside it. */
  beganAt: number;
  /** What it held when it last gave up its turn, or null if it has not run since it opened. */
  footprint: Footprint | null;
}
