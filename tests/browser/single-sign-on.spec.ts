import { request as clients, expect, type Page } from "@playwright/test";
import { freePort } from "../server/free-port";
import { type SignOnProvider, startSignOnProvider } from "../server/sign-on-provider";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { accountMenu, fillIn, handOver, main, press, signOut } from "./account-pages";
import { newAccount, signIn, signInAs } from "./accounts";
import { testOn } from "./own-site";

let site: SiteProcess;
let provider: SignOnProvider;

const test = testOn(() => site);

test.beforeAll(async () => {
  const port = await freePort();
  provider = await startSignOnProvider(`http://127.0.0.1:${port}`);
  provider.people.set("nina", { email: "Nina@campus.example", email_verified: true, name: "Nina New" });
  provider.people.set("nick", { email: "nick@campus.example", email_verified: false, name: "Nick Next" });
  site = await SiteProcess.start({ content: "tests/browser/fixtures/reading", port, env: provider.env });
});

test.afterAll(() => Promise.all([site.remove(), provider.close()]));

async function signOn(page: Page, login: string, button = "Continue with Campus") {
  await press(page, button);
  await page.getByLabel("Campus login").fill(login);
  await page.getByRole("button", { name: "Enter" }).click();
  await expect(main(page)).toBeVisible();
}

const address = (page: Page) => page.getByRole("region", { name: "Email address" });

test("the next person at a computer is asked who they are, and an address is as confirmed as the provider says", async ({
  page,
}) => {
  await page.goto("/en/account");
  await signOn(page, "nina");
  await expect(address(page)).toContainText("nina@campus.example Confirmed");
  await signOut(page);
  await signOn(page, "nick");
  await expect(address(page)).toContainText("nick@campus.example Not confirmed");
});

test("a first sign-on takes a guest's work along, and a later one asks", async ({ page }) => {
  provider.people.set("gus", { email: "gus@campus.example", name: "Gus Guest" });
  const leaveCode = (key: string) => page.evaluate((name) => localStorage.setItem(name, "SELECT 1"), key);
  await page.goto("/en/account");
  await leaveCode("runtwice:draft:first");
  await signOn(page, "gus");
  await expect.poll(() => page.evaluate(() => localStorage.getItem("runtwice:draft:first"))).toBeNull();
  await signOut(page);
  await leaveCode("runtwice:draft:second");
  await signOn(page, "gus");
  await expect(page.getByRole("region", { name: "Is this your work?" })).toContainText("1 sandbox");
});

test("a provider that answers from an earlier session signs nobody in", async ({ page }) => {
  await page.goto("/en/account");
  await signOn(page, "nina");
  await signOut(page);
  await provider.ageLastSession();
  const { csrfToken } = await (await page.request.get("/api/auth/csrf")).json();
  const started = await page.request.post("/api/auth/signin/oidc?prompt=none", { form: { csrfToken, json: "true" } });
  const url = new URL((await started.json()).url);
  expect(url.searchParams.get("prompt")).toBe("login");
  for (const name of ["prompt", "max_age"]) url.searchParams.delete(name);
  await page.goto(url.href);
  await expect(main(page).getByRole("alert")).toContainText("did not ask who you are");
  await expect(accountMenu(page)).toBeHidden();
});

test("an account without a password confirms who it is before it is changed or deleted", async ({ page }) => {
  provider.people.set("sam", { email: "sam@campus.example", name: "Sam Solo" });
  await page.goto("/en/account");
  await signOn(page, "sam");
  const data = newAccount();
  const { request } = page;
  const tries = [
    request.put("/api/account/password", { data }),
    request.put("/api/account/email", { data }),
    request.post("/api/account/connect"),
    request.delete("/api/account"),
  ];
  for (const answer of await Promise.all(tries)) expect(await answer.json()).toMatchObject({ error: "proof-needed" });
  await expectAccessible(page);

  await press(page, "Confirm with Campus");
  await expect(page.getByLabel("Campus login")).toBeVisible();
  await page.goto("/api/auth/callback/oidc?error=access_denied");
  await expect(page).toHaveURL(/\/en\/account\?/);
  await signOn(page, "nick", "Confirm with Campus");
  await expect(main(page).getByRole("alert")).toContainText("belongs to someone else");
  await expect(accountMenu(page)).toHaveAccessibleName(/Sam Solo/);
  await signOn(page, "sam", "Confirm with Campus");
  await expect(page).toHaveURL("/en/account#password");
  await page.getByLabel("New password").fill(data.password);
  await press(page, "Set a password");
  await expect(main(page)).toContainText("The password is changed");
  expect(await signIn(page, { ...data, email: "sam@campus.example" })).toBeNull();
});

