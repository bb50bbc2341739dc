import { expect, type Page, test } from "@playwright/test";
import { promoCode, signIn, signInAs } from "./accounts";
import { FIRST_LESSON, loadTwice, triggerNightly } from "./first-lesson";
import { writeCode } from "./write-code";

const COURSE = "/en/courses/data-engineering";
const GRAIN = `${COURSE}/grain`;
const isRefresh = (url: URL) => url.searchParams.has("_rsc");
const ready = (page: Page) => expect(page.getByRole("button", { name: /^(Search|Поиск)$/ })).toBeEnabled();
const storedKeys = (page: Page) => page.evaluate(() => Object.keys(localStorage).join());
const topOf = (page: Page, selector: string) =>
  page.locator(selector).evaluate((element) => element.getBoundingClientRect().top);

test("a refresh that fails in any way leaves the lesson as it is, and ends when it can", async ({ page }) => {
  await signInAs(page, "student", { unlocked: true });
  await page.goto(FIRST_LESSON);
  await loadTwice(page);
  let tries = 0;
  await page.route(isRefresh, async (route) => {
    tries += 1;
    if (tries === 1) return route.abort();
    if (tries === 2) return route.fulfill({ status: 502, contentType: "text/html", body: "Bad gateway" });
    if (tries === 3) return route.fulfill({ contentType: "text/x-component", body: '0:E{"digest":"1234"}\n' });
    await route.continue();
  });
  await page.getByRole("button", { name: "Mark as done" }).click();
  await expect(page.getByText("You have finished this lesson.")).toBeVisible();
  await expect(page.getByRole("navigation", { name: "Lessons" }).getByRole("img", { name: "Done" })).toHaveCount(1);
  expect(tries).toBe(4);
  await expect(page.getByRole("cell", { name: "666" })).toBeVisible();
});

test("a refresh that keeps failing is shown as an error, but never in place of a lab", async ({ page }) => {
  await signInAs(page, "student", { unlocked: true });
  let tries = 0;
  await page.route(isRefresh, (route) => {
    tries += 1;
    return route.fulfill({ status: 502, contentType: "text/html", body: "Bad gateway" });
  });
  // The pause before the next try ends when the connection comes back.
  const hurry = () => page.evaluate(() => dispatchEvent(new Event("online"))).catch(() => {});
  const triesSoFar = () => hurry().then(() => tries);
  await page.goto(FIRST_LESSON);
  await loadTwice(page);
  await page.getByRole("button", { name: "Mark as done" }).click();
  await expect.poll(triesSoFar, { intervals: [100] }).toBeGreaterThan(8);
  await expect(page.getByRole("cell", { name: "666" })).toBeVisible();

  await page.goto("/en/account");
  await page.route("/en/account", (route) => route.fulfill({ status: 502, body: "Bad gateway" }));
  tries = 0;
  await page.getByRole("button", { name: "Save", exact: true }).click();
  await expect.poll(triesSoFar, { intervals: [100] }).toBe(6);
  await expect(page.getByText("Bad gateway")).toBeVisible();
});

