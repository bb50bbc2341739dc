import { expect, type Page, type Route } from "@playwright/test";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { signIn, signInAs } from "./accounts";
import { testOn } from "./own-site";
import { writeCode } from "./write-code";

let site: SiteProcess;
const test = testOn(() => site);
test.beforeAll(async () => {
  site = await SiteProcess.start({ content: "tests/grading/fixtures/site" });
});
test.use({ actionTimeout: 60_000 });
test.afterAll(() => site.remove());

const SQL = "/en/courses/kinds/sql";
const DELETE = "DELETE FROM facts WHERE day = '{{ ds }}';";
const INSERT = "INSERT INTO facts SELECT id, day, amount FROM sales WHERE day = '{{ ds }}';";
const RIGHT = `BEGIN; ${DELETE} ${INSERT} COMMIT;`;

async function open(page: Page, path: string, title: string) {
  await page.goto(path);
  const root = page.getByRole("region", { name: title });
  await root.scrollIntoViewIfNeeded();
  const editor = root.getByRole("textbox", { name: /^(Your answer|Ваш ответ)$/ }).first();
  const button = (name: string) => root.getByRole("button", { name, exact: true });
  async function check(code: string) {
    await writeCode(editor, code);
    await button("Check").click();
  }
  return { root, editor, button, check, feedback: root.getByRole("tabpanel").first() };
}

test("a stranger fails, opens the scenario, passes, and keeps it all on signing in", async ({ page }) => {
  const received: Promise<string>[] = [];
  page.on("response", (response) => {
    if (!response.url().includes("/lab/")) received.push(response.text().catch(() => ""));
  });
  const { root, editor, button, check, feedback } = await open(page, SQL, "Reload a day");
  await button("Run").click();
  await expect(feedback).toContainText("INSERT 0 3");
  await button("Check").click();
  await expect(feedback).toContainText("6 rows, where there should be 3");
  await expect(root.getByRole("table", { name: "3 extra rows" })).toBeVisible();
  expect((await Promise.all(received)).join()).not.toMatch(/SOLUTIONMARKER|MISTAKEMARKER/);

  await check(`${DELETE}\n${INSERT}`);
  await expect(feedback).toContainText("The connection dropped after statement 1, your DELETE.");
  await expect(feedback).toContainText("Both statements must be in one transaction.");
  await expectAccessible(page);
  await button("Open this scenario in the lab").click();
  const lab = page.getByRole("dialog", { name: "Run twice" });
  await expect(lab).toContainText("DELETE 3");
  await lab.getByRole("button", { name: "Run", exact: true }).click();
  await expect(lab.getByRole("tabpanel")).toContainText(/0 rows|No rows/i);
  await writeCode(lab.getByRole("textbox", { name: "Your answer" }), RIGHT);
  await lab.getByRole("button", { name: "Replay the scenario" }).click();
  await expect(lab).toContainText("BEGIN");
  await expect(lab).not.toContainText("DELETE 3");
  await page.keyboard.press("Escape");
  await expect(editor).toHaveText(RIGHT);

  await check(RIGHT);
  await expect(root.getByRole("textbox", { name: "Solution" })).toContainText("SOLUTIONMARKER");
  await expect(editor).toHaveText(RIGHT);
  await expect(root).toContainText("Draft saved in this browser");

  await signInAs(page, "student", { dataDir: site.dataDir });
  await open(page, SQL, "Reload a day");
  await expect(editor).toHaveText(RIGHT);
  await expect(feedback).toContainText("You have passed this exercise");
  await root.getByRole("tab", { name: "Attempts" }).click();
  await expect(root.getByRole("list", { name: "Your attempts" }).getByRole("listitem")).toHaveText([
    /Passed/,
    /Not yet/,
    /Not yet/,
  ]);
  await root
    .getByRole("button", { name: /Not yet/ })
    .first()
    .click();
  await button("Continue from this attempt").click();
  await expect(editor).not.toContainText("BEGIN");
  await button("Undo").click();
  await expect(editor).toHaveText(RIGHT);
});

test("a draft follows its owner to another device, and a stale tab asks before it overwrites", async ({
  page,
  browser,
  baseURL,
}) => {
  const account = await signInAs(page, "student", { dataDir: site.dataDir });
  const stale = await open(page, SQL, "Reload a day");
  await writeCode(stale.editor, "-- at home");
  await expect(stale.root).toContainText("Draft saved");

  const device = await browser.newContext({ baseURL, viewport: { width: 360, height: 740 } });
  const phone = await device.newPage();
  await signIn(phone, account);
  const other = await open(phone, SQL, "Reload a day");
  await expect(other.editor).toHaveText("-- at home");
  await writeCode(other.editor, "-- on the train");
  await expect(other.root).toContainText("Draft saved");
  await expectAccessible(phone);
  await device.close();

  await writeCode(stale.editor, "-- at home again");
  await expect(stale.root.getByRole("status").filter({ hasText: "different draft" })).toContainText("-- on the train");
  await stale.button("Use that draft").click();
  await expect(stale.editor).toHaveText("-- on the train");

  await page.context().clearCookies();
  await writeCode(stale.editor, "-- after the session ended");
  await expect(stale.root).toContainText("You are no longer signed in");
  await signIn(page, account);
  await expect((await open(page, SQL, "Reload a day")).editor).toHaveText("-- after the session ended");
});

