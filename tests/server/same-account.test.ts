import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import type { Viewer } from "@/lib/accounts/viewer";
import { accountHeader, GUEST } from "@/lib/api/page-account";
import { assertSameAccount, senderOf } from "@/lib/server/same-account";

test("a page's write is taken only for the account that the page was made for", () => {
  const ada = { id: randomUUID() } as Viewer;
  const signedOut = expect.objectContaining({ code: "signed-out", status: 401 });
  expect(() => assertSameAccount(ada, { userId: randomUUID() })).toThrow(signedOut);
  expect(() => assertSameAccount(null, { userId: ada.id })).toThrow(signedOut);
  expect(() => assertSameAccount(ada, { userId: ada.id })).not.toThrow();
  expect(() => assertSameAccount(null, {})).not.toThrow();
});

test("a guest's page, and a stale page that only reads, act as nobody, while a script acts as its session", () => {
  const bob = { id: randomUUID() } as Viewer;
  const from = (account: string) => new Headers({ [accountHeader]: account });
  expect(senderOf(bob, from(GUEST), { reads: false })).toBeNull();
  expect(senderOf(bob, from(randomUUID()), { reads: true })).toBeNull();
  expect(() => senderOf(bob, from(randomUUID()), { reads: false })).toThrow("no longer signed in");
  expect(senderOf(bob, from(bob.id), { reads: false })).toBe(bob);
  expect(senderOf(bob, new Headers(), { reads: false })).toBe(bob);
});
