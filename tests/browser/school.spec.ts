import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { startPostgres } from "../db/postgres-server";
import { madeCourse, writeFiles } from "../publishing/made-course";
import { scratchFolder } from "../scratch";
import { freePort } from "../server/free-port";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { newAccount, signIn } from "./accounts";

const LESSON = "/en/courses/knots/intro";
const LOCKED = "The bowline never slips.";
const scratch = scratchFolder();

let postgres: Awaited<ReturnType<typeof startPostgres>>;
let one: SiteProcess;
let two: SiteProcess;
let shopPort: number;
let admin: Page;

// Two instances on one database. The first has the public address.
test.beforeAll(async ({ browser }) => {
  [postgres, shopPort] = await Promise.all([startPostgres(), freePort()]);
  const price = `{ amount: 49, currency: EUR, checkout: "http://127.0.0.1:${shopPort}/" }`;
  const course = madeCourse("knots", {
    text: `Take a rope.\n\n<Paywall />\n\n${LOCKED}`,
    more: {
      "courses/knots/course.yaml": `{ id: knots, languages: [en], title: { en: Knots }, description: { en: Ropes }, price: ${price}, sections: [{ title: { en: One }, lessons: [intro] }] }`,
      "courses/knots/intro/lesson.yaml": "{ id: knots-intro, level: beginner, minutes: 1 }",
    },
  });
  const port = await freePort();
  const env = { DATABASE_URL: await postgres.newDatabase(), RUNTWICE_URL: `http://127.0.0.1:${port}` };
  const options = { content: writeFiles(scratch, course), env };
  [one, two] = await Promise.all([SiteProcess.start({ ...options, port }), SiteProcess.start(options)]);
  admin = await (await browser.newContext({ baseURL: one.url })).newPage();
  const account = newAccount();
  const token = /token=(\w+)/.exec(one.output)?.[1];
  await expect(await admin.request.post("/api/account/setup", { data: { ...account, token } })).toBeOK();
  await signIn(admin, account);
});

test.afterAll(async () => {
  await Promise.all([one.remove(), two.remove()]);
  postgres.remove();
});

test("an admin gives the school its face, and every instance shows it in place of ours", async ({ page, request }) => {
  const textOf = async (url: string, headers = {}) => (await request.get(url, { headers })).text();
  expect(await textOf(two.url + LESSON)).toContain("Run Twice");
  const secondTab = await admin.context().newPage();
  await Promise.all([admin, secondTab].map((tab) => tab.goto("/en/admin/school")));

  const logo =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><script>alert(1)</script><circle cx="4" cy="4" r="4"/></svg>';
  await admin.getByLabel("Name", { exact: true }).fill("Harbour <School>");
  await admin.getByLabel("Logo").setInputFiles({ name: "a.svg", mimeType: "image/svg+xml", buffer: Buffer.from(logo) });
  await admin.getByLabel("Accent colour").fill("#ffee00");
  await admin.getByLabel("Home page text").fill("Learn **knots**. <script>alert(1)</script>");
  await admin.getByLabel("Contact").fill("hello@harbour.test");
  await admin.getByLabel("Terms of use").fill("## Refunds\n\nWithin 14 days.");
  await admin.getByRole("tab", { name: "Русский" }).click();
  await admin.getByLabel("Name", { exact: true }).fill("Гавань");
  await admin.getByRole("button", { name: "Save" }).click();
  await expect(admin.getByRole("banner")).toContainText("Harbour <School>");
  await expectAccessible(admin);

  await secondTab.getByLabel("Name", { exact: true }).fill("Other");
  await secondTab.getByLabel("Privacy policy").fill("We keep little.");
  await secondTab.getByRole("button", { name: "Save" }).click();
  await expect(secondTab.getByLabel("What they saved")).toHaveValue("Harbour <School>");
  await secondTab.getByRole("button", { name: "Take theirs" }).click();
  await secondTab.getByRole("button", { name: "Save" }).click();
  await expect(secondTab.getByText("Saved. The site shows it now.")).toBeVisible();

  const forged = { host: "forged.test", "x-forwarded-host": "forged.test" };
  await expect.poll(() => textOf(two.url + LESSON, forged)).toContain("Privacy policy");
  for (const path of [LESSON, "/en", "/ru", "/ru/sign-up", "/en/playground", "/en/none", "/sitemap.xml", "/none.txt"]) {
    expect(await textOf(two.url + path, forged), path).not.toMatch(
      /run twice|run it twice|breaking pipelines|ломая|forged\.test|bowline/i,
    );
  }

  await page.goto(`${two.url}/ru/courses/knots/intro`);
  await expect(page).toHaveTitle("Intro · Гавань");
  await expect(page.locator("link[rel=canonical]")).toHaveAttribute("href", one.url + LESSON);
  await expect(page.locator("meta[name=robots]")).toHaveCount(0);
  const preview = await request.get((await page.locator('meta[property="og:image"]').getAttribute("content")) ?? "");
  expect(preview.headers()["content-type"]).toBe("image/jpeg");
  await expectAccessible(page);

  await page.goto(`${two.url}/en`);
  await expect(page.getByRole("main")).toContainText("Learn knots. <script>alert(1)</script>");
  await expect(page.locator("link[hreflang=ru]")).toHaveAttribute("href", `${one.url}/ru`);
  await expect(page.getByRole("banner").locator("img")).toHaveJSProperty("naturalHeight", 96);
  await page.goto(`${two.url}/en/sign-up`);
  await expect(page.locator("meta[name=robots]")).toHaveAttribute("content", "noindex");
  const opening = page.waitForEvent("popup");
  await page.getByRole("main").getByRole("link", { name: "terms of use" }).click();
  await expect((await opening).getByRole("heading", { name: "Refunds" })).toBeVisible();

  expect(await textOf(`${two.url}/robots.txt`)).toContain(`Sitemap: ${one.url}/sitemap.xml`);
  writeFiles(scratch, [
    ["public/проверка 100%.html", "verified"],
    ["public/robots.txt", "ours"],
  ]);
  expect(await textOf(`${two.url}/${encodeURIComponent("проверка 100%.html")}`)).toBe("verified");
  expect(await textOf(`${two.url}/robots.txt`)).toBe("ours");
});