test("hints come in stages, a look at the solution is noted, and an endless answer can be stopped", async ({
  page,
}) => {
  await signInAs(page, "student", { dataDir: site.dataDir });
  const { root, button, check, feedback } = await open(page, SQL, "Reload a day");
  await button("Show hint 1 of 2").click();
  await expect(root.getByRole("list", { name: "Hints" }).getByRole("listitem")).toHaveCount(1);
  await button("Show hint 2 of 2").click();
  await button("Show the solution").click();
  await button("Show it").click();
  await expect(root.getByRole("textbox", { name: "Solution" })).toContainText("BEGIN");

  await check("DO $$ BEGIN LOOP END LOOP; END $$");
  await expect(feedback).toContainText("Run twice");
  await button("Stop").click();
  await expect(feedback).toContainText("does not count as an attempt");
  await check(RIGHT);
  await expect(feedback).toContainText("Passed 1 scenario, with 4 crashes");
  await open(page, SQL, "Reload a day");
  await expect(root).toContainText("Passed after seeing the solution");
});

/** Makes the next answer from that address an earlier one. */
function servedEarlier(page: Page, address: string, asItWas: (now) => object) {
  const answer = async (route: Route) => route.fulfill({ json: asItWas(await (await route.fetch()).json()) });
  return page.route(address, answer, { times: 1 });
}
const beforeTheEdit = (now) => ({ ...now, version: "old", plan: { ...now.plan, orderedBy: undefined } });
const TOTALS = "SELECT city, sum(amount) AS total FROM sales GROUP BY 1 ORDER BY 2 DESC";

test("a page opened before the exercise was edited grades against the new version", async ({ page }) => {
  await servedEarlier(page, "**/api/exercises/city-totals", beforeTheEdit);
  const { check, feedback } = await open(page, SQL, "Totals by city");
  await check(TOTALS);
  await expect(feedback).toContainText("Passed 2 scenarios");
});

test("if the datasets have changed too, it asks for a reload rather than judge on the old data", async ({ page }) => {
  await servedEarlier(page, "**/api/exercises/city-totals", beforeTheEdit);
  await servedEarlier(page, "**/lab/manifest.json*", (now) => ({ ...now, datasets: { ...now.datasets, gone: "x" } }));
  const { check, feedback, button } = await open(page, SQL, "Totals by city");
  await check(TOTALS);
  await expect(feedback).toContainText("The site has been updated");
  await expect(button("Reload")).toBeVisible();
});

test("a prediction is judged and then watched, in Russian too", async ({ page }) => {
  const { root, button, feedback } = await open(page, "/ru/courses/kinds/sql", "After the crash");
  await button("Проверить и посмотреть").click();
  await expect(root.getByRole("textbox", { name: "How many rows" })).toHaveAccessibleDescription("Сначала ответьте.");
  await root.getByRole("textbox", { name: "How many rows" }).fill("3");
  await button("Проверить и посмотреть").click();
  await expect(feedback).toContainText("Ваш ответ — 3, на деле — 0.");
  await expect(feedback).toContainText("There is no BEGIN");
  await expect(feedback).toContainText("DELETE 3");
  await expect(feedback.getByRole("cell")).toHaveText(["0"]);
  await expect(feedback.getByRole("button")).toHaveText(["Открыть в лаборатории"]);
  await expectAccessible(page);
});

test("an exercise that could not be fetched opens once the link is back", async ({ page, context }) => {
  await page.route("**/api/exercises/*", (route) => route.abort());
  const { editor, button } = await open(page, SQL, "Totals by city");
  await expect(button("Try again")).toBeVisible();
  await context.setOffline(true);
  await page.unrouteAll();
  await context.setOffline(false);
  await expect(editor).toBeVisible();
});

test("a DAG's feedback shows the graph, and opens in the lab", async ({ page }) => {
  const { editor, button, check, feedback } = await open(page, "/en/courses/kinds/dags", "Alert on failure");
  await expect(editor).toContainText("def alert");
  await check(`from airflow.sdk import DAG, task
with DAG("mine"):
    extract = task(lambda: {"day": "today", "rows": 3}, task_id="extract")()
    extract >> task(lambda: None, task_id="load")() >> task(lambda: print("PAGE"), task_id="alert", trigger_rule="all_done")()`);
  await expect(feedback).toContainText("alert is success, and should be skipped.", { timeout: 90_000 });
  await expect(feedback).toContainText("all_done runs the task after a success too.");
  await expect(feedback.getByLabel(/alert.*skipped/)).toBeVisible();
  await button("Open this scenario in the lab").click();
  await expect(
    page
      .getByRole("group", { name: /Nothing fails/ })
      .getByLabel(/alert.*success/)
      .first(),
  ).toBeVisible();
});

test("the server refuses locked, oversized, outdated and too many attempts", async ({ request }) => {
  const attempt = (id: string, data = {}) =>
    request.post(`/api/exercises/${id}/attempts`, { data: { code: "", version: "", report: [], ...data } });
  expect((await attempt("gate")).status()).toBe(401);
  await signInAs({ request }, "student", { dataDir: site.dataDir });
  expect((await attempt("gate")).status()).toBe(403);
  expect((await request.get("/api/exercises/gate")).status()).toBe(403);
  expect((await request.post("/api/exercises/gate/solution", { data: { hintsSeen: 9 } })).status()).toBe(403);
  expect(await (await request.post("/api/exercises/reload/solution")).json()).toMatchObject({ error: "hints-first" });
  expect(await (await attempt("reload")).json()).toMatchObject({ error: "outdated" });

  const { version } = await (await request.get("/api/exercises/reload")).json();
  expect((await attempt("reload", { version, code: "-".repeat(50_001) })).status()).toBe(413);
  expect(await (await attempt("reload", { version })).json()).toMatchObject({
    attempt: { passed: false },
    solution: null,
  });
  const answers = await Promise.all(Array.from({ length: 30 }, () => attempt("reload", { version })));
  expect(answers.filter((answer) => answer.status() === 429)).toHaveLength(1);
});
