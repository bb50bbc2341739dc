import { randomUUID } from "node:crypto";
import { type APIRequestContext, expect } from "@playwright/test";
import type { z } from "zod";
import type { Role } from "@/lib/db/schema/roles";
import { askRunningSite } from "@/lib/server/commands/control";
import { operation } from "@/lib/server/commands/operations";

export interface Account {
  id: string;
  name: string;
  email: string;
  password: string;
}

/** A page, a browser context, or `{ request }`: whatever holds the cookies. */
interface Client {
  request: APIRequestContext;
}

export function newAccount(name = "Ada Student"): Omit<Account, "id"> {
  return { name, email: `${randomUUID()}@example.com`, password: "correct horse battery" };
}

/** Does what `runtwice admin` would, on the site under test. */
export async function administer(
  wanted: z.input<typeof operation>,
  dataDir = process.env.E2E_DATA ?? "",
): Promise<string> {
  const answer = await askRunningSite(dataDir, operation.parse(wanted));
  if (answer === undefined) throw new Error(`No site is running on ${dataDir}. With E2E_URL, set E2E_DATA too.`);
  return answer;
}

/** Returns next-auth's error, or null once signed in. */
export async function signIn({ request }: Client, { email, password }: Pick<Account, "email" | "password">) {
  const { csrfToken } = await (await request.get("/api/auth/csrf")).json();
  const answer = await request.post("/api/auth/callback/credentials", {
    form: { email, password, csrfToken, json: "true" },
  });
  return new URL((await answer.json()).url).searchParams.get("error");
}

/** Makes a new account and signs the client in to it. With `unlocked`, every course is open to it. */
export async function signInAs(
  client: Client,
  role: Role = "student",
  { name, unlocked = false, dataDir }: { name?: string; unlocked?: boolean; dataDir?: string } = {},
): Promise<Account> {
  const account = newAccount(name);
  const made = await client.request.post("/api/account", { data: account });
  await expect(made).toBeOK();
  if (role !== "student") await administer({ name: "set-role", email: account.email, role }, dataDir);
  expect(await signIn(client, account)).toBeNull();
  if (unlocked) {
    await expect(await client.request.post("/api/redeem", { data: { code: await promoCode(null, dataDir) } })).toBeOK();
  }
  return { ...account, id: (await made.json()).id };
}

/** A single-use code for a course, by its permanent id, or for every course. */
export function promoCode(courseId: string | null = null, dataDir?: string): Promise<string> {
  return administer({ name: "promo", codes: { courseId } }, dataDir);
}
