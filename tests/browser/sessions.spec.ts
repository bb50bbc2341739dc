import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { writeCode } from "./write-code";

const LESSON = "/en/courses/data-engineering/two-runs";

function sessionsOf(page: Page, name: string) {
  const root = page.getByRole("group", { name, exact: true });
  const button = (label: string) => root.getByRole("button", { name: label, exact: true });
  const editor = (session: string) => root.getByRole("textbox", { name: `SQL for session ${session}` });
  async function stepTo(last: number, first = 1) {
    for (let step = first; step <= last; step++) {
      await button("Next step").press("Enter");
      await expect(root).toContainText(new RegExp(`${step} of \\d+ steps sent`));
    }
  }
  async function type(session: string, sql: string) {
    await writeCode(editor(session), sql);
    await editor(session).press("Control+Enter");
  }
  return { root, button, editor, stepTo, type, steps: root.getByRole("list", { name: "Steps" }) };
}

test("two correct reloads double the day, step by step and through a change of language", async ({ page }) => {
  await signInAs(page, "student", { unlocked: true });
  await page.goto(LESSON);
  const { root, stepTo } = sessionsOf(page, "Sessions: two-at-once.sql");
  await stepTo(5);
  await expect(root.locator(".session-wait")).toContainText("b is waiting for a: it needs a locked row of fact_orders");
  await expect(root.getByRole("status")).toContainText("b is waiting for a");
  await expect(root).toContainText("333 uncommitted");
  const marks = (name: string) =>
    root
      .getByRole("table", { name: `fact_orders as ${name} sees it` })
      .getByRole("img", { name: "Uncommitted", exact: true });
  await expect(marks("a").first()).toBeVisible();
  await expect(marks("b")).toHaveCount(0);
  await expect(root).toContainText("333 being deleted or changed");
  await expect(root.getByRole("table", { name: "fact_orders as b sees it" }).getByRole("img")).toHaveCount(50);
  await expectAccessible(page, ".sessions");

  await page.getByRole("link", { name: "Русский" }).click();
  const russian = sessionsOf(page, "Сеансы: two-at-once.sql");
  await expect(russian.root.locator(".session-wait")).toContainText("Сеанс b ждёт сеанс a");
  await russian.button("До конца").click();
  await expect(russian.root.getByRole("list", { name: "Шаги" }).getByRole("cell")).toHaveText(["666"]);
  await expect(russian.root.locator(".session-tables").getByText("видит 666 строк")).toHaveCount(2);
});

test("on a phone, a wait outlives Stop, and ends when the learner rolls back or starts again", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await signInAs(page, "student", { unlocked: true });
  await page.goto(LESSON);
  const { root, button, editor, stepTo, type, steps } = sessionsOf(page, "Sessions: take-turns.sql");
  const wait = root.locator(".session-wait");
  await stepTo(6);
  await expect(wait).toContainText("an advisory lock");
  expect((await root.boundingBox())?.height).toBeLessThan(740);
  await button("Table").click();
  await expect(root.getByRole("table", { name: "fact_orders as a sees it" })).toBeVisible();
  await button("Table").click();
  await type("a", "DO $$ BEGIN LOOP END LOOP; END $$");
  await button("Stop").click();
  await expect(root).toContainText("The data is as it was before this run");
  await expect(wait).toBeVisible();
  await expectAccessible(page, ".sessions");
  await type("a", "ROLLBACK");
  await expect(steps).toContainText("b waited for a");
  await expect(wait).toHaveCount(0);

  await button("Start again").click();
  await expect(root).toContainText("0 of 11 steps sent");
  await stepTo(6);
  await button("Cancel the wait of b").press("Enter");
  await expect(steps.getByRole("alert")).toContainText("canceling statement");
  await expect(button("Next step")).toBeFocused();

  await page.reload();
  await expect(editor("a")).toHaveText("ROLLBACK");
});

test("the playground shows a deadlock in consoles, and a script's steps in its sandbox", async ({ page }) => {
  await page.goto("/en/playground");
  const { button, steps } = sessionsOf(page, "Sessions: deadlock.sql");
  await button("Run to the end").click();
  await expect(steps.getByRole("alert")).toContainText("deadlock detected");
  await expect(steps.getByRole("listitem").last()).toContainText("COMMIT");

  const sandbox = page.getByRole("group", { name: "SQL sandbox", exact: true });
  async function run(sql: string) {
    await writeCode(sandbox.getByRole("textbox"), sql);
    await sandbox.getByRole("button", { name: "Run", exact: true }).click();
  }
  await run("\\session a\nBEGIN; LOCK orders;\n\\session b\nSELECT 7 FROM orders LIMIT 1; SELECT 8;");
  await expect(sandbox).toContainText(/b is waiting for a: it needs a lock on orders.*1 more statement is queued/);
  await run("\\session a\nCOMMIT;");
  await expect(sandbox.getByRole("cell")).toHaveText(["7", "8"]);
  await expect(sandbox).not.toContainText("is waiting");
});

test("the playground's consoles step through a file, which can load another", async ({ page }) => {
  await page.goto("/en/playground");
  const script = "\\session a\r\nCREATE TABLE t (n int);\r\n\\copy t FROM 'n.csv' CSV\r\n\\session b\r\nTABLE t;\r\n";
  const files = Object.entries({ "mine.sql": script, "n.csv": "41\r\n" });
  await expect(page.getByRole("button", { name: "Open files" })).toBeEnabled();
  const choosing = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open files" }).click();
  await (await choosing).setFiles(files.map(([name, text]) => ({ name, mimeType: "", buffer: Buffer.from(text) })));
  await page.getByRole("combobox", { name: "Script in the consoles" }).selectOption("mine.sql");

  const { root, button, steps, type } = sessionsOf(page, "Sessions: mine.sql");
  await button("Run to the end").click();
  await expect(steps.getByRole("cell")).toHaveText(["41"]);
  await type("b", "\\copy t FROM 'n.csv' CSV");
  await expect(root.locator(".session-tables").getByText("sees 2 rows")).toHaveCount(2);
});
