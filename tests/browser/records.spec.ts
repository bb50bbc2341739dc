import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { type Browser, expect, type Page } from "@playwright/test";
import { runAnswer } from "@/lib/grading/kinds/playbooks";
import { forWire } from "@/lib/grading/wire";
import { nodeLab } from "@/lib/lab/node-lab";
import { FIXTURE_SITE, loadExercise } from "../grading/open-exercise";
import { scratchFolder } from "../scratch";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { testOn } from "./own-site";
import { writeCode } from "./write-code";

let site: SiteProcess;
let content: string;
const test = testOn(() => site);
test.beforeAll(async () => {
  content = scratchFolder();
  cpSync(FIXTURE_SITE, content, { recursive: true });
  site = await SiteProcess.start({ content });
});
test.afterAll(() => site.remove());

const { bundle, datasets, exercise } = await loadExercise("reload", FIXTURE_SITE);
const RIGHT = bundle.files["solution.sql"] ?? "";

async function open(page: Page, title = "Reload a day") {
  await page.goto("/en/courses/kinds/sql");
  const root = page.getByRole("region", { name: title });
  await root.scrollIntoViewIfNeeded();
  const button = (name: string) => root.getByRole("button", { name, exact: true });
  async function check(code: string) {
    await writeCode(root.getByRole("textbox", { name: "Your answer" }).first(), code);
    await button("Check").click();
  }
  return { root, button, check, feedback: root.getByRole("tabpanel").first() };
}

/** Signs the page in as a student, and gives the page of their instructor with the address of their attempts. */
async function enrol(page: Page, browser: Browser) {
  const teacher = await (await browser.newContext({ baseURL: site.url })).newPage();
  await signInAs(teacher, "instructor", site);
  const { id } = await (await teacher.request.post("/api/classes", { data: { name: "Monday" } })).json();
  await teacher.request.patch(`/api/classes/${id}/assignments`, { data: { assign: [{ lessonId: "grading-sql" }] } });
  const token = /classes\/join\/(\w+)/.exec(await (await teacher.request.get(`/en/classes/${id}`)).text())?.[1];
  const student = await signInAs(page, "student", site);
  await expect(await page.request.post("/api/classes/join", { data: { token } })).toBeOK();
  return { teacher, attempts: `/en/classes/${id}/students/${student.id}` };
}

const workOf = async (page: Page) => (await (await page.request.get("/api/exercises/reload")).json()).account.work;

test("a pass after a wrong prediction is recorded so, and the instructor reads the guess", async ({
  page,
  browser,
}) => {
  const { teacher, attempts } = await enrol(page, browser);
  const { root, button, feedback } = await open(page, "After the crash");
  for (const [guess, told] of [
    ["3", "it is 0"],
    ["0", "Your prediction is right"],
  ]) {
    await root.getByRole("textbox", { name: "How many rows" }).fill(guess);
    await button("Check and watch").click();
    await expect(feedback).toContainText(told);
  }
  await expect(root).toContainText("Passed after seeing the answer");

  await teacher.goto(`${attempts}?exercise=after-the-crash`);
  await expect(teacher.getByRole("list", { name: "Progress" })).toContainText("Passed after seeing");
  await expect(teacher.getByRole("region", { name: "The student’s prediction" })).toHaveText(/^How many rows.*0$/);
  await expectAccessible(teacher);
  await teacher.context().close();
});

