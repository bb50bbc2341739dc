import { readFileSync } from "node:fs";
import { expect, type Locator, test } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { press } from "./account-pages";
import { newAccount, promoCode } from "./accounts";
import { FIRST_LESSON, loadTwice, triggerNightly } from "./first-lesson";
import { writeCode } from "./write-code";

const lessonFile = (name: string) => readFileSync(`content/courses/data-engineering/idempotency/${name}`, "utf8");
const LOCKED_TEXT = "Delete exactly what you insert";

test.use({ contextOptions: { reducedMotion: "reduce" } });

test("a student loads a day twice, mends the DAG, signs up, unlocks the course and passes its exercise", async ({
  page,
  baseURL,
}) => {
  const requested: string[] = [];
  page.context().on("request", (request) => requested.push(request.url()));
  const main = page.getByRole("main");

  await page.goto("/");
  await main.getByRole("link", { name: /Idempotency/ }).click();
  await expect(page).toHaveURL(FIRST_LESSON);
  await loadTwice(page);
  await loadTwice(page);
  expect(requested.filter((url) => url.includes("python"))).toEqual([]);

  await triggerNightly(page, 666);
  await writeCode(page.getByRole("textbox", { name: "DAG editor" }), lessonFile("nightly-fixed.py"));
  await triggerNightly(page, 333);
  await expect(main).toContainText(/500\s₽|₽\s?500/);
  expect(await page.content()).not.toContain(LOCKED_TEXT);
  await expectAccessible(page);

  await main.getByRole("link", { name: "Create an account" }).first().click();
  const { name, email, password } = newAccount();
  await page.getByLabel("Name").fill(name);
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password", { exact: true }).fill(password);
  await press(page, "Create account");
  await page.getByLabel("Promo code").fill(await promoCode("data-engineering"));
  await press(page, "Redeem");
  await expect(main.getByRole("heading", { name: LOCKED_TEXT })).toBeVisible();

  const exercise = page.getByRole("region", { name: "Reload one day" });
  await writeCode(
    exercise.getByRole("textbox", { name: "Your answer" }),
    lessonFile("exercises/reload-one-day/solution.sql"),
  );
  await exercise.getByRole("button", { name: "Check", exact: true }).click();
  await expect(exercise.getByRole("textbox", { name: "Solution" })).toBeVisible();
  await main.getByRole("button", { name: "Mark as done" }).click();
  await expect(main).toContainText("You have finished this lesson");
  await page.goto("/en");
  await expect(main).toContainText("1 of 24 lessons");

  expect(requested.filter((url) => !url.replace(/^blob:/, "").startsWith(baseURL))).toEqual([]);
});

test("a lesson downloads its engines after its own scripts, and not again on a second visit", async ({
  playwright,
  baseURL,
  launchOptions,
}, info) => {
  // An incognito context keeps its cache in memory, where files of this size do not fit.
  const context = await playwright.chromium.launchPersistentContext(info.outputPath("profile"), {
    ...launchOptions,
    baseURL,
  });
  const page = await context.newPage();
  const downloaded = () =>
    page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .filter((entry: PerformanceResourceTiming) => /\/lab\/[^?]+-/.test(entry.name) && entry.transferSize > 0)
        .map(({ name }) => name),
    );
  expect(await (await page.goto(FIRST_LESSON)).text()).not.toContain("/lab/");
  await loadTwice(page);
  await expect.poll(async () => (await downloaded()).join()).toMatch(/python.*postgres_rest/);

  await page.goto(FIRST_LESSON.replace("/en/", "/ru/"));
  await page.goto(FIRST_LESSON);
  await loadTwice(page);
  expect(await downloaded()).toEqual([]);
  await context.close();
});

test("a term opens its definition in place, and leads to the glossary", async ({ page }) => {
  await page.goto(FIRST_LESSON);
  const glossary = page.getByRole("article").getByRole("link", { name: "Glossary" });
  await expect(glossary).toBeHidden();
  await page.getByRole("button", { name: "idempotent", exact: true }).click();
  await expect(page.getByRole("term").filter({ hasText: "Idempotent" })).toBeInViewport();
  await expectAccessible(page, ".term-definition:popover-open");
  const [opened] = await Promise.all([page.waitForEvent("popup"), glossary.click()]);
  await expect(opened.locator(":target")).toContainText("Lesson: Idempotency");
});

test("a worker that crashes is replaced, with the sandbox's data", async ({ page }) => {
  await page.goto(FIRST_LESSON);
  await loadTwice(page);
  const sandbox = page.getByRole("group", { name: /^SQL sandbox/ }).first();
  const [worker] = page.workers();
  const ended = worker.waitForEvent("close");
  // The worker may be ended before it has answered.
  await Promise.allSettled([worker.evaluate(() => reportError(new Error("out of order")))]);
  await ended;
  await writeCode(sandbox.getByRole("textbox"), "SELECT sum(amount) FROM appended");
  await sandbox.getByRole("button", { name: "Run", exact: true }).click();
  await expect(sandbox.getByRole("cell")).toHaveText(["141390.00"]);
});

test("by keyboard alone, at 360 px, a student runs both labs, signs up, unlocks the course and checks an answer", async ({
  page,
}) => {
  test.slow();
  await page.setViewportSize({ width: 360, height: 740 });
  const main = page.getByRole("main");
  /** Tabs forward until the target has the focus. Escape first lets Tab out of the Python editor. */
  async function tabTo(target: Locator) {
    await expect(target).toBeEnabled();
    const element = await target.elementHandle();
    for (let presses = 0; !(await element.evaluate((node) => node === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(150);
      await page.keyboard.press("Escape");
      await page.keyboard.press("Tab");
    }
  }
  async function enter(target: Locator, text = "") {
    await tabTo(target);
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  }
  const button = (name: string) => main.getByRole("button", { name, exact: true }).first();

  await page.goto("/en");
  await enter(main.getByRole("link", { name: /Idempotency/ }));
  await enter(button("Run"));
  await expect(main.getByRole("cell", { name: "141390.00" })).toBeVisible();
  await enter(button("Trigger DAG"));
  await enter(main.getByRole("button", { name: /^load: success/ }));
  await expect(main.getByRole("group", { name: "Rows in each table" })).toContainText("666");

  await enter(main.getByRole("link", { name: "Create an account" }).first());
  const { name, email, password } = newAccount();
  for (const [label, text] of Object.entries({ Name: name, Email: email, Password: password })) {
    await tabTo(page.getByLabel(label, { exact: true }));
    await page.keyboard.type(text);
  }
  await enter(button("Create account"));
  // Enter in a field sends nothing while the form's button is disabled.
  await expect(button("Redeem")).toBeEnabled();
  await enter(page.getByLabel("Promo code"), await promoCode("data-engineering"));
  const exercise = page.getByRole("region", { name: "Reload one day" });
  await expect(exercise.getByRole("textbox", { name: "Your answer" })).toBeVisible();
  await enter(exercise.getByRole("button", { name: "Check", exact: true }));
  await expect(exercise).toContainText("666 rows, where there should be 333");
  await enter(button("Mark as done"));
  await expect(main).toContainText("You have finished this lesson");
});
