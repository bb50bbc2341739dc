import { expect, type Page } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { LESSON, test } from "./reading-site";
import { writeCode } from "./write-code";

function sandboxOf(page: Page, file: string) {
  const root = page.getByRole("group", { name: `SQL sandbox: ${file}` });
  const editor = root.getByRole("textbox");
  const button = (name: string) => root.getByRole("button", { name, exact: true });
  async function run(sql: string) {
    await writeCode(editor, sql);
    await button("Run").click();
  }
  return { root, editor, button, run, cells: root.getByRole("cell") };
}

test("statements show their rows or tags, and reset and restore each undo their own half", async ({ page }) => {
  await page.goto(LESSON);
  const { root, editor, button, run, cells } = sandboxOf(page, "totals.sql");
  await button("Run").click();
  await expect(cells).toHaveText(["North", "1801", "South", "1796"]);
  await expect(root.getByRole("listitem")).toHaveText(["BEGIN", "DELETE 0", "INSERT 0 2", "COMMIT"]);

  await run("SELECT count(*) FROM daily_totals");
  await expect(cells).toHaveText(["2"]);
  await button("Reset database").click();
  await expect(root).toContainText("The data is back as it started");
  await editor.press("Control+Enter");
  await expect(cells).toHaveText(["0"]);
  await button("Restore example").click();
  await expect(editor).toContainText("DELETE FROM daily_totals");

  await run("SELECT NULL AS a, '' AS a, 'NULL', '<b>x</b>', 9007199254740993");
  await expect(cells).toHaveText(["NULL", "", "NULL", "<b>x</b>", "9007199254740993"]);
  await expect(root.getByTitle("NULL: no value")).toHaveCount(1);
  await expect(root.getByRole("cell", { name: "Empty text" })).toHaveCount(1);
  await expectAccessible(page);
});

test("an error is explained and marked, and the state of the transaction shows", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(LESSON);
  const { root, run } = sandboxOf(page, "count.sql");
  await run("BEGIN;");
  await expect(root).toContainText("Transaction open");
  await run("SELECT '⛴😀';\nSELECT pasengers FROM crossings;");
  await expect(root.getByRole("alert")).toContainText(/line 2.*"pasengers" does not exist.*Perhaps you meant/);
  await expect(root.locator(".cm-error")).toHaveText("pasengers");
  await expect(root).toContainText("Transaction aborted");
  await expectAccessible(page);
  await run("ROLLBACK;");
  await expect(root).not.toContainText("Transaction aborted");

  await run("\\d crossings");
  await expect(root.getByRole("table")).toContainText("passengers");
  await run("COPY crossings FROM STDIN;");
  await expect(root.getByRole("alert")).toContainText("COPY");
});

test.describe("in a browser of another language and time zone", () => {
  test.use({ locale: "de-CH", timezoneId: "Asia/Kathmandu" });

  test("a second session waits for the first, through Stop and until a reset", async ({ page }) => {
    await page.goto(LESSON);
    const { root, button, run, cells } = sandboxOf(page, "count.sql");
    await run(`CREATE TABLE t AS SELECT 1 AS n;
\\session a
BEGIN; UPDATE t SET n = n + 10;
\\session b
UPDATE t SET n = n + 100;
\\session c
SELECT wait_event FROM pg_stat_activity WHERE application_name = 'b';`);
    await expect(cells).toHaveText(["transactionid"]);
    await run("\\session c\nDO $$ BEGIN LOOP END LOOP; END $$");
    await button("Stop").click();
    await expect(root).toContainText("The data is as it was before this run");
    await run("\\session a\nCOMMIT;\n\\session c\nTABLE t;");
    await expect(cells).toHaveText(["111"]);

    const others =
      "\\session c\nSELECT count(*), count(*) FILTER (WHERE NOT granted) FROM pg_locks WHERE locktype = 'advisory'";
    await run(
      `\\session a\nDO $$ BEGIN PERFORM pg_advisory_lock(1); END $$\n\\session b\nSELECT pg_advisory_lock(1)\n${others}`,
    );
    await expect(cells).toHaveText(["2", "1"]);
    await button("Reset database").click();
    await expect(root).toContainText("back as it started");
    await run(others);
    await expect(cells).toHaveText(["0", "0"]);
  });
});

