import { readFileSync } from "node:fs";
import { expect, type Page, request } from "@playwright/test";
import { content, made } from "../server/route-table";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { testOn } from "./own-site";

let site: SiteProcess;
const test = testOn(() => site);
test.beforeAll(async () => {
  site = await SiteProcess.start({ content });
});
test.afterAll(() => site.remove());

const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true }).last();
const link = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name, exact: true });
const enter = (page: Page, role: "instructor" | "admin") => signInAs(page, role, { dataDir: site.dataDir });
const alert = (page: Page) => page.getByRole("main").getByRole("alert");

/** The server does what the next request to this path asks, and its answer never arrives. */
const loseAnswer = (page: Page, path: string) =>
  page.route(`**${path}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

test("a double click and a retry make one batch, which is found again, exported and revoked", async ({ page }) => {
  await enter(page, "admin");
  await page.goto("/en/admin/codes");
  await page.getByLabel("How many codes").fill("3");
  await page.getByLabel("Label", { exact: true }).fill("Open day");
  await loseAnswer(page, "/api/admin/codes");
  await button(page, "Create").click();
  await expect(alert(page)).toContainText("not answering");
  await button(page, "Create").dblclick({ delay: 100 });
  const codes = (await page.getByLabel("3 new codes").inputValue()).split("\n");

  await page.goto("/en/admin/codes?q=open+day");
  await expect(link(page, "Batch of 3 codes")).toHaveCount(1);
  await link(page, "Batch of 3 codes").click();
  const [download] = await Promise.all([page.waitForEvent("download"), link(page, "Export CSV").click()]);
  const lines = readFileSync(await download.path(), "utf8")
    .trim()
    .split("\r\n");
  expect(lines.slice(1).map((line) => line.split('"')[1])).toEqual(codes);
  await button(page, "Revoke the batch").click();
  await page.getByRole("dialog").getByRole("button", { name: "Revoke the batch" }).click();
  await expect(page.getByRole("cell", { name: "Revoked" })).toHaveCount(3);
});

test("a retry makes one grant and one class, and a grant that is asked for again makes another", async ({ page }) => {
  const { id } = await enter(page, "admin");
  await page.goto(`/en/admin/users/${id}`);
  await expect(button(page, "Grant access")).toBeEnabled();
  await page.getByLabel("Opens").selectOption("");
  await page.getByLabel("Days of premium").fill("30");
  await loseAnswer(page, "/api/admin/grants");
  await button(page, "Grant access").click();
  await expect(alert(page)).toContainText("not answering");
  await button(page, "Grant access").click();
  const grants = page.getByRole("button", { name: "Withdraw" });
  await expect(grants).toHaveCount(1);
  await page.getByLabel("Days of premium").fill("30");
  await button(page, "Grant access").click();
  await expect(grants).toHaveCount(2);

  await page.goto("/en/classes");
  await page.getByLabel("Name of a new class").fill("Monday");
  await loseAnswer(page, "/api/classes");
  await button(page, "Create class").click();
  await expect(alert(page)).toContainText("not answering");
  await button(page, "Create class").click();
  await expect(page.getByLabel("Join link")).toBeVisible();
  await page.goto("/en/classes");
  await expect(link(page, "Monday")).toHaveCount(1);
});

test("a refused field is named with its cause, in the page's language", async ({ page }) => {
  await enter(page, "admin");
  await page.goto("/ru/admin/codes");
  const field = page.getByLabel("Свой промокод");
  await field.fill("SALE 50%");
  await button(page, "Создать").click();
  await expect(alert(page)).toContainText("Свой промокод: символ «%» не подходит");
  await expect(field).toBeFocused();
  await expect(field).toHaveAttribute("aria-invalid", "true");
});

test("unsaved assignments outlast another tab of the class and an ended session, which is no outage", async ({
  page,
}) => {
  const grace = await enter(page, "instructor");
  const { id } = await made(page.request, "/api/classes", { name: "Monday" });
  await page.goto(`/en/classes/${id}/assignments`);
  const due = page.getByLabel(/^Due date/).first();
  await due.fill("2099-06-15");
  await link(page, "Students").click();
  await expect(page.getByText("No lessons are assigned yet")).toBeVisible();
  await link(page, "Assignments").click();
  await expect(due).toHaveValue("2099-06-15");
  await expect(page.getByText("1 lesson has unsaved changes")).toBeVisible();
  await expectAccessible(page);

  await page.context().clearCookies();
  await button(page, "Save assignments").click();
  await expect(alert(page)).toContainText("You are signed out");
  await page.evaluate(() => dispatchEvent(new Event("runtwice:verify-now")));
  await expect(page.getByRole("status").first()).toContainText("You are signed out");
  await link(page, "Export CSV").click();
  await expect(alert(page)).toContainText("the session has ended");
  await page.getByLabel("Email").fill(grace.email);
  await page.locator("input[name=password]").fill(grace.password);
  await button(page, "Sign in").click();
  await expect(due).toHaveValue("2099-06-15");
  await button(page, "Save assignments").click();
  await expect(page.getByText("Saved.")).toBeVisible();
  await page.reload();
  await expect(due).toHaveValue("2099-06-15");
  await expect(page.getByText("unsaved changes")).toBeHidden();

  await page.request.delete(`/api/classes/${id}`);
  await link(page, "Export CSV").click();
  await expect(page.getByRole("heading", { name: "The file could not be downloaded" })).toBeVisible();
});

test("a student who waits for a seat is told so in place of the price, and staff see who it is", async ({
  page,
  browser,
}) => {
  await enter(page, "admin");
  const { id } = await made(page.request, "/api/classes", { name: "Full house" });
  const seats = (count: number) =>
    page.request.put(`/api/admin/classes/${id}/seats`, { data: { courseId: "fixture-pipelines", seats: count } });
  await seats(1);
  const token = /classes\/join\/(\w+)/.exec(await (await page.request.get(`/en/classes/${id}`)).text())?.[1];
  const first = { request: await request.newContext({ baseURL: site.url }) };
  const late = await (await browser.newContext({ baseURL: site.url })).newPage();
  await signInAs(first);
  await signInAs(late, "student", { name: "Late Bob" });
  const [course, lesson] = ["/en/courses/pipelines", "/en/courses/pipelines/retries"];
  await late.goto(lesson);
  await expect(late.getByRole("main")).toContainText("500");
  for (const client of [first, late]) await client.request.post("/api/classes/join", { data: { token } });

  for (const path of [course, lesson]) {
    await late.goto(path);
    await expect(late.getByRole("main")).toContainText("waiting for a seat in “Full house”");
    await expect(late.getByRole("main")).not.toContainText("500");
  }
  await late.goto("/en/classes");
  await expect(late.getByRole("main")).toContainText("number 1 in line");
  await page.goto("/en/admin/classes?q=full");
  await expect(page.getByRole("main")).toContainText("1 of 1 taken 1 waiting");
  await page.goto(`/en/classes/${id}`);
  await link(page, "1 is waiting for a seat").click();
  await expect(page.getByRole("list", { name: /^Waiting for a seat/ })).toContainText("Late Bob");
  await expectAccessible(page);

  await seats(2);
  await late.goto(lesson);
  await expect(late.getByRole("main")).not.toContainText("waiting for a seat");
  await late.context().close();
});

test("a code's page counts the redeemers whose accounts are gone", async ({ page }) => {
  await enter(page, "admin");
  const [{ id, code }] = (await made(page.request, "/api/admin/codes", { courseId: null, maxUses: 10 })).codes;
  const student = { request: await request.newContext({ baseURL: site.url }) };
  const gone = await signInAs(student);
  await student.request.post("/api/redeem", { data: { code } });
  await page.request.delete(`/api/admin/users/${gone.id}`);
  await page.goto(`/en/admin/codes/${id}`);
  await expect(page.getByRole("region", { name: "Who redeemed it" })).toHaveText(
    /^Who redeemed it1 account .* deleted/,
  );
});
