import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import type { Viewer } from "@/lib/accounts/viewer";
import { assertSameAccount } from "@/lib/server/same-account";

test("a page's write is taken only for the account that the page was made for", () => {
  const ada = { id: randomUUID() } as Viewer;
  const signedOut = expect.objectContaining({ code: "signed-out", status: 401 });
  expect(() => assertSameAccount(ada, { userId: randomUUID() })).toThrow(signedOut);
  expect(() => assertSameAccount(null, { userId: ada.id })).toThrow(signedOut);
  expect(() => assertSameAccount(ada, { userId: ada.id })).not.toThrow();
  expect(() => assertSameAccount(null, {})).not.toThrow();
});
