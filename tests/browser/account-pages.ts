import { expect, type Page } from "@playwright/test";
import type { MailServer } from "../server/mail-server";
import { expectAccessible } from "./accessible";
import type { Account } from "./accounts";

export const main = (page: Page) => page.getByRole("main");
export const press = (page: Page, name: string) => main(page).getByRole("button", { name, exact: true }).last().click();
export const accountMenu = (page: Page) => page.getByRole("button", { name: /^Account:/ });

export async function fillIn(page: Page, { name, email, password }: Partial<Account>) {
  if (name) await page.getByLabel("Name").fill(name);
  if (email) await page.getByLabel("Email").fill(email);
  if (password)
    await page
      .getByLabel(/^(New p|P)assword$/)
      .and(page.locator("input"))
      .fill(password);
}

export async function signOut(page: Page) {
  await accountMenu(page).click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("button", { name: "Sign out" }).click()]);
  await expect(accountMenu(page)).toBeHidden();
}

/** Waits for a message to that address with a link to that page. */
export async function mailedLink({ inbox }: MailServer, email: string, pageName: string): Promise<string> {
  const find = () => inbox.findLast(({ to, body }) => to === email && body.includes(`/${pageName}?`));
  await expect.poll(find).toBeDefined();
  return /http\S+/.exec(find()?.body ?? "")?.[0] ?? "";
}

/** As an admin, agrees to the one request for an address. */
export async function handOver(page: Page, corrected: string) {
  await page.goto("/en/admin");
  await page.getByRole("link", { name: /1 request for an address/ }).click();
  const requests = page.getByRole("region", { name: "Requests for an address" });
  await expect(requests).toContainText("Not confirmed");
  await press(page, "Hand over the address");
  await page.getByLabel("Corrected address").fill(corrected);
  await expectAccessible(page);
  await press(page, "Hand over the address");
  await expect(requests).toBeHidden();
}
