import { and, eq } from "drizzle-orm";
import { Refusal } from "@/lib/api/refusal";
import type { Db } from "@/lib/db/db";
import { addressClaims, type IdentityKey, identities } from "@/lib/db/schema";
import { readSiteValue, writeSiteValue } from "@/lib/db/site-values";

const rowOf = ({ issuer, subject }: IdentityKey) => and(eq(identities.issuer, issuer), eq(identities.subject, subject));

/** The same for every spelling of one provider's address. */
export const providerAddress = (issuer: string): string =>
  (URL.canParse(issuer) ? new URL(issuer).href : issuer).replace(/\/+$/, "");

export async function ownerOf(db: Db, identity: IdentityKey): Promise<string | undefined> {
  const [known] = await db.select().from(identities).where(rowOf(identity));
  return known?.userId;
}

export async function addIdentity(db: Db, { issuer, subject }: IdentityKey, userId: string): Promise<void> {
  const identity = { issuer, subject };
  await db
    .insert(identities)
    .values({ ...identity, userId })
    .onConflictDoNothing();
  if ((await ownerOf(db, identity)) !== userId) throw new Refusal("sso-taken", "Another account uses this identity.");
  // They have an account now, so their request for a new one is over.
  await db.delete(addressClaims).where(eq(addressClaims.identity, identity));
}

/**
 * Call it with each identity that the provider at `setting` (OIDC_ISSUER) names. Releases up to 0.2 filed an identity
 * under that setting's text; this moves it under its token's issuer, where no later spelling can lose it.
 */
export async function fileUnderIssuer(db: Db, identity: IdentityKey, setting: string): Promise<void> {
  const [configured, issuer] = [providerAddress(setting), providerAddress(identity.issuer)];
  if (configured !== issuer) await writeSiteValue(db, `issuer of ${configured}`, issuer);
  if (await ownerOf(db, identity)) return;
  const rows = await db.select().from(identities).where(eq(identities.subject, identity.subject));
  const earlier =
    rows.find((row) => row.issuer === setting) ??
    rows.find((row) => [configured, issuer].includes(providerAddress(row.issuer)));
  if (earlier) await db.update(identities).set({ issuer: identity.issuer }).where(rowOf(earlier));
}

/** Whether the account is connected to the provider at `setting`, which may go by another name in its tokens. */
export async function hasIdentity(db: Db, userId: string, setting: string): Promise<boolean> {
  const configured = providerAddress(setting);
  const names = [configured, await readSiteValue(db, `issuer of ${configured}`)];
  const rows = await db.select().from(identities).where(eq(identities.userId, userId));
  return rows.some(({ issuer }) => names.includes(providerAddress(issuer)));
}