test("a switch of language keeps the tables, the runs, the feedback and the place, and is remembered", async ({
  page,
}) => {
  await signInAs(page, "student", { unlocked: true });
  await page.goto(FIRST_LESSON);
  const sandbox = page.locator(".lesson-lab > fieldset").first();
  await writeCode(sandbox.getByRole("textbox"), "CREATE TABLE mine AS SELECT 4321 AS n");
  await sandbox.getByRole("button", { name: "Run", exact: true }).click();
  await expect(sandbox).toContainText("SELECT 1");
  await triggerNightly(page, 666);
  const exercise = page.locator("#exercise-reload-one-day");
  await exercise.getByRole("button", { name: "Check", exact: true }).click();
  await expect(exercise.getByRole("alert")).toContainText("Not yet");
  await page.getByRole("navigation", { name: "On this page" }).getByRole("link").first().click();
  await page.getByRole("navigation", { name: "On this page" }).getByRole("link").last().click();
  await exercise.getByRole("alert").evaluate((verdict) => verdict.scrollIntoView({ block: "center" }));

  await page.getByRole("link", { name: "Русский" }).click();
  await expect(exercise.getByRole("tab", { name: "Попытки" })).toBeVisible();
  await expect(exercise.getByRole("alert")).toBeInViewport();
  await expect(exercise.getByRole("alert")).not.toContainText("Not yet");
  await expect(page).toHaveURL(/\/ru\/courses\/data-engineering\/idempotency#/);
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");
  await expect(page).toHaveTitle(/[а-я]/);
  await expect(page.locator(".dag-lab").first()).toContainText("666");

  await expect(page.getByRole("link", { name: "English" })).toHaveAttribute("href", FIRST_LESSON);

  // The earlier headings were visited in English.
  await page.goBack();
  await expect(page).toHaveURL(/\/ru\//);
  await writeCode(sandbox.getByRole("textbox"), "TABLE mine");
  await sandbox.getByRole("textbox").press("Control+Enter");
  await expect(sandbox.getByRole("cell")).toHaveText(["4321"]);
  await expect(page.locator("html")).toHaveAttribute("lang", "ru");

  await page.context().clearCookies({ name: "runtwice-locale" });
  await page.goto("/account");
  await expect(page).toHaveURL("/ru/account");
  await page.getByRole("link", { name: "English" }).click();
  await expect(page.getByRole("combobox", { name: "Language" })).toHaveValue("en");
});

test("the playground keeps its tables through a switch that has to wait for the connection", async ({ page }) => {
  await page.goto("/en/playground");
  const sandbox = page.locator("fieldset.lab").first();
  await writeCode(sandbox.getByRole("textbox"), "SELECT 4321");
  await sandbox.getByRole("button", { name: "Run", exact: true }).click();
  await expect(sandbox.getByRole("cell")).toHaveText(["4321"]);
  await page.context().setOffline(true);
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(page.getByRole("link", { name: "Русский" })).toHaveAttribute("aria-busy", "true");
  await page.context().setOffline(false);
  await expect(page.getByRole("link", { name: "English" })).toBeVisible();
  await expect(sandbox.getByRole("cell")).toHaveText(["4321"]);
});

test("signing in from the header comes back to the same paragraph", async ({ page }) => {
  const account = await signInAs(page);
  await page.context().clearCookies();
  await page.goto(FIRST_LESSON);
  await ready(page);
  const paragraph = ".lesson-text > .prose > p >> nth=6";
  await page.locator(paragraph).evaluate((element) => element.scrollIntoView({ block: "center" }));
  const before = await topOf(page, paragraph);
  await page.getByRole("banner").getByRole("link", { name: "Sign in" }).click();
  await page.getByLabel("Email").fill(account.email);
  await page.getByLabel("Password").fill(account.password);
  await page.getByRole("button", { name: "Sign in" }).click();
  await expect(page).toHaveURL(FIRST_LESSON);
  await expect.poll(async () => Math.abs((await topOf(page, paragraph)) - before)).toBeLessThan(5);
});

test("a code redeemed at the paywall is confirmed where the lesson goes on, and the labs keep their data", async ({
  page,
}) => {
  await signInAs(page);
  await page.goto(FIRST_LESSON);
  await loadTwice(page);
  await page.getByLabel("Promo code").fill(await promoCode());
  await page.getByRole("button", { name: "Redeem" }).click();
  await expect(page.getByText("the course is open")).toBeInViewport({ ratio: 1 });
  await expect(page.locator("#unlock + *")).toBeInViewport();
  await expect(page.getByRole("cell", { name: "666" })).toBeVisible();
  await page.reload();
  await ready(page);
  await expect(page.getByText("the course is open")).toBeHidden();
});

test("an unsent note and draft go from any page, and only to the account that wrote them", async ({ page }) => {
  const writer = await signInAs(page, "student", { unlocked: true });
  const editor = page.locator("#exercise-every-courier").getByRole("textbox", { name: "Your answer" });
  const note = page.getByRole("textbox", { name: "Private note" });
  const exported = async () => (await page.request.get("/api/account/export")).text();
  await page.goto(GRAIN);
  await page.route(/\/(note|draft)$/, (route) => route.abort());
  await writeCode(editor, "SELECT 'unsent draft'");
  await note.fill("unsent note");
  await expect(page.getByText(/kept in this browser/)).toHaveCount(2);
  await page.context().clearCookies();
  await page.goto(COURSE);
  await page.unrouteAll();

  await signInAs(page, "student", { unlocked: true });
  await page.goto(COURSE);
  await ready(page);
  expect(await exported()).not.toContain("unsent");

  await signIn(page, writer);
  await page.goto(COURSE);
  await expect.poll(() => storedKeys(page)).not.toContain(writer.id);
  expect(await exported()).toContain("unsent note");
  expect(await exported()).toContain("unsent draft");
});

test("a draft of an exercise that is gone stays in the editor, which says why", async ({ page }) => {
  const { id } = await signInAs(page, "student", { unlocked: true });
  await page.goto(GRAIN);
  await page.route("**/draft", (route) => route.fulfill({ status: 404, json: { error: "not-found" } }));
  const exercise = page.locator("#exercise-every-courier");
  await writeCode(exercise.getByRole("textbox", { name: "Your answer" }), "SELECT 'orphan'");
  await expect(exercise).toContainText(/SELECT 'orphan'.*This exercise has been removed.*kept in this browser/);
  expect(await storedKeys(page)).toContain(id);
});

// The last column counts the engine's two files and the dataset, as far as they come in spite of the stall.
for (const [what, file, others] of [
  ["an engine", /\/lab\/.*\.wasm$/, 0],
  ["a dataset", /\/lab\/dataset-/, 2],
  ["the manifest", /\/lab\/manifest/, 0],
  ["the worker", /\/lab\/.*\.m?js$/, 3],
] as const) {
  test(`Stop and then Run restarts a download of ${what} that has stalled`, async ({ page }) => {
    await page.setExtraHTTPHeaders({ "save-data": "on" });
    let stalls = true;
    await page.route(file, (route) => (stalls ? undefined : route.continue()));
    const stalled = page.waitForRequest(file);
    await page.goto(FIRST_LESSON);
    const sandbox = page.getByRole("group", { name: /^SQL sandbox/ }).first();
    await sandbox.getByRole("button", { name: "Run", exact: true }).click();
    await stalled;
    // While any file is still coming, the download counts as moving.
    const fetched = () => page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name));
    await expect.poll(async () => (await fetched()).filter((url) => /\.(wasm|image)$/.test(url))).toHaveLength(others);
    await sandbox.getByRole("button", { name: "Stop" }).click();
    stalls = false;
    await loadTwice(page);
    await expect(sandbox.getByRole("alert")).toHaveCount(0);
  });
}
