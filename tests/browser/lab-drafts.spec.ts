import { expect, type Page, test } from "@playwright/test";
import { writeCode } from "./write-code";

test.use({ reducedMotion: "reduce", actionTimeout: 60_000 });

const PLAYGROUND = "/en/playground";
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

for (const [label, restore, example, reset] of [
  ["SQL editor", "Restore example", "SELECT", "Reset database"],
  ["DAG editor", "Restore code", "def playground", "Reset lab"],
] as const) {
  const editor = (page: Page) => page.getByRole("textbox", { name: label });

  test(`two tabs keep their own code in the ${label}, and say that they differ`, async ({ page, context }) => {
    const other = await context.newPage();
    for (const tab of [page, other]) await tab.goto(PLAYGROUND);
    await writeCode(editor(page), "first");
    await expect(editor(other)).toHaveText("first");
    await writeCode(editor(other), "second");
    for (const tab of [page, other]) await tab.reload();
    await expect(editor(page)).toHaveText("first");
    await expect(editor(other)).toHaveText("second");

    await button(page, "Save this code").click();
    await button(other, "Take the other").click();
    await expect(editor(other)).toHaveText("first");
    await expect(page.getByText("Another tab has saved")).toHaveCount(0);
    await button(other, "Undo").click();
    await expect(editor(other)).toHaveText("second");
  });

  test(`"${restore}" can be undone until "${reset}"`, async ({ page }) => {
    await page.goto(PLAYGROUND);
    await writeCode(editor(page), "mine");
    await button(page, restore).click();
    await expect(editor(page)).toContainText(example);
    await button(page, "Undo").click();
    await expect(editor(page)).toBeFocused();
    await page.reload();
    await expect(editor(page)).toHaveText("mine");
    await button(page, restore).click();
    await expect(button(page, "Undo")).toBeVisible();
    await button(page, reset).click();
    await expect(button(page, "Undo")).toBeHidden();
  });
}

test("Back closes a dialog, then the full window, and only then leaves the page", async ({ page, context }) => {
  await page.goto("/en");
  await page.goto(PLAYGROUND);
  await button(page, "Expand to the full window").click();
  await button(page, "Backfill").click();
  await context.setOffline(true);
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await expect(button(page, "Leave the full window")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Expand to the full window")).toBeFocused();
  await context.setOffline(false);

  // What is closed by its own button leaves no step in the history.
  await button(page, "Expand to the full window").click();
  await button(page, "Leave the full window").click();
  await page.waitForFunction(() => !history.state.layer);
  await page.goBack();
  await expect(page).toHaveURL(/\/en$/);
});

test("a double click acts once, though the first click's work is over by the second", async ({ page }) => {
  const lab = page.getByRole("group", { name: /^DAG lab/ });
  const counts = lab.getByRole("group", { name: "Rows in each table" });
  async function doubleClick(name: string, rows: number) {
    const target = lab.getByRole("button", { name, exact: true });
    await target.click();
    await expect(counts).toContainText(`loads ${rows}`);
    await expect(target).toBeEnabled();
    await target.hover();
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
    await expect(target).toBeEnabled();
  }
  await page.goto(PLAYGROUND);
  await doubleClick("Trigger DAG", 1);
  await doubleClick("Run again", 2);
  await lab.getByRole("tab", { name: "SQL", exact: true }).click();
  await writeCode(lab.getByRole("textbox", { name: "SQL editor" }), "INSERT INTO loads TABLE loads");
  await doubleClick("Run", 4);
  await lab.getByRole("button", { name: "Run", exact: true }).click();
  await expect(counts).toContainText("loads 8");
});
