import { expect, type Page, request } from "@playwright/test";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { type Account, newAccount, promoCode, signIn, signInAs } from "./accounts";
import { testOn } from "./own-site";
import { press } from "./press";
import { writeCode } from "./write-code";

let site: SiteProcess;
const test = testOn(() => site);
test.beforeAll(async () => {
  site = await SiteProcess.start({ content: "tests/grading/fixtures/site" });
});
test.afterAll(() => site.remove());

/** An account that was made on another computer. */
async function existing(name: string): Promise<Account> {
  return signInAs({ request: await request.newContext({ baseURL: site.url }) }, "student", { name });
}

const offer = (page: Page) => page.getByRole("region", { name: "Is this your work?" });
const exported = async (page: Page) => (await page.request.get("/api/account/export")).json();

/** Ends the session as signing out does, leaving every other cookie. */
const signOut = (page: Page) => page.context().clearCookies({ name: /session-token/ });

async function playground(page: Page) {
  await page.goto("/en/playground");
  return page.locator(".cm-content[contenteditable=true]").first();
}

async function exercise(page: Page) {
  await page.goto("/en/courses/kinds/sql");
  const root = page.getByRole("region", { name: "Reload a day" });
  await root.scrollIntoViewIfNeeded();
  return { root, editor: root.getByRole("textbox", { name: "Your answer", exact: true }) };
}

test("a page left open writes nothing into the account of whoever signed in next", async ({ page }) => {
  const code = await promoCode(null, site.dataDir);
  await signInAs(page, "student", { name: "Ada" });
  await page.goto("/en/account");
  await page.getByLabel("Name", { exact: true }).fill("Ada Renamed");
  await page.getByLabel("Promo code").fill(code);
  await signIn(page, await existing("Bob"));

  await press(page, "Save");
  await press(page, "Redeem");
  await expect(page.getByRole("alert").filter({ hasText: "someone else has signed in" })).toHaveCount(2);
  expect(await exported(page)).toMatchObject({ account: { name: "Bob" }, grants: [] });
  // A script names no account, and the code was not spent.
  await expect(await page.request.post("/api/redeem", { data: { code } })).toBeOK();
});

test("a guest's page stays a guest's when someone signs in from another tab", async ({ page }) => {
  const { root, editor } = await exercise(page);
  await writeCode(editor, "SELECT 1");
  await signIn(page, await existing("Bob"));
  await root.getByRole("button", { name: "Check", exact: true }).click();
  await expect(root.getByRole("tabpanel").first()).toContainText("where there should be");
  expect((await exported(page)).attempts).toEqual([]);
});

test("a guest's work is offered at sign-in, and stays the guest's if it is declined", async ({ page }) => {
  const [ada, bob] = [await existing("Ada"), await existing("Bob")];
  const { root, editor } = await exercise(page);
  await writeCode(editor, "SELECT 'a guest'");
  await root.getByRole("button", { name: "Check", exact: true }).click();
  await expect(root.getByRole("tabpanel").first()).toContainText("where there should be");
  await writeCode(await playground(page), "SELECT 'guest code'");

  await signIn(page, bob);
  await exercise(page);
  await expect(offer(page)).toContainText(/1 exercise.*1 sandbox/);
  await expect(editor).not.toContainText("a guest");
  await expectAccessible(page);
  await press(page, "Not mine");
  await expect(await playground(page)).not.toContainText("guest code");
  await expect(offer(page)).toBeHidden();
  expect(await exported(page)).toMatchObject({ attempts: [], drafts: [] });

  await signIn(page, ada);
  await exercise(page);
  await press(page, "Add to my account");
  await expect.poll(async () => (await exported(page)).attempts).toHaveLength(1);
  await expect(offer(page)).toBeHidden();
  await root.scrollIntoViewIfNeeded();
  await expect(editor).toHaveText("SELECT 'a guest'");
  await expect(await playground(page)).toHaveText("SELECT 'guest code'");
});

test("signing up takes the guest's code along, and each person sees only their own", async ({ page }) => {
  const ada = newAccount();
  await writeCode(await playground(page), "SELECT 'ada'");
  await page.goto("/en/sign-up?next=/en/playground");
  for (const field of ["name", "email", "password"] as const)
    await page.locator(`input[name=${field}]`).fill(ada[field]);
  await press(page, "Create account");
  await page.waitForURL("**/en/playground");
  await expect(page.locator(".cm-content[contenteditable=true]").first()).toHaveText("SELECT 'ada'");
  await expect(offer(page)).toBeHidden();

  await signOut(page);
  await expect(await playground(page)).not.toContainText("'ada'");
  await signIn(page, await existing("Bob"));
  const editor = await playground(page);
  await expect(editor).not.toContainText("'ada'");
  await writeCode(editor, "SELECT 'bob'");
  await signIn(page, ada);
  await expect(await playground(page)).toHaveText("SELECT 'ada'");
});

test("code that release 0.2.0 stored opens for a guest, and goes to the account that claims it", async ({ page }) => {
  await page.goto("/en/playground");
  const dataset = await page.getByLabel("Dataset").inputValue();
  await page.evaluate((key) => localStorage.setItem(key, "SELECT 'old'"), `runtwice:draft:playground:${dataset}:sql`);
  await expect(await playground(page)).toHaveText("SELECT 'old'");
  await signIn(page, await existing("Ada"));
  const editor = await playground(page);
  await press(page, "Add to my account");
  await expect(editor).toHaveText("SELECT 'old'");
});

// Chromium does not keep such a page, so Safari's two events are imitated.
test("a page kept for Back is hidden, and comes back only for the same account", async ({ page }) => {
  const fire = (type: string) =>
    page.evaluate((name) => void dispatchEvent(new PageTransitionEvent(name, { persisted: true })), type);
  await signInAs(page);
  await page.goto("/en/account");
  const name = page.getByLabel("Name", { exact: true });
  await expect(page.getByRole("button", { name: "Save", exact: true })).toBeEnabled();
  await name.fill("Half typed");
  await fire("pagehide");
  await expect(name).toBeHidden();
  await fire("pageshow");
  await expect(name).toBeVisible();
  await expect(name).toHaveValue("Half typed");

  await signOut(page);
  await fire("pageshow");
  await expect(page.getByRole("heading", { name: "Sign in" })).toBeVisible();
});