test("single sign-on joins an existing account only when its owner asks", async ({ page, request }) => {
  const owner = await signInAs({ request }, "student", { name: "Olga Owner" });
  provider.people.set("olga", { email: owner.email, email_verified: true });
  await page.goto("/en/account");
  await signOn(page, "olga");
  await expect(main(page).getByRole("alert")).toContainText("An account already has this email address");
  await expect(accountMenu(page)).toBeHidden();

  await fillIn(page, { email: owner.email, password: owner.password });
  await press(page, "Sign in");
  const password = page.getByRole("region", { name: "Single sign-on" }).getByLabel("Password");
  await password.fill("someone else's guess");
  await press(page, "Connect Campus");
  await expect(main(page).getByRole("alert")).toContainText("The current password is wrong");
  await password.fill(owner.password);
  await signOn(page, "olga", "Connect Campus");
  await expect(main(page)).toContainText("You can sign in with Campus");
  await expect(address(page)).toContainText(`${owner.email} Confirmed`);
  await signOut(page);
  await signOn(page, "olga");
  await expect(accountMenu(page)).toHaveAccessibleName(/Olga Owner/);
});

test("the owner of a taken address asks an admin for it, if the provider vouches for them", async ({
  page,
  request,
  browser,
}) => {
  const { email } = await signInAs({ request }, "student", { name: "Ivan Impostor" });
  provider.people.set("pretender", { email, email_verified: false });
  provider.people.set("prof", { email, email_verified: true });
  const ask = page.getByRole("link", { name: "Ask an admin for the address" });
  await page.goto("/en/sign-in");
  await signOn(page, "pretender");
  await expect(ask).toHaveAttribute("href", "/en/claim-address");
  await signOn(page, "prof");
  await ask.click();
  await fillIn(page, { name: "Pat Professor" });
  await press(page, "Send the request");
  await expect(main(page)).toContainText("Your request is with the admins");

  const admin = await (await browser.newContext({ baseURL: site.url })).newPage();
  await signInAs(admin, "admin", { dataDir: site.dataDir });
  await handOver(admin, "ivan@school.test");
  await admin.context().close();
  await page.goto("/en/account");
  await signOn(page, "prof");
  await expect(address(page)).toContainText(`${email} Confirmed`);
  await expect(accountMenu(page)).toHaveAccessibleName(/Pat Professor/);
});

test("nothing that is sent to next-auth's routes gets a 5xx", async () => {
  const routes = [
    "csrf",
    "session",
    "providers",
    "error",
    "error/😀",
    "signin",
    "signin/oidc",
    "signin/%0a",
    "signout",
    "callback",
    "callback/credentials",
    "callback%2Fcredentials",
    "callback/oidc",
    "verify-request",
    "_log",
  ];
  const odd = ["x", "", "😀\n", "//", "http://", "\0", "javascript:1"];
  for (const value of odd) {
    const sent = encodeURIComponent(value);
    const csrf = await clients.newContext({ baseURL: site.url });
    const { csrfToken } = await (await csrf.get("/api/auth/csrf")).json();
    const cookies = (await csrf.storageState()).cookies.filter(({ name }) => name.includes("csrf"));
    const spoilt = ["callback-url", "session-token", "state"].map((name) => `next-auth.${name}=${sent}`);
    const headers = { cookie: [...cookies.map((cookie) => `${cookie.name}=${cookie.value}`), ...spoilt].join("; ") };
    await csrf.dispose();
    for (const route of routes) {
      const url = `${site.url}/api/auth/${route}?error=${sent}&callbackUrl=${sent}`;
      const body = new URLSearchParams({ csrfToken, callbackUrl: value, error: value, email: value, password: value });
      for (const init of [{}, { headers }, { method: "HEAD" }, { method: "POST", headers, body }]) {
        const answer = await fetch(url, { ...init, redirect: "manual" });
        expect.soft(answer.status, `${JSON.stringify(init)} ${url}: ${await answer.text()}`).toBeLessThan(500);
      }
    }
  }
});

test("accounts outlive a slash added to the issuer, and sign-up with a password being turned off", async ({
  page,
  request,
}) => {
  const earlier = await signInAs({ request });
  await page.goto("/en/account");
  await signOn(page, "nina");
  await signOut(page);
  await site.restart({ OIDC_ISSUER: `${provider.env.OIDC_ISSUER}/`, RUNTWICE_PASSWORD_SIGN_UP: "off" });

  const refused = await page.request.post("/api/account", { data: newAccount() });
  expect([refused.status(), (await refused.json()).error]).toEqual([403, "sign-up-off"]);
  await page.goto("/en/sign-up?next=/en/account");
  await expect(main(page)).toContainText("made by signing in with Campus");
  await signOn(page, "nina");
  await expect(main(page)).toContainText("You can sign in with Campus");
  expect(await signIn(page, earlier)).toBeNull();
});
