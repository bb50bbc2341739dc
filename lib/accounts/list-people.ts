import { and, desc, eq } from "drizzle-orm";
import type { Db } from "@/lib/db/db";
import { containing, type Listing, readPage } from "@/lib/db/listing";
import { users } from "@/lib/db/schema";
import { roles } from "@/lib/db/schema/roles";
import type { User } from "./people";

/** Newest first. The filter is a page's query as it came. */
export async function listPeople(db: Db, filter: { q?: string; role?: string; page?: string }): Promise<Listing<User>> {
  const role = roles.find((known) => known === filter.role);
  const where = and(containing(filter.q, users.name, users.email), role && eq(users.role, role));
  const people = db.select().from(users).where(where).orderBy(desc(users.createdAt), users.id);
  return readPage(people, await db.$count(users, where), filter.page);
}
