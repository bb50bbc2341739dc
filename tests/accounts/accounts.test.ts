import { randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { json } from "node:stream/consumers";
import { eq } from "drizzle-orm";
import { describe, expect, test, vi } from "vitest";
import { deleteUser, setRole } from "@/lib/access/change-account";
import { changePassword, resetPassword } from "@/lib/accounts/change-password";
import { exportData } from "@/lib/accounts/export-data";
import { newAccount } from "@/lib/accounts/fields";
import { listPeople } from "@/lib/accounts/list-people";
import { issueLink } from "@/lib/accounts/one-time-links";
import { passwords } from "@/lib/accounts/passwords";
import { countAdmins } from "@/lib/accounts/people";
import { mailResetLink } from "@/lib/accounts/reset-mail";
import { findViewer, startSession } from "@/lib/accounts/sessions";
import { checkPassword, signInLimits, startPasswordSession, suspectAddress } from "@/lib/accounts/sign-in";
import { signUp, signUpAdmin } from "@/lib/accounts/sign-up";
import { accountFor, startSignOnSession } from "@/lib/accounts/single-sign-on";
import { spend } from "@/lib/db/rate-limit";
import { notes, rateLimits, sessions, users } from "@/lib/db/schema";
import { mailSettings } from "@/lib/mail/mail-settings";
import { createMailer } from "@/lib/mail/mailer";
import { saveDraft } from "@/lib/progress/drafts";
import { markDone } from "@/lib/progress/lessons";
import { saveNote } from "@/lib/progress/notes";
import { tidy } from "@/lib/server/housekeeping";
import { readSettings } from "@/lib/server/settings";
import { addUser } from "../db/test-db";
import { outcome, twoInstances } from "../db/two-instances";
import { startMailServer } from "../server/mail-server";

const { db, other, server } = await twoInstances();
const accounts = { db, passwords };
const password = "correct horse battery";
const details = (changes = {}) =>
  newAccount.parse({ email: `${randomUUID()}@example.com`, name: "Ada", password, ...changes });
const signIn = (email: string, given = password, address = "192.0.2.1", on = db) =>
  outcome(checkPassword({ db: on, passwords }, { email, password: given, address }));
const tokenOf = (link: string) => /token=(\w+)/.exec(link)?.[1] ?? expect.unreachable();

describe("signing in", () => {
  test("takes one account for an address, whatever its case, and stores only an Argon2id hash", async () => {
    const user = await signUp(accounts, details({ email: " Ada@Example.COM\n" }));
    expect(user.passwordHash).toMatch(/^\$argon2id\$/);
    expect(await outcome(signUp(accounts, details({ email: "ADA@example.com" })))).toBe("email-taken");
    expect([await signIn("ada@example.com"), await signIn("ada@example.com", "wrong")]).toEqual([
      "ok",
      "wrong-password",
    ]);
    expect(await signIn("nobody@example.com")).toBe("wrong-password");
  });

  test("stops guesses at one account, across instances, and lets its classroom and its owner elsewhere in", async () => {
    const [victim, classmate] = [await signUp(accounts, details()), await signUp(accounts, details())];
    const guesses = await Promise.all(
      Array.from({ length: 16 }, (_, at) => signIn(victim.email, `guess ${at}`, "192.0.2.2", at % 2 ? db : other)),
    );
    expect(guesses.filter((result) => result === "wrong-password")).toHaveLength(signInLimits.accountAtAddress.max);
    expect(await signIn(victim.email, password, "192.0.2.2")).toBe("rate-limited");
    expect([await signIn(classmate.email, password, "192.0.2.2"), await signIn(victim.email)]).toEqual(["ok", "ok"]);
  });

  test("does not count successes", async () => {
    const { email } = await signUp(accounts, details());
    for (let time = 0; time <= signInLimits.accountAtAddress.max; time++) expect(await signIn(email)).toBe("ok");
  });

  test("gives fewer tries at an address that fails often, but never none", async () => {
    const address = "192.0.2.3";
    for (let time = 0; time < suspectAddress.afterFailures; time++) await spend(db, signInLimits.address, address);
    const [victim, classmate] = [await signUp(accounts, details()), await signUp(accounts, details())];
    for (let time = 0; time < suspectAddress.triesPerAccount; time++) await signIn(victim.email, "guess", address);
    expect([await signIn(victim.email, "guess", address), await signIn(classmate.email, password, address)]).toEqual([
      "rate-limited",
      "ok",
    ]);
  });

  test("works again once the limit's time has passed", async () => {
    const limit = { name: "once", max: 1, seconds: 60 };
    await spend(db, limit, "ada");
    expect(await outcome(spend(db, limit, "ada"))).toBe("rate-limited");
    await db.update(rateLimits).set({ resetsAt: new Date(0) });
    expect(await spend(db, limit, "ada")).toBe(1);
  });
});

describe("a session", () => {
  test("sees a new role, a new password and a deletion at its next request", async () => {
    const { id } = await signUp(accounts, details());
    const [here, there] = [await startSession(db, id), await startSession(db, id)];
    await setRole(db, id, "instructor");
    expect((await findViewer(other, there))?.role).toBe("instructor");
    const change = (current: string) =>
      outcome(changePassword(accounts, { id, sessionId: here }, { current, password: "a new password" }));
    expect([await change("wrong"), await change(password)]).toEqual(["wrong-current-password", "ok"]);
    expect([(await findViewer(db, here))?.id, await findViewer(db, there)]).toEqual([id, null]);
    await deleteUser(db, id);
    expect(await findViewer(db, here)).toBeNull();
  });

  test("does not outlive a reset that overtakes its sign-in", async () => {
    const { id, email } = await signUp(accounts, details());
    const checked = await checkPassword(accounts, { email, password, address: "192.0.2.1" });
    expect((await findViewer(db, await startPasswordSession(db, checked)))?.id).toBe(id);

    const token = tokenOf(await issueLink(db, "reset-password", { userId: id }));
    let reset = false;
    const keepSigningIn = async () => {
      while (!reset) await outcome(startPasswordSession(other, checked));
    };
    const signIns = [keepSigningIn(), keepSigningIn()];
    await resetPassword(accounts, token, "a new password").finally(() => {
      reset = true;
    });
    await Promise.all(signIns);
    expect(await outcome(startPasswordSession(db, checked))).toBe("wrong-password");
    expect(await db.$count(sessions, eq(sessions.userId, id))).toBe(0);
  });

  test("does not outlive a reset that overtakes its sign-on", async () => {
    const identity = { issuer: "https://id.example", subject: randomUUID(), email: details().email };
    const id = await accountFor({ db, mailer: undefined }, identity, "en");
    expect((await findViewer(db, await startSignOnSession(db, identity, id)))?.id).toBe(id);
    await resetPassword(accounts, tokenOf(await issueLink(db, "reset-password", { userId: id })), password);
    expect(await outcome(startSignOnSession(db, identity, id))).toBe("sso-failed");
    expect(await db.$count(sessions, eq(sessions.userId, id))).toBe(0);
  });

  test("cannot undo a reset that overtakes its change of password", async () => {
    const { id, email } = await signUp(accounts, details());
    const viewer = { id, sessionId: await startSession(db, id) };
    const token = tokenOf(await issueLink(db, "reset-password", { userId: id }));
    async function hash(text: string) {
      await resetPassword(accounts, token, "the owner's password");
      return passwords.hash(text);
    }
    const overtaken = { db, passwords: { ...passwords, hash } };
    const change = changePassword(overtaken, viewer, { current: password, password: "another password" });
    expect(await outcome(change)).toBe("signed-out");
    expect((await checkPassword(accounts, { email, password: "the owner's password", address: "192.0.2.1" })).id).toBe(
      id,
    );
  });

  test("expires, and is then cleared away", async () => {
    const session = await startSession(db, (await addUser(db)).id);
    await db
      .update(sessions)
      .set({ expiresAt: new Date(0) })
      .where(eq(sessions.id, session));
    expect(await findViewer(db, session)).toBeNull();
    await tidy({ db, settings: readSettings({}) });
    expect(await db.$count(sessions, eq(sessions.id, session))).toBe(0);
  });
});

describe("admins", () => {
  test("the first is made by a link that works once, and that ends the other first links", async () => {
    const [token, earlier] = [tokenOf(await issueLink(db, "first-admin")), tokenOf(await issueLink(db, "first-admin"))];
    const taken = details({ email: (await addUser(db)).email });
    expect(await outcome(signUpAdmin(accounts, token, taken))).toBe("email-taken");
    const race = await Promise.all(
      [db, other].map((on) => outcome(signUpAdmin({ db: on, passwords }, token, details()))),
    );
    expect(race.toSorted()).toEqual(["link-expired", "ok"]);
    expect(await outcome(signUpAdmin(accounts, earlier, details()))).toBe("link-expired");
  });

  test("a reset link makes no admin", async () => {
    const token = tokenOf(await issueLink(db, "reset-password", { userId: (await addUser(db)).id }));
    expect(await outcome(signUpAdmin(accounts, token, details()))).toBe("link-expired");
  });

  test("the last cannot be removed, even when all go at once", async () => {
    for (let made = 0; made < 3; made++) await addUser(db, { role: "admin" });
    const admins = await db.select().from(users).where(eq(users.role, "admin"));
    const results = await Promise.all(
      admins.map(({ id }, at) => outcome(at % 2 ? deleteUser(db, id) : setRole(other, id, "student"))),
    );
    expect(results.filter((result) => result !== "ok")).toEqual(["last-admin"]);
    expect(await countAdmins(db)).toBe(1);
  });
});

describe("a password reset", () => {
  test("is mailed in the account's language, works once, and signs every device out", async () => {
    const mail = await startMailServer();
    const site = { db, mailer: createMailer(db, mailSettings(mail.url, "https://school.example", undefined)) };
    const user = await signUp(accounts, details({ locale: "ru" }));
    const session = await startSession(db, user.id);

    await mailResetLink(site, "nobody@example.com");
    await mailResetLink(site, user.email);
    await vi.waitFor(() => expect(mail.inbox).toHaveLength(1), 20_000);
    await mail.close();
    const { to, body } = mail.inbox[0] ?? expect.unreachable();
    expect(to).toBe(user.email);
    expect(body).toMatch(/Откройте ссылку.*https:\/\/school\.example\/ru\/reset-password\?token=/s);

    await resetPassword(accounts, tokenOf(body), "a new password");
    expect(await outcome(resetPassword(accounts, tokenOf(body), "another password"))).toBe("link-expired");
    expect([await signIn(user.email), await signIn(user.email, "a new password")]).toEqual(["wrong-password", "ok"]);
    expect(await findViewer(db, session)).toBeNull();
  });

  test("lets in someone who had used up their tries", async () => {
    const { id: userId, email } = await signUp(accounts, details());
    for (let time = 0; time < signInLimits.accountAtAddress.max; time++) await signIn(email, "forgotten");
    await resetPassword(accounts, tokenOf(await issueLink(db, "reset-password", { userId })), password);
    expect(await signIn(email)).toBe("ok");
  });

  test("is refused once its time has passed", async () => {
    const link = await issueLink(db, "reset-password", { userId: (await addUser(db)).id, hours: -1 });
    expect(await outcome(resetPassword(accounts, tokenOf(link), password))).toBe("link-expired");
  });
});

test("people are found by words in any order and case, with or without the dots on ё", async () => {
  const { id } = await addUser(db, { name: "Пётр Ёлкин", email: "petr_e@school.example" });
  const found = async (q: string) => (await listPeople(db, { q })).rows.map((user) => user.id);
  for (const q of [" елкин  ПЕТР ", "school.example ёлкин", "petr_e"]) expect(await found(q)).toEqual([id]);
  for (const q of ["Ёлкин Иван", "Ёл_ин", "Ё%н"]) expect(await found(q)).toEqual([]);
});

test("an export holds the account's own data and no secret, and deleting the account removes it", async () => {
  const [ada, bob] = [await signUp(accounts, details()), await addUser(db)];
  const session = await startSession(db, ada.id);
  await markDone(db, ada.id, "intro", true);
  await saveNote(db, ada.id, "intro", { text: "моя заметка", revision: 0 });
  await saveNote(db, bob.id, "intro", { text: "not hers", revision: 0 });
  for (let at = 0; at < 120; at++) await saveDraft(db, ada.id, `exercise ${at}`, { text: `"${at}"`, revision: 0 });
  const data = await json(Readable.from(await exportData(db, ada.id)));
  expect(new Set(data.drafts.map(({ code }) => code)).size).toBe(120);
  expect(data).toMatchObject({
    account: { email: ada.email },
    notes: [{ text: "моя заметка" }],
    lesson_progress: [{ lessonId: "intro" }],
  });
  expect(JSON.stringify(data)).not.toMatch(new RegExp(`argon2|not hers|${session}`));
  await deleteUser(db, ada.id);
  expect(await db.$count(notes, eq(notes.userId, ada.id))).toBe(0);
});

test("after each of several restarts of PostgreSQL, requests fail plainly and then work again", async () => {
  const quiet = vi.spyOn(console, "error").mockImplementation(() => {});
  const { id } = await addUser(db);
  for (const role of ["instructor", "student"] as const) {
    await Promise.all(Array.from({ length: 10 }, () => setRole(db, id, role)));
    server.stop();
    // The pool has not yet heard that its connections are dead, so these fail at BEGIN.
    const results = await Promise.allSettled(Array.from({ length: 10 }, () => setRole(db, id, "admin")));
    expect(results.every(({ status }) => status === "rejected")).toBe(true);
    server.start();
    expect((await findViewer(db, await startSession(db, id)))?.role).toBe(role);
  }
  quiet.mockRestore();
});