test("a student is told of a dispute and passes again, and the instructor can rerun it", async ({ page, browser }) => {
  const { teacher, attempts } = await enrol(page, browser);
  const lab = nodeLab({ datasets });
  const report = forWire(await runAnswer(lab, exercise.plan, RIGHT).finally(lab.close));
  const forged = { code: bundle.files["starter.sql"], report, version: exercise.version };
  await expect(await page.request.post("/api/exercises/reload/attempts", { data: forged })).toBeOK();
  await teacher.goto(`${attempts}?exercise=reload`);
  const rerun = teacher.getByRole("button", { name: "Rerun", exact: true });
  await expect(rerun).toBeVisible({ timeout: 90_000 });
  const judged = teacher.waitForResponse(
    (reply) => reply.request().method() === "POST" && reply.url().includes("/replays/"),
  );
  await rerun.click();
  await judged;
  await expect.poll(async () => (await workOf(page)).passed).toBe(false);
  await teacher.context().close();

  await page.goto("/en");
  await expect(page.getByRole("link", { name: "Your pass of “Reload a day” is disputed" })).toBeVisible();
  const { root, check, feedback } = await open(page);
  await expect(root).toContainText("Your pass is disputed");
  await root.getByRole("tab", { name: "Attempts" }).click();
  await root.getByRole("button", { name: /Disputed/ }).click();
  await expect(feedback).toContainText("6 rows, where there should be 3");
  await expectAccessible(page);
  await check(RIGHT);
  await expect(feedback).toContainText("Passed 1 scenario");
  await expect(root).not.toContainText("Your pass is disputed");
});

test("a check whose reply was lost is stored once, and one that crashed the lab not at all", async ({ page }) => {
  await signInAs(page, "student", site);
  const { button, check, feedback } = await open(page);
  await page.route("**/attempts", (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await check(RIGHT);
  await expect(feedback).toContainText("could not be reached");
  await button("Try again").click();
  await expect(feedback).toContainText("Passed 1 scenario");
  expect((await workOf(page)).attempts).toHaveLength(1);

  await page.workers()[0].evaluate(() => {
    self.postMessage = () => void setTimeout(() => reportError(new Error("Out of memory")));
  });
  await button("Check").click();
  await expect(feedback).toContainText("does not count as an attempt");
  await button("Try again").click();
  await expect(feedback).toContainText("Passed 1 scenario");
  expect((await workOf(page)).attempts).toHaveLength(2);
});

test("a hint opened offline is recorded from the next page", async ({ page }) => {
  await signInAs(page, "student", site);
  const { button } = await open(page);
  await page.route("**/hints", (route) => route.abort());
  const failed = page.waitForEvent("requestfailed");
  await button("Show hint 1 of 2").click();
  await failed;
  await page.unrouteAll();
  await page.goto("/en");
  await expect.poll(async () => (await workOf(page)).hintsSeen).toBe(1);
});

test("the cells that differ are in sight on a phone", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const { root, check, feedback } = await open(page);
  await check(RIGHT.replace("day, amount", "day, round(amount)"));
  await expect(feedback).toContainText("The values differ in amount.");
  const table = root.getByRole("table", { name: "1 row with other values" });
  await expect(table.locator("mark")).toHaveText("21.00");
  await table.evaluate((element) => element.parentElement.scrollIntoView({ block: "center" }));
  await expect(table.getByRole("cell", { name: "20.50" })).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
});

test("after a dataset is edited, right answers still pass, and the admin learns what is stale or broken", async ({
  page,
  browser,
}) => {
  const admin = await (await browser.newContext({ baseURL: site.url })).newPage();
  await signInAs(admin, "admin", site);
  await admin.goto("/en/admin");
  const reloadWith = async (sql: string) => {
    appendFileSync(join(content, "datasets/shop.sql"), sql);
    await admin.getByRole("button", { name: "Reload content" }).click();
  };
  await reloadWith("UPDATE sales SET amount = amount + 1;");
  const stale = admin.getByRole("status").filter({ hasText: "out of date" });
  await expect(stale).toContainText("kinds/sql/exercises/reload", { timeout: 90_000 });
  const { check, feedback } = await open(page);
  await check(RIGHT);
  await expect(feedback).toContainText("Passed 1 scenario");

  await reloadWith("ALTER TABLE facts RENAME day TO other;");
  await expect(admin.getByRole("main")).toContainText(/solutions do not run.*exercises\/reload.*"day" does not exist/);
  await expectAccessible(admin);
  await expect((await open(page)).root).toContainText("its own solution does not run");
  await admin.context().close();
});
