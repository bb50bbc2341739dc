import { eq } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { oneTimeLinks, users } from "@/lib/db/schema";
import { takeTurn } from "@/lib/db/take-turn";

export type User = typeof users.$inferSelect;

export async function createUser(db: Db, values: typeof users.$inferInsert): Promise<User> {
  const [user] = await db.insert(users).values(values).onConflictDoNothing().returning();
  if (!user) throw new Refusal("email-taken", "There is already an account with this email address.");
  return user;
}

export async function findUserByEmail(db: Db, email: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.email, email));
  return user;
}

export async function findUser(db: Db, id: string): Promise<User | undefined> {
  const [user] = await db.select().from(users).where(eq(users.id, id));
  return user;
}

/** With `lock`, others who lock this account wait until the transaction ends. */
export async function requireUser(db: Db, id: string, { lock = false } = {}): Promise<User> {
  const query = db.select().from(users).where(eq(users.id, id));
  const [user] = await (lock ? query.for("no key update") : query);
  if (!user) throw new Refusal("not-found", "There is no such account.");
  return user;
}

export async function updateProfile(
  db: Db,
  id: string,
  changes: Partial<Pick<User, "name" | "locale">>,
): Promise<void> {
  if (changes.name || changes.locale) await db.update(users).set(changes).where(eq(users.id, id));
}

export const countAdmins = (db: Db): Promise<number> => db.$count(users, eq(users.role, "admin"));

/** Changes to who is an admin take turns, or two admins could each remove the other. */
export function changingAdmins<T>(db: Db, change: (tx: Db) => Promise<T>): Promise<T> {
  return db.transaction(async (tx) => {
    await takeTurn(tx, "admins");
    const before = await countAdmins(tx);
    const result = await change(tx);
    const after = await countAdmins(tx);
    if (before > 0 && after === 0) throw new Refusal("last-admin", "The last admin cannot be removed.");
    if (after > 0) await tx.delete(oneTimeLinks).where(eq(oneTimeLinks.purpose, "first-admin"));
    return result;
  });
}