test("an edit outlives a reload and a change of language, until the example is restored", async ({ page }) => {
  await page.goto(LESSON);
  const { editor, button } = sandboxOf(page, "count.sql");
  await writeCode(editor, "SELECT 'mine'");
  await page.getByRole("link", { name: "Русский" }).click();
  await expect(page.getByRole("group", { name: "SQL-песочница: count.sql" })).toContainText("SELECT 'mine'");
  await page.goto(LESSON);
  await expect(editor).toHaveText("SELECT 'mine'");
  await expect(sandboxOf(page, "totals.sql").editor).toContainText("DELETE FROM daily_totals");
  await button("Restore example").click();
  await page.reload();
  await expect(editor).toHaveText("SELECT count(*) FROM crossings;");
});

test("the table browser and completion know the tables that exist now", async ({ page }) => {
  await page.goto(LESSON);
  const { root, editor, run } = sandboxOf(page, "count.sql");
  await root.getByRole("tab", { name: "Tables" }).click();
  await expect(root.getByRole("button", { name: "crossings 1,200" })).toBeVisible();
  await expect(root.getByRole("list", { name: "Columns of crossings" })).toContainText("passengers integer");
  await expect(root.getByRole("table", { name: "First rows of crossings" })).toContainText("South");
  await expectAccessible(page);

  await run("CREATE TABLE buoys (colour text)");
  await expect(root).toContainText("1 statement");
  await editor.press("ControlOrMeta+a");
  await editor.press("Delete");
  for (const [typed, offered] of [
    ["sele", "SELECT"],
    [" colou", "colour"],
    [" FROM buo", "buoys"],
  ]) {
    await page.keyboard.type(typed);
    await page.keyboard.press("Control+Space");
    await root.getByRole("option", { name: offered }).first().click();
  }
  await expect(editor).toHaveText("SELECT colour FROM buoys");
  await page.keyboard.press("Tab");
  await expect(root.getByRole("button", { name: "Run", exact: true })).toBeFocused();
});

test("Stop ends a runaway query and every sandbox keeps its data; a huge result is capped", async ({ page }) => {
  await page.goto(LESSON);
  const [first, second] = [sandboxOf(page, "totals.sql"), sandboxOf(page, "count.sql")];
  await first.run("DELETE FROM crossings WHERE crossing_id > 5");
  await expect(first.root).toContainText("DELETE 1195");
  await second.run("DELETE FROM crossings WHERE crossing_id > 7");
  await expect(second.root).toContainText("DELETE 1193");

  await second.run("DELETE FROM crossings; DO $$ BEGIN LOOP END LOOP; END $$");
  await second.button("Stop").click();
  await expect(second.root).toContainText("The data is as it was before this run");
  await expect(second.editor).toContainText("END LOOP");
  for (const [sandbox, count] of [
    [first, "5"],
    [second, "7"],
  ] as const) {
    await sandbox.run("SELECT count(*) FROM crossings");
    await expect(sandbox.cells).toHaveText([count]);
  }

  await first.run("SELECT generate_series(1, 1000000)");
  await expect(first.root).toContainText("Showing the first 1,000 of 1,000,000 rows");
});

test("a failed download offers a retry, with browser storage blocked too", async ({ page }) => {
  await page.addInitScript(() => {
    for (const name of ["localStorage", "sessionStorage", "indexedDB", "caches"]) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException("Blocked", "SecurityError");
        },
      });
    }
  });
  await page.route("**/lab/*.wasm", (route) => route.abort());
  await page.goto(LESSON);
  const { root, button, cells } = sandboxOf(page, "count.sql");
  await button("Run").click();
  await expect(root.getByRole("alert")).toContainText("The download failed");
  await page.unrouteAll();
  await button("Try again").click();
  await expect(cells).toHaveText(["1200"]);
});

