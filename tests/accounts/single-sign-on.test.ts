import { randomUUID } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { afterAll, describe, expect, test } from "vitest";
import { addIdentity, fileUnderIssuer, hasIdentity } from "@/lib/accounts/identities";
import { issueLink } from "@/lib/accounts/one-time-links";
import { passwords } from "@/lib/accounts/passwords";
import { requireUser } from "@/lib/accounts/people";
import { proveBySignOn, provePerson } from "@/lib/accounts/prove-person";
import { startSession } from "@/lib/accounts/sessions";
import { accountFor, claimTokenFor, connectIdentity, type Identity } from "@/lib/accounts/single-sign-on";
import { sessions } from "@/lib/db/schema";
import { addUser, openTestDb } from "../db/test-db";
import { outcome } from "../db/two-instances";

const { db, close } = await openTestDb();
afterAll(close);

const issuer = "https://id.example";
const someone = (): Identity => ({ issuer, subject: randomUUID(), email: `${randomUUID()}@school.test` });
const signOn = (identity: Identity) => accountFor({ db, mailer: undefined }, identity, "en");

test("single sign-on never opens an account by its email address alone", async () => {
  const [ada, bob] = [await addUser(db), await addUser(db)];
  const identity = { issuer, subject: "7", email: ada.email.toUpperCase(), emailVerified: true };
  expect(await outcome(signOn(identity))).toBe("sso-email-taken");
  const confirmed = async (userId: string) => (await issueLink(db, "connect-sso", { userId })).split("=")[1] ?? "";
  for (const token of ["", await confirmed(bob.id)]) {
    expect(await outcome(connectIdentity(db, identity, ada.id, token))).toBe("link-expired");
  }
  await connectIdentity(db, identity, ada.id, await confirmed(ada.id));
  expect(await signOn({ ...identity, email: bob.email })).toBe(ada.id);
  expect(await outcome(connectIdentity(db, identity, bob.id, await confirmed(bob.id)))).toBe("sso-taken");
  expect(await outcome(signOn({ ...identity, issuer: "https://other.example" }))).toBe("sso-email-taken");
  expect(await outcome(signOn({ issuer, subject: "8" }))).toBe("sso-no-email");
});

test("an address is confirmed, or may be asked for, only once the provider vouches for that very address", async () => {
  const identity = someone();
  const isConfirmed = async (changes: Partial<Identity>) =>
    (await requireUser(db, await signOn({ ...identity, ...changes }))).emailConfirmedAt !== null;
  expect(await isConfirmed({ emailVerified: false })).toBe(false);
  expect(await isConfirmed({ emailVerified: true, email: "another@school.test" })).toBe(false);
  expect(await isConfirmed({ emailVerified: true })).toBe(true);
  expect(await claimTokenFor(db, { ...identity, emailVerified: false })).toBeUndefined();
});

describe("an identity that was filed under the text of OIDC_ISSUER", () => {
  test.each([
    [`${issuer}/`, issuer, issuer],
    [issuer, `${issuer}/`, `${issuer}/`],
    ["https://ID.example:443//", `${issuer}/`, issuer],
    ["http://keycloak:8080", "http://keycloak:8080/", issuer],
  ])("%s still works when the setting is %s and tokens say %s", async (filed, setting, inToken) => {
    const [{ id }, identity] = [await addUser(db), { ...someone(), issuer: inToken }];
    await addIdentity(db, { ...identity, issuer: filed }, id);
    expect(await hasIdentity(db, id, setting)).toBe(true);
    for (const spelling of [setting, "https://alias.example"]) {
      await fileUnderIssuer(db, identity, spelling);
      expect([await signOn(identity), await hasIdentity(db, id, spelling)]).toEqual([id, true]);
    }
  });

  test("is not given to the same subject of another provider", async () => {
    const [{ id }, identity] = [await addUser(db), someone()];
    await addIdentity(db, { ...identity, issuer: `${issuer}/other-realm` }, id);
    await fileUnderIssuer(db, identity, issuer);
    expect(await signOn(identity)).not.toBe(id);
    expect(await hasIdentity(db, id, issuer)).toBe(false);
  });
});

test("an account without a password is proved by its own sign-on, in that session and for a while", async () => {
  const [identity, neighbour] = [someone(), someone()];
  const id = await signOn(identity);
  await signOn(neighbour);
  const [here, there] = [
    { id, sessionId: await startSession(db, id) },
    { id, sessionId: await startSession(db, id) },
  ];
  const prove = (person: typeof here) => outcome(provePerson({ db, passwords }, person, ""));
  expect([await outcome(proveBySignOn(db, here, neighbour)), await prove(here)]).toEqual([
    "sso-other-person",
    "proof-needed",
  ]);
  await proveBySignOn(db, here, identity);
  expect([await prove(here), await prove(there)]).toEqual(["ok", "proof-needed"]);
  await db.update(sessions).set({ provedAt: sql`now() - interval '6 minutes'` }).where(eq(sessions.id, here.sessionId));
  expect(await prove(here)).toBe("proof-needed");
});
