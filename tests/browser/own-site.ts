import { test } from "@playwright/test";
import { freePort } from "../server/free-port";
import { startMailServer } from "../server/mail-server";
import { SiteProcess } from "../server/site-process";

/** Playwright's `test`, for a file that starts a site of its own before its tests. */
export const testOn = (site: () => SiteProcess | undefined) =>
  test.extend({ baseURL: ({ baseURL: _ }, use) => use(site()?.url) });

/** A site that sends its mail to a server of the test's. Links in mail need the site to know its address. */
export async function startMailingSite(content: string) {
  const [mail, port] = await Promise.all([startMailServer(), freePort()]);
  const env = { SMTP_URL: mail.url, RUNTWICE_URL: `http://127.0.0.1:${port}` };
  return { mail, site: await SiteProcess.start({ content, port, env }) };
}