test("the docs' shop leads from Buy to the open lesson, and its refund closes it", async ({ page, request }) => {
  const [, source = ""] = /```js\n(.*?)```/s.exec(readFileSync("docs/selling.md", "utf8")) ?? [];
  const TOKEN = one.run("admin", "token", "--scope", "codes").trim();
  const env = { SITE: two.url, TOKEN, COURSE: "knots", PORT: String(shopPort) };
  const shop = spawn(process.execPath, ["--input-type=module", "--eval", source], { env });
  try {
    await once(shop.stdout, "data");
    await page.goto(one.url + LESSON);
    await page.getByRole("region", { name: "The preview ends here" }).getByRole("link", { name: "Buy" }).click();
    await page.getByRole("button", { name: "Pay" }).click();
    await page.waitForURL(`${one.url}/en/redeem?code=*`);
    // As a mail scanner would.
    await expect(await request.get(page.url())).toBeOK();

    const { name, email, password } = newAccount();
    await page.getByRole("link", { name: "Create an account" }).click();
    await page.getByLabel("Name").fill(name);
    await page.getByLabel("Email").fill(email);
    await page.getByLabel("Password").fill(password);
    await page.getByRole("main").getByRole("button").click();
    await expect(page.getByRole("main")).toContainText(email);
    await page.getByRole("button", { name: "Redeem" }).click();
    await page.getByRole("link", { name: /^Intro/ }).click();
    await expect(page.getByText(LOCKED)).toBeVisible();

    await admin.goto("/en/admin/sales");
    const row = admin.getByRole("row", { name: email });
    const order = await row.getByRole("cell").first().innerText();
    await expect(await request.post(`http://127.0.0.1:${shopPort}/refund`, { params: { order } })).toBeOK();
    await page.reload();
    await expect(page.getByRole("link", { name: "Buy" })).toBeVisible();
    expect(await page.content()).not.toContain(LOCKED);
    await admin.reload();
    await expect(row).toContainText("Refunded");
    await expectAccessible(admin, "main");
  } finally {
    shop.kill();
  }

  const headers = { authorization: `Bearer ${TOKEN}` };
  for (const reference of [
    "#7?a=b&c",
    "2030/17",
    "/a//b/",
    "../x",
    "a\\b",
    "100%",
    "%2F",
    "a+b c",
    "заказ 🧾",
    "a.json",
    7,
  ]) {
    const sell = async ({ url }: SiteProcess) =>
      (await request.post(`${url}/api/v1/codes`, { headers, data: { course: "knots", reference } })).json();
    const [sold, again] = await Promise.all([sell(one), sell(two)]);
    expect(again).toEqual({ code: sold.code, url: `${one.url}/redeem?code=${sold.code}` });
    const refund = await request.delete(`${one.url}/api/v1/codes/${encodeURIComponent(reference)}`, { headers });
    expect(refund.status(), String(reference)).toBe(200);
    const redeemed = await page.request.post(`${one.url}/api/redeem`, { data: sold });
    expect(await redeemed.json()).toMatchObject({ error: "code-revoked" });
  }
});
