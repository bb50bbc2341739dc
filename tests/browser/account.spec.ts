import { readFile } from "node:fs/promises";
import { expect, type Page } from "@playwright/test";
import type { MailServer } from "../server/mail-server";
import type { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { accountMenu, fillIn, handOver, mailedLink, main, press, signOut } from "./account-pages";
import { newAccount, signIn, signInAs } from "./accounts";
import { startMailingSite, testOn } from "./own-site";

const paidLesson = "/en/courses/ferries/tickets";
const lockedText = "The stowaway hides here.";

let site: SiteProcess;
let mail: MailServer;
let firstStart: string;

const test = testOn(() => site);

test.beforeAll(async () => {
  ({ site, mail } = await startMailingSite("tests/browser/fixtures/reading"));
  firstStart = site.output;
});

test.afterAll(() => Promise.all([site.remove(), mail.close()]));

const enter = (page: Page, role?: "admin", unlocked = false) =>
  signInAs(page, role, { unlocked, dataDir: site.dataDir });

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
  await page.goto(await mailedLink(mail, account.email, "reset-password"));
  await fillIn(page, { password: "chosen by mail" });
  await press(page, "Save and sign in");
  await expect(page).toHaveURL("/en/account");
  expect((await request.get("/api/account/export")).status()).toBe(401);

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

test("an admin's reset link leads on to where the person was heading, once", async ({ page, request }) => {
  const { email } = await signInAs({ request });
  await page.goto("/en/forgot-password?next=/en/redeem%3Fcode%3DSPRING");
  await expect(page.getByRole("button", { name: "Send the link" })).toBeEnabled();
  for (const destination of ["/en/redeem?code=SPRING", "/en"]) {
    await page.goto(site.run("admin", "reset", email).trim());
    await fillIn(page, { password: "chosen by link" });
    await press(page, "Save and sign in");
    await expect(page).toHaveURL(destination);
  }
});

test("saving a name keeps the page's language", async ({ page }) => {
  await enter(page);
  await page.goto("/ru/account");
  await page.getByLabel("Имя").fill("Ада");
  await press(page, "Сохранить");
  await expect(page.getByRole("button", { name: "Аккаунт: Ада" })).toBeVisible();
  await expect(page).toHaveURL("/ru/account");
});

test("a student corrects an address, and confirms it only from their own account", async ({ page }) => {
  const account = newAccount();
  await page.goto("/en/sign-up?next=/en/account");
  await fillIn(page, { ...account, email: "typo@gmail" });
  await press(page, "Create account");
  await expect(main(page).getByRole("alert")).toContainText("incomplete or mistyped");
  await fillIn(page, { email: account.email });
  await press(page, "Create account");
  const section = page.getByRole("region", { name: "Email address" });
  await expect(section).toContainText(`${account.email} Not confirmed`);
  await page.goto(await mailedLink(mail, account.email, "confirm-email"));
  await press(page, "Confirm");
  await expect(section).toContainText(`${account.email} Confirmed`);

  const { email } = newAccount();
  await press(page, "Change address");
  await page.getByLabel("New address").fill(email);
  await page.getByRole("dialog").getByLabel("Password").fill(account.password);
  await press(page, "Send the link");
  await expect(section).toContainText(`Your address becomes ${email}`);
  await expectAccessible(page);
  await page.context().clearCookies();
  await page.goto(await mailedLink(mail, email, "confirm-email"));
  await main(page).getByRole("link", { name: "Sign in" }).click();
  await fillIn(page, { email: account.email, password: account.password });
  await press(page, "Sign in");
  await press(page, "Confirm");
  await expect(section).toContainText(`${email} Confirmed`);
});

test("the owner of a taken address proves it by mail, and gets an account of their own", async ({
  page,
  request,
  browser,
}) => {
  const { email } = await signInAs({ request }, "student", { name: "Ivan Impostor" });
  await page.goto("/en/sign-up");
  await fillIn(page, { ...newAccount(), email });
  await press(page, "Create account");
  await page.getByRole("link", { name: "Ask an admin for the address" }).click();
  await page.waitForURL(/claim-address/);
  await fillIn(page, { email });
  await press(page, "Send the link");
  await page.goto(await mailedLink(mail, email, "claim-address"));
  await fillIn(page, { name: "Pat Professor" });
  await expectAccessible(page);
  await press(page, "Send the request");
  await expect(main(page)).toContainText("Your request is with the admins");

  const admin = await (await browser.newContext({ baseURL: site.url })).newPage();
  await enter(admin, "admin");
  await handOver(admin, "ivan@school.test");
  await admin.context().close();
  await page.goto(await mailedLink(mail, email, "reset-password"));
  await fillIn(page, { password: "the owner's own" });
  await press(page, "Save and sign in");
  await expect(accountMenu(page)).toHaveAccessibleName(/Pat Professor/);
  expect((await (await request.get("/api/account/export")).json()).account.email).toBe("ivan@school.test");
});

test("a class's list says whose address is confirmed", async ({ page, request }) => {
  const { email } = await signInAs({ request });
  await enter(page, "admin");
  const { id } = await (await page.request.post("/api/classes", { data: { name: "Monday" } })).json();
  await page.request.patch(`/api/classes/${id}/assignments`, { data: { assign: [{ lessonId: "tickets" }] } });
  const invitation = /join\/(\w+)/.exec(await (await page.request.get(`/en/classes/${id}/settings`)).text())?.[1];
  await request.post("/api/classes/join", { data: { token: invitation } });
  await page.goto(`/en/classes/${id}`);
  await expect(page.getByRole("img", { name: "Address not confirmed" })).toBeVisible();
  await expectAccessible(page);

  const token = new URL(await mailedLink(mail, email, "confirm-email")).searchParams.get("token");
  await request.put("/api/account/email/confirmation", { data: { token } });
  await page.reload();
  await page.getByRole("img", { name: "Address confirmed" }).click();
  await expect(main(page)).toContainText(`${email} Confirmed`);
  expect(await (await page.request.get(`/api/classes/${id}/export`)).text()).toMatch(/,"Confirmed"\r\n$/);
});

test("an admin sees why mail fails, and tries it again", async ({ page }) => {
  const { email } = await enter(page, "admin");
  await mailedLink(mail, email, "confirm-email");
  mail.behaviour.refusing = true;
  await page.goto("/en/admin");
  await press(page, "Send a test message");
  await expect(main(page)).toContainText("550 No relaying");
  await expect(page.getByRole("region", { name: "This server" })).toContainText("The last message failed");
  await expectAccessible(page);
  mail.behaviour.refusing = false;
  await press(page, "Send a test message");
  await expect(page.getByRole("region", { name: "This server" })).toContainText("Working");
  expect(mail.inbox.at(-1)).toMatchObject({ to: email, body: expect.stringContaining(`${site.url}/en`) });
  expect(mail.logins.filter(({ encrypted }) => !encrypted)).toEqual([]);
});

test("an admin sees whose address is unconfirmed, corrects it, and is asked before stepping down", async ({
  page,
  request,
}) => {
  const person = await signInAs({ request }, "student", { name: "Ш".repeat(100) });
  expect(site.run("admin", "role", person.email, "admin")).toMatch(/not confirmed.*ШШШ/);
  expect(site.run("admin", "reset", person.email)).toMatch(/^http\S+\n$/);
  expect(site.run("admin", "email", person.email, "Long@school.test")).toContain("is now long@school.test");
  const { id } = await enter(page, "admin");
  await page.goto("/en/admin/users?q=long@school");
  await expect(page.getByRole("cell", { name: "long@school.test Not confirmed" })).toBeVisible();
  await expect(page.getByRole("columnheader", { name: "Joined" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: person.name }).click();
  await page.getByLabel("New address").fill("longer@school.test");
  await press(page, "Change address");
  await expect(main(page)).toContainText("longer@school.test Not confirmed");
  expect(await signIn({ request }, { ...person, email: "longer@school.test" })).toBeNull();

  const own = `/api/admin/users/${id.toUpperCase()}`;
  const answers = [
    page.request.delete(own),
    page.request.post(`${own}/reset-link`),
    page.request.put(`${own}/email`, { data: newAccount() }),
  ];
  for (const answer of await Promise.all(answers)) expect(await answer.json()).toMatchObject({ error: "own-account" });
  await page.goto(`/en/admin/users/${id}`);
  await page.getByRole("combobox", { name: "Role" }).selectOption("instructor");
  await press(page, "Change role");
  await expect(page.getByRole("dialog")).toContainText("This is your own account");
  await expect(await page.request.get("/en/admin")).toBeOK();
  await press(page, "Stop being an admin");
  await expect(page).toHaveURL("/en/account");
  await expect(main(page)).toContainText("Instructor");
});
