import { countDistinct, sum } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { grantIsLive, grants, promoCodes, users } from "@/lib/db/schema";

export async function schoolFigures(db: Db) {
  const [access] = await db
    .select({ people: countDistinct(grants.userId) })
    .from(grants)
    .where(grantIsLive);
  const [codes] = await db.select({ uses: sum(promoCodes.uses).mapWith(Number) }).from(promoCodes);
  return { accounts: await db.$count(users), withAccess: access?.people ?? 0, redemptions: codes?.uses ?? 0 };
}
