import { readFile } from "node:fs/promises";
import { expect, type Page, test } from "@playwright/test";
import { type MutableToken, OAuth2Server } from "oauth2-mock-server";
import { startMailServer } from "../server/mail-server";
import { SiteProcess } from "../server/site-process";
import { type Account, newAccount, signIn, signInAs } from "./accounts";
import { expectAccessible } from "./reading-site";

const paidLesson = "/en/courses/ferries/tickets";
const lockedText = "The stowaway hides here.";

let site: SiteProcess;
let mail: Awaited<ReturnType<typeof startMailServer>>;
let firstStart: string;
const provider = new OAuth2Server();
let claims = {};

// biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
test.use({ baseURL: ({}, use) => use(site?.url) });

test.beforeAll(async () => {
  mail = await startMailServer();
  await provider.issuer.keys.generate("RS256");
  await provider.start(0, "127.0.0.1");
  provider.issuer.url = `http://127.0.0.1:${provider.address().port}`;
  provider.service.on("beforeTokenSigning", ({ payload }: MutableToken) => Object.assign(payload, claims));
  const oidc = {
    OIDC_ISSUER: provider.issuer.url,
    OIDC_CLIENT_ID: "school",
    OIDC_CLIENT_SECRET: "s",
    OIDC_NAME: "Campus",
  };
  site = await SiteProcess.start({ content: "tests/browser/fixtures/reading", env: { SMTP_URL: mail.url, ...oidc } });
  firstStart = site.output;
});

test.afterAll(() => Promise.all([site.remove(), mail.close(), provider.stop()]));

const main = (page: Page) => page.getByRole("main");
const press = (page: Page, name: string) => main(page).getByRole("button", { name, exact: true }).last().click();
const accountMenu = (page: Page) => page.getByRole("button", { name: /^Account:/ });
const enter = (page: Page, role?: "admin", unlocked = false) =>
  signInAs(page, role, { unlocked, dataDir: site.dataDir });

async function fillIn(page: Page, { name, email, password }: Partial<Account>) {
  if (name) await page.getByLabel("Name").fill(name);
  if (email) await page.getByLabel("Email").fill(email);
  if (password)
    await page
      .getByLabel(/^(New p|P)assword$/)
      .and(page.locator("input"))
      .fill(password);
}

async function signOut(page: Page) {
  await expect(async () => {
    await accountMenu(page).click({ timeout: 1000 });
    await page.getByRole("button", { name: "Sign out" }).click({ timeout: 1000 });
  }).toPass();
  await expect(accountMenu(page)).toBeHidden();
}

test("the first start's link makes an admin once, and its code unlocks a lesson for a new student", async ({
  page,
}) => {
  const link = /http\S+setup\S+/.exec(firstStart)?.[0] ?? "";
  const code = /\w{4}-\w{4}-\w{4}/.exec(firstStart)?.[0] ?? "";
  await page.goto(link);
  await fillIn(page, newAccount("Grace Admin"));
  await press(page, "Create admin account");
  await expect(page.getByRole("heading", { name: "Administration" })).toBeVisible();
  await expectAccessible(page);
  await page.goto(link);
  await expect(main(page)).toContainText("This link has been used");
  const adminCookies = await page.context().cookies();
  await signOut(page);
  await page.context().addCookies(adminCookies);
  expect((await page.request.get("/api/account/export")).status()).toBe(401);

  await page.goto(paidLesson);
  await expect(main(page)).toContainText("Sign in to mark lessons done");
  await main(page).getByRole("link", { name: "Create an account" }).first().click();
  await fillIn(page, newAccount());
  await expectAccessible(page);
  await press(page, "Create account");
  await expect(page).toHaveURL(`${paidLesson}#unlock`);
  expect(await page.content()).not.toContain(lockedText);
  await page.getByLabel("Promo code").fill("NOT-A-CODE");
  await press(page, "Redeem");
  await expect(main(page).getByRole("alert")).toContainText("There is no such code");
  await page.getByLabel("Promo code").fill(` ${code.toLowerCase()}  `);
  await press(page, "Redeem");
  await expect(page.getByText(lockedText)).toBeVisible();
});

test("progress and a note survive the server being killed while the student types", async ({ page }) => {
  await enter(page, undefined, true);
  await page.goto(paidLesson);
  await press(page, "Mark as done");
  await expect(main(page)).toContainText("You have finished this lesson");
  const note = page.getByLabel("Private note");
  await note.fill("До сбоя");
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();

  await site.stop("SIGKILL");
  await note.fill("До сбоя и <b>после</b>");
  await expect(main(page)).toContainText("the server is not answering");
  await site.start();
  expect(site.output).not.toMatch(/promo code/);
  await expect
    .poll(async () => (await (await page.request.get("/api/lessons/tickets/note")).json()).text)
    .toContain("после");

  await page.goto("/en/courses/ferries");
  await expect(main(page)).toContainText("1 of 3 lessons");
  await expect(main(page)).toContainText("1 of 2 lessons");
  await expect(page.getByRole("link", { name: /^Continue/ })).toHaveAttribute("href", "/en/courses/ferries/weather");
  await page.goto(paidLesson);
  await expect(note).toHaveValue("До сбоя и <b>после</b>");
});

