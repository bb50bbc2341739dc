import { readFileSync } from "node:fs";
import { expect, type Page, test } from "@playwright/test";
import { expectAccessible } from "./accessible";
import { signInAs } from "./accounts";
import { writeCode } from "./write-code";

test.use({ reducedMotion: "reduce", actionTimeout: 60_000 });
test.beforeEach(({ page }) => signInAs(page, "student", { unlocked: true }));

async function open(page: Page, lesson: string, name: string) {
  await page.goto(`/en/courses/data-engineering/${lesson}`);
  const root = page.locator(`#exercise-${name}`);
  await root.scrollIntoViewIfNeeded();
  const lab = root.getByRole("group", { name: /^DAG lab/ });
  return {
    root,
    lab,
    answer: root.getByRole("textbox", { name: "Your answer" }).first(),
    editor: lab.getByRole("textbox", { name: "DAG editor" }),
    press: (name: string | RegExp) => root.getByRole("button", { name, exact: true }).click(),
    task: (name: string) => lab.getByRole("group", { name: /^Graph of/ }).getByRole("button", { name }),
    pick: (dagId: string) => lab.getByRole("combobox", { name: "DAG", exact: true }).selectOption(dagId),
    file: (file: string) =>
      readFileSync(`content/courses/data-engineering/${lesson}/exercises/${name}/${file}`, "utf8"),
  };
}

test("a DAG that waits for another starts with it, and only the right answer gets through", async ({ page }) => {
  const { lab, editor, press, task, file } = await open(page, "pools", "break-the-deadlock");
  await press("Try in the lab");
  await expect(lab.getByRole("button", { name: /^Date and params.*\+ settlements/ })).toBeVisible();
  await press("Trigger DAG");
  await expect(task("wait_kazan: failed")).toBeVisible();
  await lab.getByRole("tab", { name: "Timeline" }).click();
  await expect(lab.getByText("peak 5 of 5")).toBeInViewport({ ratio: 1 });
  const legend = lab.getByRole("listitem").filter({ hasText: "Holds a slot" });
  const bar = lab.getByRole("button", { name: /^wait_kazan: failed/ }).locator(".dag-bar:not([data-wait])");
  const colour = await bar.evaluate((element) => getComputedStyle(element).backgroundColor);
  await expect(legend.locator(".dag-bar")).toHaveCSS("background-color", colour);
  await expectAccessible(page);

  await lab.getByRole("tab", { name: "Graph" }).click();
  await writeCode(editor, file("solution.py"));
  await press("Trigger DAG");
  await expect(task("report_kazan: success")).toBeVisible();
});

test("an exercise's other DAG can be picked and scheduled, after a reset too", async ({ page }) => {
  const { lab, editor, press, task, pick, file } = await open(page, "assets", "announce-the-load");
  await press("Try in the lab");
  await writeCode(editor, file("solution.py"));
  await press("Play a scenario");
  await expect(task("load: success")).toBeVisible();
  await press("Reset lab");
  await expect(task("load: no status")).toBeVisible();

  await pick("report");
  await lab.getByRole("switch", { name: "Schedule" }).click();
  await expect(lab.getByRole("switch", { name: "Schedule" })).toBeChecked();
  await pick("nightly");
  await press("Trigger DAG");
  await expect(task("load: success")).toBeVisible();
  await pick("report");
  await expect(task("build: success")).toBeVisible();
});

test("an answer that is a module is the file in the lab's editor", async ({ page }) => {
  const { answer, editor, press, task, file } = await open(page, "xcom", "finish-the-backend");
  await press("Try in the lab");
  await expect(editor).toContainText("class S3XCom");
  await writeCode(editor, `# mine\n${file("solution.py")}`);
  await press("Trigger DAG");
  await expect(task("read: success")).toBeVisible();
  await press("Close the lab");
  await expect(answer).toContainText("# mine");
});

test("a scenario that runs only another DAG opens on that DAG's run", async ({ page }) => {
  const { lab, answer, press, task, file } = await open(page, "xcom", "finish-the-backend");
  await writeCode(answer, file("mistakes/wrong-limit.below.py"));
  await press("Check");
  await press("Open this scenario in the lab");
  await expect(task("changed: success")).toBeVisible();
  await expect(lab.getByRole("combobox", { name: "DAG", exact: true })).toHaveValue("odd_values");
});

test("a failed scenario is replayed on edited code, which becomes the draft, with undo", async ({ page }) => {
  const { root, lab, answer, editor, press, task, file } = await open(page, "pools", "break-the-deadlock");
  await press("Check");
  await expect(root.getByRole("button", { name: "Open this scenario in the lab" })).toBeVisible({ timeout: 90_000 });
  await writeCode(answer, "# newer");
  await press("Open this scenario in the lab");
  await expect(task("wait_kazan: failed")).toBeVisible();
  await writeCode(editor, `# mended\n${file("solution.py")}`);
  await editor.pressSequentially("# twice");
  await press("Replay the scenario");
  await expect(task("report_kazan: success")).toBeVisible();

  await page.goBack();
  await expect(lab).toHaveCount(0);
  await expect(answer).toContainText("# mended");
  await press("Undo");
  await expect(answer).toHaveText("# newer");
});

test("two runs that overlap are told in two columns, and can be stepped through in the lab", async ({ page }) => {
  const { root, press } = await open(page, "two-runs", "two-reloads-at-once");
  await press("Check");
  const columns = root.getByRole("table", { name: "The two runs, step by step" });
  await expect(columns.getByRole("row").nth(4).getByRole("cell")).toHaveText(["", /^DELETE FROM.*DELETE 0$/]);
  await expectAccessible(page);

  await press("Open this scenario in the lab");
  const dialog = page.getByRole("dialog", { name: "Two first loads at once" });
  await expect(dialog.getByRole("table", { name: "The two runs, step by step" })).toContainText("INSERT 0 333");
  await dialog.getByRole("button", { name: "Step through it in two consoles" }).click();
  await expect(dialog.getByRole("button", { name: "Next step" })).toBeInViewport();
  await expect(dialog.getByRole("textbox", { name: "SQL for session second" })).toBeVisible();
});
