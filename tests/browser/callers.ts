import { request } from "@playwright/test";
import { type Clients, callers } from "../server/route-table";
import type { SiteProcess } from "../server/site-process";
import { signInAs } from "./accounts";

/** A client for each kind of caller, signed in to a new account of that kind. */
export async function signInCallers(site: SiteProcess): Promise<Clients> {
  const clients = {} as Clients;
  for (const caller of callers) {
    clients[caller] = await request.newContext({ baseURL: site.url });
    if (caller === "stranger") continue;
    const options = { unlocked: caller === "buyer", dataDir: site.dataDir };
    await signInAs({ request: clients[caller] }, caller === "buyer" ? "student" : caller, options);
  }
  return clients;
}
