import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect, type Locator } from "@playwright/test";
import { digits, money, unused } from "../python/made-wheel";
import { scratchFolder } from "../scratch";
import { SiteProcess } from "../server/site-process";
import { expectAccessible } from "./accessible";
import { press } from "./press";
import { writeCode } from "./write-code";

const FIXTURE = "tests/grading/fixtures/scripts";
const LESSON = "/en/courses/scripts/orders";

const test = base.extend<object, { site: { url: string } }>({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const content = scratchFolder();
      cpSync(FIXTURE, content, { recursive: true });
      mkdirSync(join(content, "packages"));
      for (const { file, bytes } of [digits, money, unused]) writeFileSync(join(content, "packages", file), bytes);
      const site = await SiteProcess.start({ content });
      await use(site);
      await site.remove();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  baseURL: ({ site }, use) => use(site.url),
});

test("an example runs twice, is stopped and reset, keeps its draft, and loads only the wheels that it imports", async ({
  page,
}) => {
  const wheels: string[] = [];
  page.on("request", (request) => wheels.push(...(/([\w-]+)-\w{16}\.whl$/.exec(request.url())?.slice(1) ?? [])));
  await page.goto(LESSON);
  await expect(page.getByText("One run leaves 3 rows, and two leave 6, worth 1,560.")).toBeVisible();
  const root = page.getByRole("group", { name: "Python: load.py" });
  const editor = root.getByRole("textbox");
  const printed = root.getByRole("region", { name: "Printed output" });
  await press(root, "Run");
  await expect(printed).toHaveText("Rows: 3");
  await expect(root.getByRole("listitem")).toHaveText(["load.log created", "orders +3 −0, now 3 rows"]);
  await editor.press("Control+Enter");
  await expect(printed).toHaveText("Rows: 6");
  expect(wheels).toEqual([]);

  await writeCode(editor, 'open("load.log", "w")\nsum(range(10**12))');
  await press(root, "Run");
  await press(root, "Stop");
  await expect(root).toContainText("Stopped");
  await writeCode(editor, 'import money\nprint(money.roubles(len(open("load.log").readlines())))');
  await press(root, "Run");
  await expect(printed).toHaveText("2 ₽");
  expect(wheels.sort()).toEqual(["digits", "money-format"]);

  await press(root, "Reset data");
  await expect(root).toContainText("back as they started");
  await editor.press("Control+Enter");
  await expect(root.getByRole("alert")).toContainText("FileNotFoundError on line 2");
  await expectAccessible(page);
  await root.getByRole("tab", { name: "Files" }).click();
  await expect(root.getByRole("region", { name: "Contents of orders.csv" })).toContainText("3,Тверь,40");
  await page.reload();
  await expect(editor).toContainText("import money");
});

test("on a phone, nothing moves as the lab loads, and an exercise is tried, failed, replayed and passed", async ({
  page,
  browser,
}) => {
  const viewport = { width: 360, height: 740 };
  const heights = (labs: Locator) => labs.evaluateAll((all) => all.map((lab) => lab.clientHeight));
  const drawn = await browser.newPage({ viewport, javaScriptEnabled: false, baseURL: undefined });
  await page.setViewportSize(viewport);
  await page.goto(LESSON);
  await drawn.goto(page.url());
  await expect(page.getByRole("textbox", { name: /Python editor|Your answer/ })).toHaveCount(5);
  expect(await heights(page.locator(".lesson-lab"))).toEqual(await heights(drawn.locator(".lesson-lab")));
  await drawn.close();

  const root = page.locator(".lesson-lab", { hasText: "Write a clean file" });
  const answer = (file: string) =>
    readFileSync(`${FIXTURE}/courses/scripts/orders/exercises/clean-file/${file}`, "utf8");
  await writeCode(root.getByRole("textbox", { name: "Your answer" }), answer("mistakes/in-place.py"));
  await press(root, "Run");
  await expect(root).toContainText("out/2026-06-01.csv created");
  await press(root, "Check");
  await expect(root).toContainText("empties it at once");
  await expectAccessible(page);

  await root.getByRole("button", { name: /in the lab/ }).click();
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("tab", { name: "Files" }).click();
  await dialog.getByRole("button", { name: "out/2026-06-01.csv 0 B" }).click();
  await expect(dialog).toContainText("This file is empty.");
  await page.keyboard.press("Escape");
  await writeCode(root.getByRole("textbox", { name: "Your answer" }), answer("solution.py"));
  await press(root, "Check");
  await expect(root).toContainText("Passed 2 scenarios, with 3 crashes");
});
