import { sql } from "drizzle-orm";
import { publicRoute } from "@/lib/server/json-route";
import { site } from "@/lib/server/site";

/** 200 while the database answers, and 503 when it does not. */
export const GET = publicRoute({}, async () => {
  await site().db.execute(sql`select 1`);
  return { status: "ok" };
});