test("an admin's code, shared as a link, survives signing up, and the admin sees and withdraws it", async ({
  page,
  browser,
}) => {
  await enter(page, "admin");
  await page.goto("/en/admin/codes");
  await page.getByLabel("Your own code").fill("Весна 2030");
  await page.getByLabel("Uses of each").fill("5");
  await press(page, "Create");
  await expect(page.getByLabel("New code", { exact: true })).toHaveValue("ВЕСНА 2030");
  await expectAccessible(page);
  await page.getByRole("link", { name: "ВЕСНА 2030" }).click();
  await expect(page.getByLabel("Link to share")).toHaveValue(/^http/);

  const student = await browser.newPage();
  await student.goto(await page.getByLabel("Link to share").inputValue());
  await main(student).getByRole("link", { name: "Create an account" }).click();
  const account = newAccount("Linus Linked");
  await fillIn(student, account);
  await press(student, "Create account");
  await press(student, "Redeem");
  await expect(student).toHaveURL(/\/en\/courses\/ferries$/);
  const reads = async () => (await (await student.request.get(site.url + paidLesson)).text()).includes(lockedText);
  expect(await reads()).toBe(true);

  await press(page, "Revoke");
  await page.getByRole("dialog").getByRole("button", { name: "Revoke" }).click();
  await expect(main(page)).toContainText("Revoked");
  expect(await (await page.request.get("/api/admin/codes/export?q=весна")).text()).toContain(account.email);
  await page.getByRole("link", { name: "Linus Linked" }).click();
  await press(page, "Withdraw");
  await page.getByRole("dialog").getByRole("button", { name: "Withdraw" }).click();
  await expect.poll(reads).toBe(false);
  await press(page, "Grant access");
  await expect.poll(reads).toBe(true);

  await press(page, "Make a reset link");
  await student.goto(await page.getByLabel("Reset link").inputValue());
  await expectAccessible(page);
  await fillIn(student, { password: "chosen by link" });
  await press(student, "Save and sign in");
  await expect(student).toHaveURL(/\/en$/);
  await expect(accountMenu(student)).toBeVisible();
  await student.close();
});

test("a student resets a password by mail, changes the account, exports it and deletes it", async ({
  page,
  request,
}) => {
  const account = await signInAs({ request });
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto("/en/account");
  await fillIn(page, { email: account.email, password: "forgotten" });
  await press(page, "Sign in");
  await expect(main(page).getByRole("alert")).toContainText("is wrong");
  await page.getByRole("link", { name: "Forgot your password?" }).click();
  await page.waitForURL(/forgot-password/);
  await fillIn(page, { email: account.email });
  await press(page, "Send the link");
  await expect.poll(() => mail.inbox.at(-1)?.to).toBe(account.email);
  await page.goto(/http\S+/.exec(mail.inbox.at(-1)?.body ?? "")?.[0] ?? "");
  await fillIn(page, { password: "chosen by mail" });
  await press(page, "Save and sign in");
  await expect(accountMenu(page)).toBeVisible();
  expect((await request.get("/api/account/export")).status()).toBe(401);

  await page.goto("/en/account");
  await page.getByLabel("Current password").fill("chosen by mail");
  await page.getByLabel("New password").fill("chosen at last");
  await press(page, "Change password");
  await expect(main(page)).toContainText("The password is changed");
  await page.getByLabel("Name").fill("Ада Лавлейс");
  await main(page).getByLabel("Language").selectOption("ru");
  await press(page, "Save");
  await expect(page).toHaveURL("/ru/account");
  await expectAccessible(page);

  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("link", { name: "Скачать мои данные" }).click(),
  ]);
  expect(JSON.parse(await readFile(await download.path(), "utf8")).account).toMatchObject({
    name: "Ада Лавлейс",
    locale: "ru",
  });
  await press(page, "Удалить аккаунт");
  await page.getByRole("dialog").getByLabel("Пароль").fill("chosen at last");
  await press(page, "Удалить навсегда");
  await expect(page).toHaveURL("/ru");
  expect(await signIn(page, { email: account.email, password: "chosen at last" })).toBe("wrong-password");
});

test("single sign-on makes an account, and joins an existing one only when its owner asks", async ({
  page,
  request,
}) => {
  claims = { sub: "newcomer" };
  provider.service.once("beforeUserinfo", (answer) => {
    answer.body = { sub: "newcomer", email: "Newcomer@campus.example", name: "Nina New" };
  });
  await page.goto(`/en/sign-in?next=${paidLesson}`);
  await press(page, "Continue with Campus");
  await expect(page).toHaveURL(paidLesson);
  await expect(accountMenu(page)).toHaveAccessibleName(/Nina New/);
  await signOut(page);

  const owner = await signInAs({ request }, "student", { name: "Olga Owner" });
  claims = { sub: "owner", email: owner.email, email_verified: true };
  await page.goto("/en/sign-in?next=/en/account");
  await press(page, "Continue with Campus");
  await expect(main(page).getByRole("alert")).toContainText("An account already has this email address");
  await expect(accountMenu(page)).toBeHidden();

  await fillIn(page, { email: owner.email, password: owner.password });
  await press(page, "Sign in");
  const password = page.getByRole("region", { name: "Single sign-on" }).getByLabel("Password");
  await password.fill("someone else's guess");
  await press(page, "Connect Campus");
  await expect(main(page).getByRole("alert")).toContainText("The current password is wrong");
  await password.fill(owner.password);
  await press(page, "Connect Campus");
  await expect(main(page)).toContainText("You can sign in with Campus");
  await signOut(page);
  await press(page, "Continue with Campus");
  await expect(accountMenu(page)).toHaveAccessibleName(/Olga Owner/);
});
