import { readdirSync } from "node:fs";
import { expect, request, test } from "@playwright/test";
import { signInLimits } from "@/lib/accounts/sign-in";
import { type PostgresServer, startPostgres } from "../db/postgres-server";
import { SiteProcess } from "../server/site-process";
import { newAccount, signIn, signInAs } from "./accounts";

let postgres: PostgresServer;
let one: SiteProcess;
let two: SiteProcess;

test.beforeAll(async () => {
  postgres = await startPostgres();
  const options = { content: "tests/browser/fixtures/reading", env: { DATABASE_URL: await postgres.newDatabase() } };
  [one, two] = await Promise.all([SiteProcess.start(options), SiteProcess.start(options)]);
});

test.afterAll(async () => {
  await Promise.all([one.remove(), two.remove()]);
  postgres.remove();
});

// Cookies ignore the port, so a client of one instance brings them to the other, as it would behind a balancer.
const client = async ({ url }: SiteProcess) => ({ request: await request.newContext({ baseURL: url }) });

test("two instances that start at once print one promo code, and keep no data of their own", () => {
  expect((one.output + two.output).match(/promo code/g)).toHaveLength(1);
  for (const { dataDir } of [one, two]) expect(readdirSync(dataDir).filter((name) => name !== "cache")).toEqual([]);
});

test("they share sessions, and a code's cap", async () => {
  const admin = await client(one);
  const account = newAccount();
  await expect(
    await admin.request.post("/api/account/setup", {
      data: { ...account, token: /token=(\w+)/.exec(two.output)?.[1] },
    }),
  ).toBeOK();
  await signIn(admin, account);
  await expect(
    await admin.request.post(`${two.url}/api/admin/codes`, {
      data: { courseId: "ferries", code: "SHARED", maxUses: 3 },
    }),
  ).toBeOK();

  const students = await Promise.all(Array.from({ length: 8 }, () => client(one)));
  await Promise.all(students.map((student) => signInAs(student)));
  const answers = await Promise.all(
    students.map((student, at) =>
      student.request.post(`${(at % 2 ? one : two).url}/api/redeem`, { data: { code: "shared" } }),
    ),
  );
  expect(answers.map((answer) => answer.status()).sort()).toEqual([200, 200, 200, 409, 409, 409, 409, 409]);
});

test("they share the limit on sign-ins", async () => {
  const [here, there] = [await client(one), await client(two)];
  const account = await signInAs(here);
  for (let at = 0; at < signInLimits.accountAtAddress.max; at++) {
    expect(await signIn(at % 2 ? here : there, { ...account, password: "guess" })).toBe("wrong-password");
  }
  expect(await signIn(there, account)).toBe("rate-limited");
});

test("a note typed while the database restarts says that it is not saved and then is, and a page says why it failed and then loads", async ({
  browser,
}) => {
  const context = await browser.newContext({ baseURL: one.url });
  const page = await context.newPage();
  await signInAs(page);
  await page.goto("/en/courses/ferries/weather");
  await expect(page.getByLabel("Private note")).toBeEditable();
  postgres.stop();
  await page.getByLabel("Private note").fill("Typed in the dark");
  await expect(page.getByText("Not saved yet")).toBeVisible();
  expect((await page.request.get(`${two.url}/api/health`)).status()).toBe(503);
  const other = await context.newPage();
  await other.goto("/ru/account");
  await expect(other.getByRole("heading", { name: "Сайт не может связаться с базой данных" })).toBeVisible();
  await expect(other.getByRole("button", { name: "Повторить" })).toBeVisible();
  postgres.start();
  await expect(other.getByRole("heading", { name: "Аккаунт", exact: true })).toBeVisible();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
  expect(await (await page.request.get(`${two.url}/api/lessons/weather/note`)).json()).toMatchObject({
    text: "Typed in the dark",
  });
  expect(one.output).not.toContain("Typed in the dark");
  await context.close();
});

test("the command line backs up and restores while they run, and they carry on", async () => {
  const [earlier, later] = [await client(one), await client(two)];
  const kept = await signInAs(earlier);
  const file = test.info().outputPath("site.backup");
  one.run("backup", file);
  const lost = await signInAs(later);
  expect(() => one.run("restore", file)).toThrow(/--force/);
  one.run("restore", file, "--force");
  expect([await signIn(later, lost), await signIn(later, kept)]).toEqual(["wrong-password", null]);
  await expect(await later.request.get(`${one.url}/api/account/export`)).toBeOK();
});
