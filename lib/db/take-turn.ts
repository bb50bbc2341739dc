import { sql } from "drizzle-orm";
import type { Db } from "./db";

type Work = "admins" | "codes" | "publishing" | "sale" | "school";

/** Waits until no other transaction, on any instance, is at this work. With `about`, only those about that take turns. */
export async function takeTurn(tx: Db, work: Work, about?: string): Promise<void> {
  const second = about === undefined ? sql`` : sql`, hashtext(${about})`;
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${`runtwice ${work}`})${second})`);
}