test("a page that a new release has outlived offers a reload, which keeps the code", async ({ page }) => {
  await page.route("**/lab/*.image", (route) => route.fulfill({ status: 404 }));
  await page.goto(LESSON);
  const { root, button, cells } = sandboxOf(page, "count.sql");
  await writeCode(root.getByRole("textbox"), "SELECT 42");
  await button("Run").click();
  await expect(root.getByRole("alert")).toContainText("The site has been updated");
  await page.unrouteAll();
  await Promise.all([page.waitForEvent("load"), button("Reload").click()]);
  await button("Run").click();
  await expect(cells).toHaveText(["42"]);
});

test("the lab downloads while a new visitor reads, and then needs no network", async ({ page, context }) => {
  const rest = page.waitForEvent("requestfinished", (request) => request.url().includes("/lab/postgres_rest-"));
  await page.goto(LESSON);
  const { run, cells } = sandboxOf(page, "count.sql");
  await rest;
  await run("SELECT 1");
  await expect(cells).toHaveText(["1"]);
  await context.setOffline(true);
  await run("SELECT xpath('/a/text()', '<a>b</a>'), timestamptz '2026-01-01' AT TIME ZONE 'Asia/Kathmandu'");
  await expect(cells).toHaveText(["{b}", "2026-01-01 05:45:00"]);
});

/** Outlasts the pause before a lab loads ahead. A fake clock would hide the page's timings, which echo the header. */
const linger = (page) => page.evaluate(() => new Promise((resolve) => setTimeout(resolve, 1500)));

for (const [how, saveData] of Object.entries({
  header: (page) => page.setExtraHTTPHeaders({ "save-data": "on" }),
  setting: (page) => page.addInitScript("Object.defineProperty(navigator.connection, 'saveData', { value: true })"),
})) {
  test(`a reader who saves data by a ${how} downloads only what each run needs`, async ({ page }) => {
    const asked: string[] = [];
    page.on("request", (request) => request.url().includes("/lab/") && asked.push(request.url()));
    await saveData(page);
    await page.goto(LESSON);
    const { root, run, cells } = sandboxOf(page, "count.sql");
    await root.getByRole("textbox").click();
    await linger(page);
    expect(asked).toEqual([]);
    await run("SELECT count(*) FROM generate_series(1, 3)");
    await expect(cells).toHaveText(["3"]);
    await linger(page);
    expect(asked.join()).not.toContain("postgres_rest");
    await run("SELECT xpath('/a/text()', '<a>b</a>')");
    await expect(cells).toHaveText(["{b}"]);
  });
}

test("an extension is downloaded when it is used, again after a failure, and outlasts Stop", async ({ page }) => {
  const asked: string[] = [];
  page.on("request", (request) => asked.push(...(/\/lab\/(extension[\w.]*)-/.exec(request.url())?.slice(1) ?? [])));
  await page.goto(LESSON);
  const { root, button, run, cells } = sandboxOf(page, "totals.sql");
  await run("CREATE TABLE seen AS SELECT 'Ёж' AS name; TABLE seen");
  await expect(cells).toHaveText(["Ёж"]);
  expect(asked).toEqual([]);

  await page.route("**/lab/extension.citext-*", (route) => route.abort(), { times: 1 });
  await run("INSERT INTO seen VALUES ('ёЖ'); CREATE EXTENSION citext; SELECT count(*) FROM seen GROUP BY name::citext");
  await expect(root).toContainText("The download failed");
  await button("Try again").click();
  await expect(cells).toHaveText(["2"]);

  await run("DO $$ BEGIN LOOP END LOOP; END $$");
  await button("Stop").click();
  await run("SELECT count(DISTINCT name::citext) FROM seen");
  await expect(cells).toHaveText(["1"]);
  expect(new Set(asked)).toEqual(new Set(["extensions", "extension.citext"]));
});
